#pragma once

#include <fulcrum/geometry/math.hpp>

#include <cstdint>

namespace fulcrum {

/// What one character is asked to do for a step, whether by a device, a run or a walker's brain.
struct Input {
    vec2 move{0};  ///< [x, y] in 2D, [x, z] in the world's axes in 3D. Shortened to 1 if longer.
    bool jump = false;
    bool crouch = false;
    bool dash = false;
    vec3 aim{0};  ///< A point in the world.
    bool grab = false;
    bool carry = false;
    bool throwing = false;  ///< A run's `throw`.
    vec3 look{0};           ///< The direction in which to carry. With none, it is that of the last `move`.
    vec3 turn{0};           ///< Of what is held: an axis in the world times degrees a second.
    bool pushing = false;   ///< A held mechanism answers to `push`, and not to `aim`.
    vec3 push{0};           ///< How the hand tries to move, in metres a second.
    bool fix = false;       ///< A press fixes the held board to what it touches.
    bool skip = false;      ///< A press goes to the next checkpoint, for a player that may.
    std::uint32_t actions = 0;  ///< A game's own buttons: a bit for each that is held.

    friend bool operator==(const Input&, const Input&) = default;
};

}  // namespace fulcrum
