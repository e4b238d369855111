#include <fulcrum/rig/two_bone_ik.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// A unit vector at right angles to the unit vector `axis`, as near `wanted` as there is one.
vec3 square_to(vec3 axis, vec3 wanted) {
    const vec3 across = across_axis(direction_or(wanted, x_axis), axis);
    if (glm::length(across) > 1e-4F) {
        return glm::normalize(across);
    }
    return glm::normalize(across_axis(std::abs(axis.y) < 0.9F ? y_axis : x_axis, axis));
}

/// The orientation of a rod that runs along `along` from a hinge about `hinge`.
quat rod_rotation(vec3 along, vec3 hinge) {
    const vec3 x = direction_or(along, x_axis);
    const vec3 z = square_to(x, hinge);
    return glm::quat_cast(mat3{x, glm::cross(z, x), z});
}

}  // namespace

vec3 middle_joint(vec3 root, vec3 target, float upper_length, float lower_length, vec3 bend) {
    const vec3 along = direction_or(target - root, -y_axis);
    const float span = std::clamp(glm::distance(root, target), std::abs(upper_length - lower_length),
                                  upper_length + lower_length);
    const float squares = span * span + upper_length * upper_length - lower_length * lower_length;
    const float ahead = span > 1e-9F ? squares / (2 * span) : 0;
    const float aside = std::sqrt(std::max(upper_length * upper_length - ahead * ahead, 0.0F));
    return root + along * ahead + square_to(along, bend) * aside;
}

void reach_with(const Skeleton& skeleton, ModelPose& pose, const Limb& limb, vec3 target, vec3 bend) {
    const vec3 root{pose[limb.upper][3]};
    const vec3 middle{pose[limb.lower][3]};
    const Pose end = frame_of(pose[limb.end]);
    const vec3 upper = middle - root;
    const vec3 lower = end.position - middle;

    // A straight limb shows no hinge, so it gets the one that takes the least twist.
    const vec3 folded = glm::cross(upper, lower);
    const bool is_bent = glm::length(folded) > 0.01F * glm::length(upper) * glm::length(lower);
    const vec3 along = direction_or(target - root, -y_axis);
    const vec3 new_hinge = glm::cross(square_to(along, bend), along);
    const vec3 hinge = is_bent ? folded : quat{along, direction_or(upper, along)} * new_hinge;

    const vec3 new_middle = middle_joint(root, target, glm::length(upper), glm::length(lower), bend);
    const quat upper_turn =
        rod_rotation(new_middle - root, new_hinge) * glm::conjugate(rod_rotation(upper, hinge));
    skeleton.turn(pose, limb.upper, upper_turn);
    const quat lower_turn = rod_rotation(target - new_middle, new_hinge) *
                            glm::conjugate(rod_rotation(upper_turn * lower, new_hinge));
    skeleton.turn(pose, limb.lower, lower_turn);
    skeleton.place(pose, limb.end, {vec3{pose[limb.end][3]}, end.rotation});
}

}  // namespace fulcrum
