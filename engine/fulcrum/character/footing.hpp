#pragma once

#include <fulcrum/character/nearby.hpp>

namespace fulcrum {

/// By how much a step may exceed `step_height`, so that a step of exactly that height is always taken.
inline constexpr float step_tolerance = 0.005F;

/// Decides what a character can stand on.
struct Footing {
    float min_normal_y = 0.7F;  ///< The cosine of the steepest slope.
    float max_gradient = 1;     ///< Its tangent.
    float step_height = 0.3F;

    Footing() = default;
    /// `max_slope` is in radians.
    Footing(float max_slope, float highest_step);

    bool is_walkable(vec3 normal) const { return normal.y >= min_normal_y; }

    /// The ground that a capsule has, if any, where it has come down on `hit`. That is a walkable slope, the
    /// rim of a ledge, any part of a low step, or steep slopes that together hold it up.
    std::optional<Touch> ground_at(Nearby& nearby, const UprightCapsule& capsule, const CastHit& hit) const;
};

}  // namespace fulcrum
