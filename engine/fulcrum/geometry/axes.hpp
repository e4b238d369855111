#pragma once

#include <fulcrum/geometry/math.hpp>

namespace fulcrum::detail {

/// A rotation's matrix. Unlike glm's, it is not skewed by a quaternion that rounding has left a little long
/// or short, which at the end of a long solid would show.
inline mat3 axes_of(quat q) {
    const vec3 scaled = vec3{q.x, q.y, q.z} * (2 / glm::dot(q, q));
    const vec3 x = scaled * q.x;
    const vec3 y = scaled * q.y;
    const vec3 z = scaled * q.z;
    const vec3 w = scaled * q.w;
    return {vec3{1 - (y.y + z.z), x.y + w.z, x.z - w.y}, vec3{x.y - w.z, 1 - (x.x + z.z), y.z + w.x},
            vec3{x.z + w.y, y.z - w.x, 1 - (x.x + y.y)}};
}

}  // namespace fulcrum::detail
