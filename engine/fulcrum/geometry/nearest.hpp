#pragma once

#include <fulcrum/geometry/sweep.hpp>

/// The closed forms behind sweep.hpp.
namespace fulcrum::detail {

/// The vertical segment between the centres of an upright capsule's caps.
struct Spine {
    vec3 low{0};
    float length = 0;

    vec3 at(float height) const { return {low.x, low.y + height, low.z}; }
    vec3 high() const { return at(length); }
};

/// The separation of a spine from a solid that it does not reach. If it does, the distance is zero, give or
/// take rounding, and the rest means nothing. A capsule counts as its core, without its radius.
Separation nearest(const Spine& spine, const PlacedBox& box);
Separation nearest(const Spine& spine, const PlacedCapsule& capsule);
Separation nearest(const Spine& spine, const PlacedCylinder& cylinder);
Separation nearest(const Spine& spine, const PlacedHull& solid);
Separation nearest(const Spine& spine, const Triangle& triangle);

}  // namespace fulcrum::detail
