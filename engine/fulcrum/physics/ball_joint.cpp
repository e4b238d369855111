#include <fulcrum/physics/ball_joint.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

vec3 ball_angles(quat turn) {
    if (turn.w < 0) {
        turn = -turn;
    }
    const float twist = 2 * std::atan2(turn.y, turn.w);
    const vec3 swing = rotation_vector(turn * glm::angleAxis(-twist, y_axis));
    return {swing.x, twist, swing.z};
}

quat ball_turn(vec3 angles) {
    return rotation_from_vector(horizontal(angles)) * glm::angleAxis(angles.y, y_axis);
}

mat3 ball_rates(vec3 angles) {
    constexpr float least_swing = 1e-3F;
    constexpr float most_swing = radians(170);
    const float swing = std::clamp(glm::length(horizontal(angles)), least_swing, most_swing);
    const float sine = std::sin(swing);
    const float cosine = std::cos(swing);
    const vec3 hinge = direction_or(horizontal(angles), x_axis);
    const vec3 across = glm::cross(y_axis, hinge);
    const vec3 sideways = (cosine * across + sine * y_axis) * (swing / sine);
    const vec3 twist = y_axis - across * (sine / (1 + cosine));
    return {hinge * hinge.x + sideways * across.x, twist, hinge * hinge.z + sideways * across.z};
}

}  // namespace fulcrum
