#pragma once

#include <fulcrum/geometry/shape.hpp>

#include <array>

namespace fulcrum::editor {

/// Bits 0, 1 and 2 of a corner's index say whether it is high in x, y and z.
inline std::array<vec3, 8> corners_of(const Aabb& box) {
    std::array<vec3, 8> corners{};
    for (unsigned index = 0; index < corners.size(); ++index) {
        corners[index] = {(index & 1U) != 0 ? box.high.x : box.low.x,
                          (index & 2U) != 0 ? box.high.y : box.low.y,
                          (index & 4U) != 0 ? box.high.z : box.low.z};
    }
    return corners;
}

/// The bounds in the world of a box that is given in the frame `pose`.
inline Aabb world_bounds(const Aabb& box, const Pose& pose) {
    return bounds(Box{box.size()}, pose * Pose{box.centre()});
}

}  // namespace fulcrum::editor
