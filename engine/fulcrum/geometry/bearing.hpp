#pragma once

#include <fulcrum/geometry/math.hpp>

namespace fulcrum::detail {

struct Bearing {
    float length = 0;
    vec3 direction = y_axis;  ///< Up, if there is no length.
};

/// Most of a character's moves and contacts are straight up, down or along x. Those get the same answer here
/// as any other, with no wait for a root and a division.
inline Bearing bearing_of(vec3 v) {
    if (v.z == 0 && v.x == 0) {
        return {std::abs(v.y), {v.x, v.y < 0 ? -1 : 1, v.z}};
    }
    if (v.z == 0 && v.y == 0) {
        return {std::abs(v.x), {v.x < 0 ? -1 : 1, v.y, v.z}};
    }
    const float length = glm::length(v);
    return {length, length > 0 ? v / length : y_axis};
}

}  // namespace fulcrum::detail
