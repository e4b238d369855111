#pragma once

#include <fulcrum/props/works_fields.hpp>
#include <fulcrum/sim/review.hpp>

// What the built-in kinds check of their own placing.
namespace fulcrum {

/// Warns if fixed geometry leaves a mechanism next to none of its travel. `axis` is in the world.
void review_travel(Review& review, const WorksDef& works, vec3 anchor, vec3 axis);

/// Warns if all that could be brought to a plate would not press it.
void review_load(Review& review, float min_mass);

/// Warns if a player who came back at `feet` would be inside a wall.
void review_return(Review& review, vec3 feet);

}  // namespace fulcrum
