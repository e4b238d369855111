#pragma once

#include <fulcrum/geometry/nearest.hpp>

namespace fulcrum::detail {

struct WayOut {
    vec3 direction = y_axis;
    float depth = 0;  ///< Below zero, the two are at least that far apart already.
};

/// The shortest move that takes a spine out of a solid. A capsule counts as its core, without its radius.
/// `guess` is one more direction to try.
WayOut way_out(const Spine& spine, Convex solid, Space space, vec3 guess);

}  // namespace fulcrum::detail
