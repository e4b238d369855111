#include <fulcrum/geometry/handhold.hpp>
#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/rig/grasp.hpp>
#include <fulcrum/rig/two_bone_ik.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// How far one joint turns from rest, in radians.
struct Flex {
    float open = 0;
    float closed = 0;
};

constexpr Flex finger_flex{radians(-25), radians(90)};
constexpr Flex thumb_flex{radians(-50), radians(35)};

const Arm& arm_on(const Rig& rig, std::size_t side) {
    return rig.anatomy().arms.at(side).value();
}

/// In the frame of the hand's bone, in metres.
Pose palm_offset(const Rig& rig, const Arm& arm) {
    return {arm.palm.position * rig.scale, arm.palm.rotation};
}

/// From the middle of the palm forward to the furthest root of a finger.
float palm_to_knuckles(const Rig& rig, std::size_t side) {
    const ModelPose rest = rig.to_model(rig.skeleton().rest_pose());
    const Pose palm = palm_of(rig, rest, side);
    float furthest = 0;
    for (const std::vector<Knuckle>& finger : arm_on(rig, side).fingers) {
        furthest = std::max(furthest, palm.to_local(frame_of(rest[finger.front().bone]).position).x);
    }
    return furthest;
}

/// The least angle in the range at which `touches`, or else the greatest.
template <typename Touches>
float first_touch(Flex flex, const Touches& touches) {
    constexpr float stride = radians(5);
    constexpr int halvings = 5;
    float clear = flex.open;
    if (touches(clear)) {
        return clear;
    }
    while (clear < flex.closed) {
        float next = std::min(clear + stride, flex.closed);
        if (touches(next)) {
            for (int i = 0; i < halvings; ++i) {
                const float middle = (clear + next) / 2;
                (touches(middle) ? next : clear) = middle;
            }
            return clear;
        }
        clear = next;
    }
    return clear;
}

/// Points along the middle of these joints' bones, from just past the first joint to the tip.
std::vector<vec3> points_along(const Rig& rig, const ModelPose& pose, std::span<const Knuckle> knuckles) {
    std::vector<vec3> points;
    for (const Knuckle& knuckle : knuckles) {
        const Pose frame = frame_of(pose[knuckle.bone]);
        for (const float share : {0.25F, 0.5F, 0.75F, 1.0F}) {
            points.push_back(frame.to_world(knuckle.along * (knuckle.length * rig.scale * share)));
        }
    }
    return points;
}

void close_digit(const Rig& rig, ModelPose& pose, std::span<const Knuckle> digit, Flex flex, float radius,
                 std::span<const Convex> solids) {
    const Skeleton& skeleton = rig.skeleton();
    for (const Knuckle& knuckle : digit) {
        const Bone& bone = skeleton.bones[knuckle.bone];
        skeleton.place(pose, knuckle.bone, frame_of(pose[bone.parent.value()] * to_matrix(bone.rest)));
    }
    for (std::size_t joint = 0; joint < digit.size(); ++joint) {
        const Pose frame = frame_of(pose[digit[joint].bone]);
        const vec3 axis = frame.rotation * digit[joint].axis;
        const std::vector<vec3> points = points_along(rig, pose, digit.subspan(joint));
        const float angle = first_touch(flex, [&](float tried) {
            const quat turn = glm::angleAxis(tried, axis);
            return std::ranges::any_of(points, [&](vec3 point) {
                const UprightCapsule turned{frame.position + turn * (point - frame.position), 0, 0};
                return std::any_of(solids.begin(), solids.end(), [&](const Convex& solid) {
                    return separation(turned, solid, Space::three_d).distance < radius;
                });
            });
        });
        skeleton.turn(pose, digit[joint].bone, glm::angleAxis(angle, axis));
        flex.open = 0;  // Only the first joint bends backward.
    }
}

}  // namespace

float finger_radius(const Rig& rig, std::size_t side) {
    constexpr float share_of_length = 0.1F;
    float longest = 0;
    for (const std::vector<Knuckle>& finger : arm_on(rig, side).fingers) {
        float length = 0;
        for (const Knuckle& knuckle : finger) {
            length += knuckle.length;
        }
        longest = std::max(longest, length);
    }
    return longest * rig.scale * share_of_length;
}

Pose palm_for(const Rig& rig, std::size_t side, const Pose& hold, Purchase purchase) {
    if (purchase == Purchase::flat) {
        return hold;
    }
    // The knuckles stand just past an edge, and what is round lies under the roots of the fingers.
    const float knuckles = palm_to_knuckles(rig, side);
    const float behind = purchase == Purchase::edge ? knuckles - 2 * finger_radius(rig, side) : knuckles / 2;
    return hold * Pose{x_axis * -behind};
}

Pose palm_of(const Rig& rig, const ModelPose& pose, std::size_t side) {
    const Arm& arm = arm_on(rig, side);
    return frame_of(pose[arm.limb.end]) * palm_offset(rig, arm);
}

void place_palm(const Rig& rig, ModelPose& pose, std::size_t side, const Pose& palm) {
    const Arm& arm = arm_on(rig, side);
    rig.skeleton().place(pose, arm.limb.end, palm * inverse(palm_offset(rig, arm)));
}

float reach_for(const Rig& rig, ModelPose& pose, std::size_t side, const Pose& palm, float weight) {
    constexpr float pointing_from = 0.2F;  // Metres beyond the arm at which the hand only points.
    constexpr float pointing_stretch = 0.95F;
    constexpr float pointing_tilt = radians(25);
    const Arm& arm = arm_on(rig, side);
    const vec3 shoulder = frame_of(pose[arm.limb.upper]).position;
    const vec3 elbow = frame_of(pose[arm.limb.lower]).position;
    const Pose wrist = frame_of(pose[arm.limb.end]);
    const float length = glm::distance(shoulder, elbow) + glm::distance(elbow, wrist.position);

    const Pose to_wrist = inverse(palm_offset(rig, arm));
    Pose target = palm * to_wrist;
    const float beyond = std::max(glm::distance(shoulder, target.position) - length, 0.0F);
    const vec3 way = direction_or(palm.position - shoulder, x_axis);
    const vec3 outward = side == right_side ? z_axis : -z_axis;
    const vec3 across = direction_or(glm::cross(way, y_axis - 0.2F * x_axis), z_axis);
    const quat open_hand =
        glm::angleAxis(pointing_tilt, across) * hand_rotation(across, glm::cross(across, way));
    const Pose pointing{shoulder + way * (length * pointing_stretch), open_hand * to_wrist.rotation};
    target.position = shoulder + clamp_length(target.position - shoulder, length);
    target =
        interpolate(wrist, interpolate(target, pointing, std::min(beyond / pointing_from, 1.0F)), weight);

    const vec3 bend_now = direction_or(elbow - (shoulder + wrist.position) / 2.0F, -x_axis);
    const vec3 bend = glm::normalize(0.6F * outward - y_axis - 0.2F * x_axis);
    reach_with(rig.skeleton(), pose, arm.limb, target.position, glm::mix(bend_now, bend, weight));
    rig.skeleton().place(pose, arm.limb.end, {frame_of(pose[arm.limb.end]).position, target.rotation});
    return beyond;
}

void close_fingers(const Rig& rig, ModelPose& pose, std::size_t side, std::span<const Convex> solids,
                   float most) {
    const Arm& arm = arm_on(rig, side);
    const float radius = finger_radius(rig, side);
    for (const std::vector<Knuckle>& finger : arm.fingers) {
        close_digit(rig, pose, finger, {finger_flex.open, finger_flex.closed * most}, radius, solids);
    }
    close_digit(rig, pose, arm.thumb, {thumb_flex.open, thumb_flex.closed * most}, radius, solids);
}

void keep_only(PosedSkin& posed, const Rig& rig, const ModelPose& pose, BoneIndex bone) {
    constexpr float speck = 1e-4F;  // At zero its normals would have no direction.
    const mat4 shrink = to_matrix(Transform{frame_of(pose[bone]).position, no_rotation, vec3{speck}});
    for (std::size_t joint = 0; joint < posed.joints.size(); ++joint) {
        if (!rig.skeleton().is_within(rig.model->bindings[joint].bone, bone)) {
            posed.joints[joint] = shrink * posed.joints[joint];
        }
    }
}

}  // namespace fulcrum
