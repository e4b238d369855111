#pragma once

#include <editor/core/workspace.hpp>
#include <fulcrum/props/actor.hpp>
#include <fulcrum/run/run.hpp>
#include <fulcrum/solve/solve.hpp>

namespace fulcrum::editor {

/// The first player. Null if there is none, or it is a game's own kind that does not use our controller.
const Actor* first_actor(const Simulation& sim);

/// Where the first player can stand on the surface that a ray means: in 2D the ground below where it meets
/// the plane, and in 3D what it hits. It is a place nearby if that one is too tight, too steep or in a
/// hazard.
std::optional<vec3> standing_place(const Simulation& sim, const Ray& ray);

/// A 3D search strides over much of the ground that it could reach. These are the places, one to a square of
/// `spacing`, that the first player can walk to from those of a survey, and that the survey lacks.
Survey places_between(const Survey& survey, const Simulation& sim, float spacing);

/// In 3D, the cursor's ray from just before what the designer sees, past any roof that is hidden.
Ray to_visible_surface(const Workspace& workspace, const Ray& cursor);

/// What puts the first player there, as a run would hold it.
std::vector<FieldChange> start_at(const Simulation& sim, vec3 feet);

}  // namespace fulcrum::editor
