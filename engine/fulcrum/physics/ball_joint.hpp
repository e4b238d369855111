#pragma once

#include <fulcrum/physics/joint.hpp>

namespace fulcrum {

// The three angles that BallLimits describes. They fail only at a swing of half a turn.

vec3 ball_angles(quat turn);
quat ball_turn(vec3 angles);

/// Column i, dotted with a relative spin in the base's frame of the joint, is the rate of angle i.
mat3 ball_rates(vec3 angles);

/// How far each angle is past its limits: negative below the low one, and zero between them.
inline vec3 ball_excess(vec3 angles, const BallLimits& limits) {
    return angles - glm::clamp(angles, limits.low, limits.high);
}

}  // namespace fulcrum
