#include <fulcrum/physics/ball_joint.hpp>
#include <fulcrum/ragdoll/capsule_fit.hpp>
#include <fulcrum/ragdoll/joint_fit.hpp>
#include <fulcrum/ragdoll/placing.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace fulcrum {
namespace {

/// Left between a clip's furthest reach and the limit.
constexpr float clip_margin = radians(4);
/// From the middle bend. A ball joint's angles fail at half a turn.
constexpr float widest_angle = radians(172);
constexpr float full_flex = radians(145);

/// Spread, twist and bend, in degrees. Spreading is toward the figure's right, and bending is forward for
/// what hangs down.
BallLimits in_degrees(vec3 low, vec3 high) {
    return {low * radians(1), high * radians(1)};
}

BallLimits either_way(vec3 most) {
    return in_degrees(-most, most);
}

bool is_arm(Region region) {
    return region == Region::left_arm || region == Region::right_arm;
}

std::optional<Limb> limb_in(const Anatomy& anatomy, Region region) {
    const std::size_t side =
        region == Region::left_arm || region == Region::left_leg ? left_side : right_side;
    if (is_arm(region)) {
        return anatomy.arms[side] ? std::optional{anatomy.arms[side]->limb} : std::nullopt;
    }
    return region == Region::left_leg || region == Region::right_leg ? anatomy.legs[side] : std::nullopt;
}

bool stands_on_two_legs(const Anatomy& anatomy, const ModelPose& stance) {
    if (!anatomy.hips || !anatomy.chest) {
        return true;
    }
    const vec3 spine{stance[*anatomy.chest][3] - stance[*anatomy.hips][3]};
    return spine.y >= glm::length(horizontal(spine));
}

BallLimits shoulder_or_hip(Region region, bool upright) {
    if (!upright) {
        return either_way({30, 20, 55});
    }
    BallLimits limits = is_arm(region) ? in_degrees({-25, -60, -55}, {100, 60, 140})
                                       : in_degrees({-20, -30, -25}, {45, 30, 110});
    if (region == Region::left_arm || region == Region::left_leg) {
        limits.low.x = -std::exchange(limits.high.x, -limits.low.x);
    }
    return limits;
}

/// A knee or an elbow bends from straight, on the way that it is bent already.
void fit_hinge(PhysicalBone& bone, vec3 upper, Space space) {
    constexpr float clearly_bent = radians(12);
    const vec3 lower = bone.joint.rotation * y_axis;
    const vec3 normal = glm::cross(direction_or(upper, lower), lower);
    if (space == Space::three_d && glm::length(normal) > std::sin(clearly_bent)) {
        bone.joint.rotation = pointing(lower, glm::normalize(normal.z < 0 ? -normal : normal));
    }
    const vec3 hinge = bone.joint.rotation * z_axis;
    const float bent = std::atan2(glm::dot(glm::cross(upper, lower), hinge), glm::dot(upper, lower));
    const bool forward = std::abs(bent) > clearly_bent ? bent > 0 : is_arm(bone.region);
    bone.limits = either_way({3, is_arm(bone.region) ? 20 : 5, 0});
    bone.limits.low.z = std::min((forward ? 0 : -full_flex) - bent, 0.0F);
    bone.limits.high.z = std::max((forward ? full_flex : 0) - bent, 0.0F);
}

void fit_anatomy(PhysicalBone& bone, const Anatomy& anatomy, const ModelPose& stance, Space space) {
    const vec3 unseen = space == Space::two_d ? z_axis : vec3{0};
    const vec3 anchor = across_axis(bone.frame.position, unseen);
    const vec3 way = way_along_limb(anatomy, stance, bone.bone).value_or(bone.body.position - anchor);
    bone.joint = {anchor, pointing(direction_or(across_axis(way, unseen), y_axis))};

    const std::optional<Limb> limb = limb_in(anatomy, bone.region);
    if (limb && bone.bone == limb->upper) {
        bone.limits = shoulder_or_hip(bone.region, stands_on_two_legs(anatomy, stance));
    } else if (limb && bone.bone == limb->lower) {
        fit_hinge(bone, *way_along_limb(anatomy, stance, limb->upper), space);
    } else if (limb) {
        bone.limits = either_way(is_arm(bone.region) ? vec3{35, 35, 35} : vec3{15, 15, 30});
    } else if (bone.region == Region::head) {
        bone.limits = either_way({30, 55, 40});
    } else {
        bone.limits = either_way({22, 20, 30});
    }
}

/// The bodies at rest, and at moments all through every clip.
std::vector<std::vector<Pose>> clip_samples(const Rig& rig, const Physique& physique) {
    constexpr float samples_a_second = 60;
    constexpr float most_in_all = 6000;
    float total = 0;
    for (const Clip& clip : rig.model->clips) {
        total += clip.duration;
    }
    const float rate = total * samples_a_second > most_in_all ? most_in_all / total : samples_a_second;
    std::vector<std::vector<Pose>> samples{body_poses(physique, rig.to_model(rig.sample(nullptr, 0)))};
    for (const Clip& clip : rig.model->clips) {
        const int count = static_cast<int>(clip.duration * rate) + 1;
        for (int sample = 0; sample <= count; ++sample) {
            const float time = clip.duration * static_cast<float>(sample) / static_cast<float>(count);
            samples.push_back(body_poses(physique, rig.to_model(rig.sample(&clip, time))));
        }
    }
    return samples;
}

BallLimits widened(const Physique& physique, std::size_t index, std::span<const std::vector<Pose>> samples) {
    const PhysicalBone& bone = physique.bones[index];
    const BallJointDef joint = physique.joint_of(index);
    BallLimits limits = joint.limits;
    for (const std::vector<Pose>& poses : samples) {
        const vec3 angles = angles_of(joint, poses[index], poses[bone.parent]);
        limits = {glm::min(limits.low, angles - clip_margin), glm::max(limits.high, angles + clip_margin)};
    }
    const vec3 middle = z_axis * bone.middle_bend;
    return {glm::max(limits.low, -widest_angle) + middle, glm::min(limits.high, widest_angle) + middle};
}

}  // namespace

std::optional<vec3> way_along_limb(const Anatomy& anatomy, const ModelPose& stance, BoneIndex bone) {
    for (const Region region : {Region::left_arm, Region::right_arm, Region::left_leg, Region::right_leg}) {
        if (const auto limb = limb_in(anatomy, region);
            limb && (bone == limb->upper || bone == limb->lower)) {
            return vec3{stance[bone == limb->upper ? limb->lower : limb->end][3] - stance[bone][3]};
        }
    }
    return std::nullopt;
}

Region region_of(const Rig& rig, BoneIndex bone) {
    for (const Region region : {Region::left_arm, Region::right_arm, Region::left_leg, Region::right_leg}) {
        if (const auto limb = limb_in(rig.anatomy(), region);
            limb && rig.skeleton().is_within(bone, limb->upper)) {
            return region;
        }
    }
    return bone == rig.anatomy().head ? Region::head : Region::trunk;
}

void fit_joints(const Rig& rig, const ModelPose& stance, Physique& physique) {
    for (PhysicalBone& bone : physique.bones) {
        fit_anatomy(bone, rig.anatomy(), stance, physique.space);
        bone.middle_bend = (bone.limits.low.z + bone.limits.high.z) / 2;
    }
    const std::vector<std::vector<Pose>> samples = clip_samples(rig, physique);
    for (std::size_t index = 1; index < physique.bones.size(); ++index) {
        const BallLimits first_try = widened(physique, index, samples);
        PhysicalBone& bone = physique.bones[index];
        bone.middle_bend = (first_try.low.z + first_try.high.z) / 2;
        bone.limits = widened(physique, index, samples);
    }
}

}  // namespace fulcrum
