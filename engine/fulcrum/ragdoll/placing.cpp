#include <fulcrum/physics/ball_joint.hpp>
#include <fulcrum/ragdoll/capsule_fit.hpp>
#include <fulcrum/ragdoll/placing.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// Puts each body, as it is turned, on its joint.
void join_up(const Physique& physique, std::vector<Pose>& bodies) {
    for (std::size_t index = 1; index < bodies.size(); ++index) {
        const PhysicalBone& bone = physique.bones[index];
        const vec3 anchor = bone.joint.position;
        bodies[index].position =
            bodies[bone.parent].to_world(physique.bones[bone.parent].body.to_local(anchor)) -
            bodies[index].rotation * bone.body.to_local(anchor);
    }
}

}  // namespace

quat twist_about(quat rotation, vec3 axis) {
    const float along = glm::dot(vec3{rotation.x, rotation.y, rotation.z}, axis);
    return glm::angleAxis(2 * std::atan2(along, rotation.w), axis);
}

vec3 angles_of(const BallJointDef& joint, const Pose& body, const Pose& base) {
    return ball_angles(glm::conjugate(base.rotation * joint.in_base.rotation) * body.rotation *
                       joint.in_body.rotation);
}

[[gnu::flatten]] std::vector<Pose> body_poses(const Physique& physique, const ModelPose& pose) {
    const bool flat = physique.space == Space::two_d;
    std::vector<Pose> bodies;
    bodies.reserve(physique.bones.size());
    for (const PhysicalBone& bone : physique.bones) {
        const Pose frame = frame_of(pose[bone.bone]);
        const quat turned = frame.rotation * glm::conjugate(bone.frame.rotation);
        const quat turn = flat ? twist_about(turned, z_axis) : turned;
        const vec3 centre = frame.position + turn * (bone.body.position - bone.frame.position);
        bodies.push_back({flat ? across_axis(centre, z_axis) : centre, turn * bone.body.rotation});
    }
    join_up(physique, bodies);
    return bodies;
}

std::vector<Pose> mix_body_poses(const Physique& physique, std::span<const Pose> from,
                                 std::span<const Pose> to, float fraction) {
    std::vector<Pose> bodies{interpolate(from.front(), to.front(), fraction)};
    for (std::size_t index = 1; index < from.size(); ++index) {
        const BallJointDef joint = physique.joint_of(index);
        const std::size_t parent = physique.bones[index].parent;
        const vec3 angles = glm::mix(angles_of(joint, from[index], from[parent]),
                                     angles_of(joint, to[index], to[parent]), fraction);
        bodies.push_back(bodies[parent] * joint.in_base * Pose{.rotation = ball_turn(angles)} *
                         inverse(joint.in_body));
    }
    return bodies;
}

void lift_off_ground(const Physique& physique, std::vector<Pose>& bodies) {
    // Feet that brushed the ground would drag on it. Box2D's shapes touch from further apart.
    const float clearance = physique.space == Space::two_d ? 0.012F : 0.004F;
    float lowest = 0;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        lowest = std::min(lowest, lowest_of(physique.bones[index].shape, bodies[index]) - clearance);
    }
    for (Pose& body : bodies) {
        body.position.y -= lowest;
    }
}

void follow_bodies(const Skeleton& skeleton, const Physique& physique, std::span<const Pose> bodies,
                   float weight, ModelPose& pose) {
    const std::vector<Pose> animated = body_poses(physique, pose);
    const auto change_of = [&](std::size_t index) {
        return interpolate(animated[index], bodies[index], weight) * inverse(animated[index]);
    };
    const mat4 whole = to_matrix(change_of(0));
    for (mat4& bone : pose) {
        bone = whole * bone;
    }
    for (std::size_t index = 1; index < bodies.size(); ++index) {
        const PhysicalBone& bone = physique.bones[index];
        skeleton.turn(pose, bone.bone,
                      change_of(index).rotation * glm::conjugate(change_of(bone.parent).rotation));
    }
}

}  // namespace fulcrum
