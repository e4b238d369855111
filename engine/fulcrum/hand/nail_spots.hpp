#pragma once

#include <fulcrum/physics/world.hpp>

#include <functional>
#include <vector>

namespace fulcrum {

/// A board touches what is no further from it than this, in metres.
inline constexpr float nail_length = 0.06F;

struct NailSpot {
    BodyId base;
    vec3 point{0};  ///< On the board.
};

/// Which of a box's axes is its length: in 2D, x or y.
int length_axis(vec3 size, Space space);

/// One spot in the middle of each stretch along which a board touches another body. The board's first part
/// is a box about its origin.
std::vector<NailSpot> nail_spots(const World& world, BodyId board,
                                 const std::function<bool(const Obstacle&)>& takes_nails);

}  // namespace fulcrum
