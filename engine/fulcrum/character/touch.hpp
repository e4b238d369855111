#pragma once

#include <fulcrum/physics/body.hpp>

namespace fulcrum {

/// The gap that a character keeps from everything. Sliding at this distance is what hides seams.
inline constexpr float skin = 0.01F;

/// How far a move may dip into the skin unhindered, so that rounding at a seam is never a hit.
inline constexpr float skin_slack = 0.001F;

/// A free body may lean this far into the skin, where the character's stand-in in the solver holds it off.
/// Giving way any sooner would let a leaning plank push the character across the floor.
inline constexpr float lean_depth = skin + 0.025F;

/// A place where a character met something.
struct Touch {
    BodyId body;
    std::uint32_t tag = 0;
    BodyType type = BodyType::fixed;
    Surface surface;
    vec3 point{0};
    vec3 normal = y_axis;  ///< Toward the character. For its ground, the slope that it walks along.
};

}  // namespace fulcrum
