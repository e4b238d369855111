#include <fulcrum/rig/posture.hpp>
#include <fulcrum/rig/two_bone_ik.hpp>

#include <algorithm>

namespace fulcrum::detail {
namespace {

Posture mixed(const Posture& from, const Posture& to, float fraction) {
    const auto mix = [fraction](auto a, auto b) { return glm::mix(a, b, fraction); };
    Posture posture{mix(from.hips, to.hips), mix(from.pelvis, to.pelvis), mix(from.back, to.back),
                    mix(from.head, to.head)};
    for (const std::size_t side : {left_side, right_side}) {
        const Posture::Leg& leg = from.legs[side];
        const Posture::Leg& next_leg = to.legs[side];
        posture.legs[side] = {mix(leg.ankle, next_leg.ankle), mix(leg.pitch, next_leg.pitch),
                              mix(leg.toes, next_leg.toes), mix(leg.splay, next_leg.splay)};

        const Posture::Arm& arm = from.arms[side];
        const Posture::Arm& next_arm = to.arms[side];
        // An arm that does not reach has no place to reach for, so the other key's stands.
        const Posture::Arm& start = arm.reaching > 0 ? arm : next_arm;
        const Posture::Arm& end = next_arm.reaching > 0 ? next_arm : arm;
        posture.arms[side] = {mix(arm.swing, next_arm.swing),       mix(arm.spread, next_arm.spread),
                              mix(arm.elbow, next_arm.elbow),       mix(arm.fist, next_arm.fist),
                              mix(arm.reaching, next_arm.reaching), mix(start.wrist, end.wrist),
                              mix(start.raise, end.raise),          mix(start.twist, end.twist),
                              mix(start.elbow_way, end.elbow_way)};
    }
    return posture;
}

quat turn_about(vec3 axis, float angle) {
    return glm::angleAxis(radians(angle), axis);
}

void bend_arm(LocalPose& pose, const Arm& arm, const Posture::Arm& wanted, float sign) {
    pose[arm.limb.upper].rotation =
        turn_about(x_axis, -wanted.swing) * turn_about(z_axis, sign * wanted.spread);
    pose[arm.limb.lower].rotation = turn_about(x_axis, -wanted.elbow);
    // A hand at ease curls more toward its little finger.
    float curl = wanted.fist;
    for (const std::vector<Knuckle>& finger : arm.fingers) {
        for (const Knuckle& knuckle : finger) {
            pose[knuckle.bone].rotation *= turn_about(knuckle.axis, 80 * curl);
        }
        curl += 0.25F * wanted.fist * (1 - curl);
    }
    for (const Knuckle& knuckle : arm.thumb) {
        pose[knuckle.bone].rotation *= turn_about(knuckle.axis, 32 * wanted.fist);
    }
}

/// Puts the end of a limb at a pose, and takes a share of the result into `pose`.
void place_limb(const Skeleton& skeleton, LocalPose& pose, const Limb& limb, const Pose& end, vec3 bend,
                float share) {
    // The limb alone is quicker to solve than the whole figure.
    mat4 root{1};
    for (auto bone = skeleton.bones[limb.upper].parent; bone; bone = skeleton.bones[*bone].parent) {
        root = to_matrix(pose[*bone]) * root;
    }
    const std::array bones{limb.upper, limb.lower, limb.end};
    const Skeleton alone{{{.rest = pose[limb.upper]},
                          {.parent = 0, .rest = pose[limb.lower]},
                          {.parent = 1, .rest = pose[limb.end]}}};
    ModelPose placed = alone.to_model(alone.rest_pose(), root);
    reach_with(alone, placed, {0, 1, 2}, end.position, bend);
    alone.place(placed, 2, {vec3{placed[2][3]}, end.rotation});
    const LocalPose solved = alone.to_local(placed, root);
    for (std::size_t link = 0; link < bones.size(); ++link) {
        quat& rotation = pose[bones[link]].rotation;
        rotation = glm::slerp(rotation, solved[link].rotation, share);
    }
}

LocalPose pose_of(const Model& model, const Posture& posture) {
    const Skeleton& skeleton = model.skeleton;
    const Anatomy& anatomy = model.anatomy;
    LocalPose pose = skeleton.rest_pose();
    const quat pelvis = rotation_from_degrees(posture.pelvis);
    pose[anatomy.hips.value()] = {posture.hips, pelvis};
    for (const auto& [top, angles] : {std::pair{anatomy.chest, posture.back}, {anatomy.head, posture.head}}) {
        pose[top.value()].rotation = rotation_from_degrees(angles / 2.0F);
        pose[skeleton.bones[top.value()].parent.value()].rotation = rotation_from_degrees(angles / 2.0F);
    }
    for (const std::size_t side : {left_side, right_side}) {
        const float sign = sign_of_side(side);
        const vec3 mirror{sign, 1, 1};

        const Posture::Leg& leg = posture.legs[side];
        const Limb& limb = anatomy.legs[side].value();
        const quat splay = turn_about(y_axis, sign * leg.splay);
        const vec3 along = leg.ankle * mirror - (posture.hips + pelvis * pose[limb.upper].translation);
        place_limb(skeleton, pose, limb, {leg.ankle * mirror, splay * turn_about(x_axis, leg.pitch)},
                   glm::cross(along, splay * x_axis), 1);
        pose[limb.end + 1].rotation = turn_about(x_axis, -leg.toes);

        const Posture::Arm& wanted = posture.arms[side];
        const Arm& arm = anatomy.arms[side].value();
        bend_arm(pose, arm, wanted, sign);
        if (wanted.reaching > 0) {
            const quat hand = turn_about(x_axis, -wanted.raise) * turn_about(y_axis, -sign * wanted.twist);
            place_limb(skeleton, pose, arm.limb, {wanted.wrist * mirror, hand}, wanted.elbow_way * mirror,
                       wanted.reaching);
        }
    }
    return pose;
}

}  // namespace

Posture posture_at(const std::vector<KeyPosture>& keys, float phase) {
    const auto next =
        std::ranges::lower_bound(keys.begin() + 1, keys.end() - 1, phase, {}, &KeyPosture::phase);
    const KeyPosture& last = *(next - 1);
    const float along = (phase - last.phase) / (next->phase - last.phase);
    // Easing only in part keeps a movement from halting at every key.
    return mixed(last.posture, next->posture, glm::mix(along, glm::smoothstep(0.0F, 1.0F, along), 0.6F));
}

Clip bake(const Model& model, std::string name, float duration, int steps,
          const std::function<Posture(float)>& movement) {
    Clip clip{std::move(name), duration};
    for (BoneIndex bone = 0; bone < model.skeleton.bones.size(); ++bone) {
        clip.channels.push_back({.bone = bone});
    }
    Channel travel{.bone = model.anatomy.hips.value(), .target = Channel::Target::translation};
    for (int step = 0; step <= steps; ++step) {
        const float phase = static_cast<float>(step) / static_cast<float>(steps);
        const LocalPose pose = pose_of(model, movement(phase));
        travel.times.push_back(phase * duration);
        travel.values.emplace_back(pose[travel.bone].translation, 0);
        for (Channel& channel : clip.channels) {
            const quat turn = pose[channel.bone].rotation;
            channel.values.emplace_back(turn.x, turn.y, turn.z, turn.w);
        }
    }
    for (Channel& channel : clip.channels) {
        const bool is_still = std::ranges::count(channel.values, channel.values.front()) == steps + 1;
        channel.times = is_still ? std::vector<float>{0} : travel.times;
        channel.values.resize(channel.times.size());
    }
    clip.channels.push_back(std::move(travel));
    return clip;
}

}  // namespace fulcrum::detail
