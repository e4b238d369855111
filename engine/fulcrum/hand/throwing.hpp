#pragma once

#include <fulcrum/hand/grip.hpp>
#include <fulcrum/physics/world.hpp>

namespace fulcrum {

/// `top_speed`, or for a heavy thing what the holder's strength gives it over the length of an arm.
float throw_speed(float mass, float strength, float top_speed);

/// From the held point toward the aim. Where the aim is all but on that point, as it is while it leads a
/// grabbed body, away from the eye.
vec3 throw_direction(const Reach& reach, vec3 held_point, Space space);

/// Gives a dynamic body exactly this velocity, and leaves its spin.
void launch(World& world, BodyId body, vec3 velocity);

}  // namespace fulcrum
