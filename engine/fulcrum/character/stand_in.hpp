#pragma once

#include <fulcrum/character/controller.hpp>

namespace fulcrum {

/// The velocity to give a character's stand-in for the world's next step: the character's, less what would
/// take it into a loose body. Nothing stops a stand-in, so it would crush a light crate through a wall.
/// Pushing is the controller's job, within its strength. `scratch` is only there to be reused.
vec3 stand_in_velocity(const CharacterState& state, const CharacterTuning& tuning,
                       const CharacterWorld& world, float dt, std::vector<Obstacle>& scratch);

}  // namespace fulcrum
