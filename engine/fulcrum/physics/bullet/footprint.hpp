#pragma once

#include <fulcrum/geometry/convex.hpp>

#include <array>
#include <optional>

namespace fulcrum::bullet {

/// A corner of one solid, and the surface of another under it.
struct Foot {
    vec3 corner{0};
    vec3 normal = y_axis;  ///< Of the surface.
    float distance = 0;
};

/// Bullet finds all the points where two boxes touch, but for other flat faces only one in each step, so
/// they rock. This gives four corners of the face of `solid` that looks along -`normal`, each of them only
/// if `ground` is within `reach` under it. `rotation` is the solid's.
std::array<std::optional<Foot>, 4> footprint(const Convex& solid, quat rotation, vec3 normal,
                                             const Shape& ground, const Pose& ground_pose, float reach);

}  // namespace fulcrum::bullet
