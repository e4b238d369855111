#pragma once

#include <fulcrum/geometry/math.hpp>

namespace fulcrum {

/// What one character is asked to do for a step, whether by a device, a run or a walker's brain.
struct Input {
    vec2 move{0};  ///< [x, y] in 2D, [x, z] in the world's axes in 3D. Shortened to 1 if longer.
    bool jump = false;
    bool crouch = false;
    bool dash = false;
    vec3 aim{0};  ///< A point in the world.
    bool grab = false;

    friend bool operator==(const Input&, const Input&) = default;
};

}  // namespace fulcrum
