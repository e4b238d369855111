#pragma once

#include <fulcrum/physics/body.hpp>

namespace fulcrum {

/// The gap that a character keeps from everything. Sliding at this distance is what hides seams.
inline constexpr float skin = 0.01F;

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
