#include <fulcrum/ragdoll/capsule_fit.hpp>
#include <fulcrum/ragdoll/flesh.hpp>
#include <fulcrum/ragdoll/joint_fit.hpp>
#include <fulcrum/ragdoll/physique.hpp>

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>
#include <stdexcept>
#include <tuple>

namespace fulcrum {
namespace {

/// A share of the figure's size.
constexpr float thinnest_limb = 0.02F;

/// A solver holds a joint badly where one side is much the heavier.
constexpr float widest_mass_ratio = 4;

/// Puts first the bone that all others will hang from: the hips, or else the bulkiest that has none above it.
void put_root_first(const Rig& rig, std::vector<Flesh>& chosen) {
    const auto rank = [&](const Flesh& flesh) {
        const bool hangs = std::ranges::any_of(chosen, [&](const Flesh& other) {
            return other.bone != flesh.bone && rig.skeleton().is_within(flesh.bone, other.bone);
        });
        const bool in_trunk = region_of(rig, flesh.bone) == Region::trunk;
        return std::tuple{!hangs, flesh.bone == rig.anatomy().hips, in_trunk, flesh.points.size()};
    };
    const auto root = std::ranges::max_element(chosen, {}, rank);
    std::rotate(chosen.begin(), root, root + 1);
}

std::size_t parent_among(const std::vector<PhysicalBone>& bones, const Skeleton& skeleton, BoneIndex bone) {
    for (std::size_t index = bones.size(); index-- > 0;) {
        if (skeleton.is_within(bone, bones[index].bone)) {
            return index;
        }
    }
    return 0;
}

/// In shares of the whole: a little less than in proportion to volume, and never far from a neighbour's.
void share_mass(Physique& physique) {
    constexpr float evenness = 0.8F;
    constexpr float head_share = 0.7F;  // A head is drawn bigger than it is heavy.
    for (PhysicalBone& bone : physique.bones) {
        const float radius = bone.shape.radius;
        const float volume = pi * radius * radius * (bone.shape.height - 2 * radius / 3);
        bone.mass = std::pow(volume, evenness) * (bone.region == Region::head ? head_share : 1);
    }
    for (std::size_t index = physique.bones.size(); index-- > 1;) {
        float& parent = physique.bones[physique.bones[index].parent].mass;
        parent = std::max(parent, physique.bones[index].mass / 2);
    }
    for (PhysicalBone& bone : physique.bones) {
        bone.mass = std::max(bone.mass, physique.bones[bone.parent].mass / widest_mass_ratio);
    }
    const float total = physique.mass();
    for (PhysicalBone& bone : physique.bones) {
        bone.mass /= total;
    }
}

Physique fit_afresh(const Rig& rig, Space space, const std::vector<std::string>& removed) {
    Physique physique{.space = space, .stance = stance_of(rig)};
    const ModelPose stance = rig.to_model(physique.stance);
    physique.size = size_of(rig, stance);

    std::vector<Flesh> chosen = choose_flesh(rig, stance);
    std::erase_if(chosen, [&](const Flesh& flesh) {
        return std::ranges::find(removed, rig.skeleton().bones[flesh.bone].name) != removed.end();
    });
    if (chosen.empty()) {
        throw std::invalid_argument("every bone has been removed");
    }
    put_root_first(rig, chosen);
    for (const Flesh& flesh : chosen) {
        auto [shape, body] = fit_capsule(flesh.points, way_along_limb(rig.anatomy(), stance, flesh.bone),
                                         thinnest_limb * physique.size, space);
        body.position.y -= std::min(lowest_of(shape, body), 0.0F);
        physique.bones.push_back({.name = rig.skeleton().bones[flesh.bone].name,
                                  .bone = flesh.bone,
                                  .parent = parent_among(physique.bones, rig.skeleton(), flesh.bone),
                                  .region = region_of(rig, flesh.bone),
                                  .shape = shape,
                                  .body = body,
                                  .frame = frame_of(stance[flesh.bone])});
    }
    share_mass(physique);
    fit_joints(rig, stance, physique);
    return physique;
}

/// Fitting samples every clip, and the editor asks for a figure again at each change of any field.
Physique fit_remembered(const Rig& rig, Space space, const std::vector<std::string>& removed) {
    struct Fit {
        std::weak_ptr<const Model> model;
        mat4 root;
        std::vector<std::string> removed;
        Physique physique;
    };
    constexpr std::size_t most_remembered = 64;
    static std::mutex mutex;
    static std::deque<Fit> fits;

    const std::scoped_lock lock{mutex};
    for (const Fit& fit : fits) {
        if (fit.model.lock() == rig.model && fit.root == rig.root && fit.physique.space == space &&
            fit.removed == removed) {
            return fit.physique;
        }
    }
    fits.push_front({rig.model, rig.root, removed, fit_afresh(rig, space, removed)});
    if (fits.size() > most_remembered) {
        fits.pop_back();
    }
    return fits.front().physique;
}

void apply_edit(const BoneEdit& edit, PhysicalBone& bone) {
    bone.shape.radius = edit.radius.value_or(bone.shape.radius);
    bone.shape.height = std::max(edit.length.value_or(bone.shape.height), 2 * bone.shape.radius);
    bone.body.position += edit.offset;
    bone.mass = edit.mass.value_or(bone.mass);
    bone.muscle = edit.muscle;
    for (int axis = 0; axis < 3; ++axis) {
        if (const std::optional<Limits>& limits = edit.limits.at(axis)) {
            bone.limits.low[axis] = limits->low;
            bone.limits.high[axis] = limits->high;
        }
    }
    if (const std::optional<Limits>& bend = edit.limits[2]) {
        bone.middle_bend = (bend->low + bend->high) / 2;
    }
}

}  // namespace

float Physique::mass() const {
    float total = 0;
    for (const PhysicalBone& bone : bones) {
        total += bone.mass;
    }
    return total;
}

bool Physique::is_within(std::size_t bone, std::size_t ancestor) const {
    while (bone > ancestor) {
        bone = bones[bone].parent;
    }
    return bone == ancestor;
}

BallJointDef Physique::joint_of(std::size_t bone) const {
    const PhysicalBone& own = bones[bone];
    const vec3 middle = z_axis * own.middle_bend;
    return {.in_body = inverse(own.body) * own.joint,
            .in_base =
                inverse(bones[own.parent].body) * own.joint * Pose{.rotation = rotation_from_vector(middle)},
            .limits = {own.limits.low - middle, own.limits.high - middle}};
}

Physique fit_physique(const Rig& rig, Space space, float mass, std::span<const BoneEdit> edits) {
    std::vector<std::string> removed;
    for (const BoneEdit& edit : edits) {
        if (edit.removed) {
            removed.push_back(edit.name);
        }
    }
    Physique physique = fit_remembered(rig, space, removed);
    for (PhysicalBone& bone : physique.bones) {
        bone.mass *= mass;
        if (const auto edit = std::ranges::find(edits, bone.name, &BoneEdit::name); edit != edits.end()) {
            apply_edit(*edit, bone);
        }
    }
    return physique;
}

}  // namespace fulcrum
