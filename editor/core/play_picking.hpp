#pragma once

#include <editor/core/sketch.hpp>
#include <editor/core/workspace.hpp>
#include <fulcrum/sim/simulation.hpp>

// The level's entities where they now are in play.
namespace fulcrum::editor {

/// The entity that a click along the ray means. What is spawned in play is not the level's, and is passed by.
std::optional<std::string> pick_in_play(const Simulation& sim, const Stage& stage, const Ray& ray);

void sketch_selection_in_play(const Simulation& sim, const Workspace& workspace, Sketch& sketch);

}  // namespace fulcrum::editor
