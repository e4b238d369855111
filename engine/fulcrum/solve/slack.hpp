#pragma once

#include <fulcrum/solve/rehearsal.hpp>
#include <fulcrum/solve/solve.hpp>
#include <fulcrum/solve/way.hpp>

namespace fulcrum::solving {

/// Each jump that starts within the first `count` footsteps of a way. Its slack is found by making it sooner
/// and later, for as long as some steering in the air still lands it within a walk of the same place.
std::vector<RouteJump> jumps_along(std::span<const Footstep> way, std::size_t count, const Phantom& start,
                                   Rehearsal& rehearsal);

}  // namespace fulcrum::solving
