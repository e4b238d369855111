#pragma once

#include <editor/core/sketch.hpp>
#include <fulcrum/sim/simulation.hpp>

// What the last step did, drawn over a level in play.
namespace fulcrum::editor {

/// Has every character keep its casts from the next step on, or stop.
void watch_sweeps(const Simulation& sim, bool watching);

/// Each cast: the capsule where it ended, its motion, and the normal of what stopped it.
void sketch_sweeps(const Simulation& sim, Sketch& sketch);

/// Points and normals, longer for a greater impulse. The hardest few are labelled with it, in text of
/// this scale.
void sketch_contacts(const Simulation& sim, Sketch& sketch, float scale);

/// Anchors, axes and limits.
void sketch_joints(const Simulation& sim, Sketch& sketch);

}  // namespace fulcrum::editor
