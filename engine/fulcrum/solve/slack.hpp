#pragma once

#include <fulcrum/solve/search.hpp>
#include <fulcrum/solve/solve.hpp>

namespace fulcrum::solving {

/// Each jump from the ground along a way. Its slack is found by making it sooner and later, with all that
/// follows the press moved along with it.
std::vector<RouteJump> jumps_along(const Way& way, const Phantom& start, Rehearsal& rehearsal);

}  // namespace fulcrum::solving
