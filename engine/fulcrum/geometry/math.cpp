#include <fulcrum/geometry/math.hpp>

#include <cmath>

namespace fulcrum {

float wrap_angle(float angle) {
    return std::abs(angle) <= pi ? angle : std::remainder(angle, 2 * pi);
}

quat rotation_from_degrees(vec3 angles) {
    return glm::angleAxis(radians(angles.y), y_axis) * glm::angleAxis(radians(angles.x), x_axis) *
           glm::angleAxis(radians(angles.z), z_axis);
}

vec3 degrees_from_rotation(quat rotation) {
    const mat3 axes = glm::mat3_cast(rotation);
    const float level_part = std::hypot(axes[2].x, axes[2].z);
    // Unlike a negation, a subtraction from zero never gives the -0 that would show in a file.
    const float pitch = std::atan2(0 - axes[2].y, level_part);
    if (level_part < 5e-6F) {  // Pitched straight up or down, yaw and roll are one turn.
        return {degrees(pitch), degrees(std::atan2(0 - axes[0].z, axes[0].x)), 0};
    }
    // At a steep pitch the yaw is noisy. Roll is measured from that same yaw, so that it makes up for it.
    const vec3 right{axes[2].z, 0, -axes[2].x};
    const float yaw = std::atan2(axes[2].x, axes[2].z);
    const float roll = std::atan2(0 - glm::dot(right, axes[1]), glm::dot(right, axes[0]));
    return {degrees(pitch), degrees(yaw), degrees(roll)};
}

vec3 rotation_vector(quat rotation) {
    const quat short_way = rotation.w < 0 ? -rotation : rotation;
    const vec3 axis{short_way.x, short_way.y, short_way.z};
    return direction_or(axis, vec3{0}) * (2 * std::atan2(glm::length(axis), short_way.w));
}

quat rotation_from_vector(vec3 turn) {
    return glm::angleAxis(glm::length(turn), direction_or(turn, x_axis));
}

Pose interpolate(const Pose& from, const Pose& to, float fraction) {
    return {glm::mix(from.position, to.position, fraction), glm::slerp(from.rotation, to.rotation, fraction)};
}

}  // namespace fulcrum
