#pragma once

#include <fulcrum/geometry/bearing.hpp>
#include <fulcrum/geometry/sweep.hpp>

#include <algorithm>

/// The closed forms behind sweep.hpp.
namespace fulcrum::detail {

/// The vertical segment between the centres of an upright capsule's caps.
struct Spine {
    vec3 low{0};
    float length = 0;

    vec3 at(float height) const { return {low.x, low.y + height, low.z}; }
    vec3 high() const { return at(length); }
};

/// A tilt of fewer radians than this is the rounding of a rotation: the wall is upright.
inline constexpr float negligible_tilt = 2e-6F;

/// `offset` leads from `point`, on the solid, to the spine.
inline Separation separated_by(vec3 offset, vec3 point) {
    const Bearing away = bearing_of(offset);
    return {away.length, away.direction, point};
}

/// The separation of a spine from a solid that it does not reach. If it does, the distance is zero, give or
/// take rounding, and the rest means nothing. A capsule counts as its core, without its radius.
Separation nearest(const Spine& spine, const PlacedCapsule& capsule);
Separation nearest(const Spine& spine, const PlacedCylinder& cylinder);
Separation nearest(const Spine& spine, const PlacedHull& solid);
Separation nearest(const Spine& spine, const Triangle& triangle);
Separation nearest_to_turned(const Spine& spine, const PlacedBox& box);

/// Most of a level is boxes that are not turned at all, so that case is inline.
[[gnu::always_inline]] inline Separation nearest(const Spine& spine, const PlacedBox& box) {
    const mat3& axes = box.axes;
    if (axes[0].x != 1 || axes[0].y != 0 || axes[0].z != 0 || axes[1].y != 1 || axes[1].z != 0) {
        return nearest_to_turned(spine, box);
    }
    vec3 local = spine.low - box.centre;
    local.y = std::min(std::max(local.y, -box.half_size.y), local.y + spine.length);
    const vec3 on_box = glm::clamp(local, -box.half_size, box.half_size);
    return separated_by(local - on_box, box.centre + on_box);
}

}  // namespace fulcrum::detail
