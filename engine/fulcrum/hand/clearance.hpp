#pragma once

#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/physics/surroundings.hpp>

#include <span>

namespace fulcrum {

/// Whether two solids overlap by more than bodies at rest do. It may also say so of two edges that only
/// come close, but it never misses an overlap.
bool sinks_into(const Convex& solid, const Convex& other, Space space);

/// Moves a capsule by up to `motion`, sliding along the obstacles and round their edges, so that it finds
/// a doorway that it was not quite aimed at. Returns how far it went.
vec3 feel_along(UprightCapsule capsule, vec3 motion, std::span<const Obstacle> obstacles, Space space);

}  // namespace fulcrum
