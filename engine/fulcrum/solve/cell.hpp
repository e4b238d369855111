#pragma once

#include <fulcrum/geometry/shape.hpp>

#include <algorithm>
#include <cstdint>
#include <initializer_list>

namespace fulcrum::solving {

/// Holds any level, and is small enough to compute with.
inline const Aabb everywhere{vec3{-1e6F}, vec3{1e6F}};

/// Stands for a cell of a grid, with whatever else tells two places in it apart.
using CellKey = std::uint64_t;

inline CellKey mixed_key(CellKey key, std::initializer_list<std::int64_t> more) {
    constexpr CellKey golden_ratio = 0x9e3779b97f4a7c15;
    for (const std::int64_t number : more) {
        key = (key + static_cast<CellKey>(number) + 1) * golden_ratio;
        key ^= key >> 29U;
    }
    return key;
}

/// What is taken for the same spot, when only roughly where matters.
inline constexpr float coarse_cell = 1;

inline CellKey cell_of(vec3 point, float size) {
    // The shift keeps floors and walls at round numbers off the borders of cells.
    const glm::vec<3, std::int64_t> cell{glm::floor(point / size + 0.37F)};
    return mixed_key(0, {cell.x, cell.y, cell.z});
}

/// One of nine: each of x and z is plainly up, plainly down, or neither.
inline std::int64_t bearing_of(vec3 velocity) {
    const float least = std::max(0.38F * glm::length(horizontal(velocity)), 0.5F);
    const auto third = [least](float part) { return part > least ? 2 : (part < -least ? 0 : 1); };
    return 3 * third(velocity.x) + third(velocity.z);
}

}  // namespace fulcrum::solving
