#include <fulcrum/physics/ball_joint.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/ragdoll_look.hpp>
#include <fulcrum/ragdoll/placing.hpp>

#include <cmath>

namespace fulcrum {
namespace {

/// Round the capsule from end to end, in the plane of its axis and `across`. It shows through the skin.
void add_capsule_outline(DrawList& list, const Capsule& capsule, const Pose& pose, vec3 across) {
    constexpr int segments = 8;
    const float half_straight = capsule.height / 2 - capsule.radius;
    vec3 last = pose.to_world(across * capsule.radius - y_axis * half_straight);
    for (const float end : {1.0F, -1.0F}) {
        for (int index = 0; index <= segments; ++index) {
            const float angle = pi * static_cast<float>(index) / segments;
            const vec3 outward = across * std::cos(angle) + y_axis * std::sin(angle);
            const vec3 point = pose.to_world((y_axis * half_straight + outward * capsule.radius) * end);
            list.lines.push_back({last, point, palette::ice.faded(0.7F), true});
            last = point;
        }
    }
}

/// Where a joint lets `arm` go as one of its angles runs between its limits.
void add_limit_fan(DrawList& list, const Pose& base, const BallLimits& limits, vec3 angles, int axis,
                   vec3 arm, Color color) {
    constexpr int segments = 8;
    vec3 last = base.position;
    for (int index = 0; index <= segments; ++index) {
        angles[axis] = glm::mix(limits.low[axis], limits.high[axis], static_cast<float>(index) / segments);
        const vec3 point = base.to_world(ball_turn(angles) * arm);
        list.lines.push_back({last, point, color, true});
        last = point;
    }
    list.lines.push_back({last, base.position, color, true});
}

}  // namespace

DrawList physique_guides(const Physique& physique, const ModelPose& pose) {
    const float reach = 0.055F * physique.size;
    const std::vector<Pose> bodies = body_poses(physique, pose);
    DrawList guides;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const PhysicalBone& bone = physique.bones[index];
        guides.solids.push_back({bone.shape, bodies[index], {palette::guide.faded(0.22F), Pattern::glow}});
        add_capsule_outline(guides, bone.shape, bodies[index], x_axis);
        if (physique.space == Space::three_d) {
            add_capsule_outline(guides, bone.shape, bodies[index], z_axis);
        }
        if (index == 0) {
            continue;
        }
        const BallJointDef joint = physique.joint_of(index);
        const Pose base = bodies[bone.parent] * joint.in_base;
        const vec3 angles = angles_of(joint, bodies[index], bodies[bone.parent]);
        add_limit_fan(guides, base, joint.limits, angles, 2, y_axis * reach, palette::gold);
        if (physique.space == Space::three_d) {
            add_limit_fan(guides, base, joint.limits, angles, 0, y_axis * reach, palette::danger);
            add_limit_fan(guides, base, joint.limits, angles, 1, x_axis * (reach / 2), palette::spring);
        }
    }
    return guides;
}

PosedSkin ghost_skin(const Rig& rig, const ModelPose& pose, const Pose& place) {
    PosedSkin ghost = rig.posed_skin(pose, place, palette::ice.faded(0.4F));
    ghost.ghost = true;
    return ghost;
}

}  // namespace fulcrum
