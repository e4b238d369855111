#include <fulcrum/rig/mannequin.hpp>
#include <fulcrum/rig/mannequin_parts.hpp>

#include <glm/matrix.hpp>

namespace fulcrum {
namespace {

BoneIndex add_bone(Skeleton& skeleton, std::string name, std::optional<BoneIndex> parent, vec3 offset,
                   vec3 angles = vec3{0}) {
    skeleton.bones.push_back({std::move(name), parent, {offset, rotation_from_degrees(angles)}});
    return skeleton.bones.size() - 1;
}

/// Adds a bone that is described as it is on the left.
BoneIndex add_sided(Skeleton& skeleton, std::size_t side, std::string_view name, BoneIndex parent,
                    vec3 offset, vec3 angles = vec3{0}) {
    const float sign = detail::sign_of_side(side);
    return add_bone(skeleton, detail::sided_name(name, side), parent, offset * vec3{sign, 1, 1},
                    angles * vec3{1, sign, sign});
}

void add_digit(Skeleton& skeleton, std::size_t side, std::string_view name, BoneIndex hand, vec3 base,
               vec3 angles, float length) {
    const std::string stem{name};
    const BoneIndex first = add_sided(skeleton, side, stem + "1", hand, base, angles);
    const BoneIndex second = add_sided(skeleton, side, stem + "2", first, y_axis * (-0.42F * length));
    add_sided(skeleton, side, stem + "3", second, y_axis * (-0.3F * length));
}

/// Elbows and knees rest a little bent, which shows the way that they fold.
void add_arm_bones(Skeleton& skeleton, std::size_t side, BoneIndex chest) {
    const BoneIndex shoulder = add_sided(skeleton, side, "shoulder", chest, {0.06F, 0.16F, 0});
    const BoneIndex upper = add_sided(skeleton, side, "upper_arm", shoulder, {0.145F, -0.01F, 0}, {4, 0, 30});
    const BoneIndex lower =
        add_sided(skeleton, side, "forearm", upper, y_axis * -detail::upper_arm_length, {-12, 0, 0});
    const BoneIndex hand = add_sided(skeleton, side, "hand", lower, y_axis * -detail::forearm_length);

    add_digit(skeleton, side, "thumb", hand, {-0.008F, -0.026F, 0.028F}, {-42, 0, -16}, 0.095F);
    constexpr std::array<float, 4> lengths{0.09F, 0.097F, 0.09F, 0.075F};
    float across = 0.0345F;
    for (std::size_t finger = 0; finger < lengths.size(); ++finger) {
        add_digit(skeleton, side, detail::finger_names[finger], hand, {0, -0.098F, across}, vec3{0},
                  lengths[finger]);
        across -= 0.023F;
    }
}

void add_leg_bones(Skeleton& skeleton, std::size_t side, BoneIndex hips) {
    const BoneIndex thigh = add_sided(skeleton, side, "thigh", hips, {0.092F, -0.05F, 0});
    const BoneIndex shin = add_sided(skeleton, side, "shin", thigh, {0, -0.42F, 0.015F});
    const BoneIndex foot = add_sided(skeleton, side, "foot", shin, {0, -0.41F, -0.015F});
    add_sided(skeleton, side, "toe", foot, detail::ankle_to_ball);
}

Skeleton mannequin_skeleton() {
    Skeleton skeleton;
    const BoneIndex hips = add_bone(skeleton, "hips", std::nullopt, {0, 0.97F, 0});
    const BoneIndex spine = add_bone(skeleton, "spine", hips, {0, 0.11F, 0});
    const BoneIndex chest = add_bone(skeleton, "chest", spine, {0, 0.15F, 0});
    const BoneIndex neck = add_bone(skeleton, "neck", chest, {0, 0.23F, 0});
    add_bone(skeleton, "head", neck, {0, 0.08F, 0});
    for (const std::size_t side : {left_side, right_side}) {
        add_arm_bones(skeleton, side, chest);
        add_leg_bones(skeleton, side, hips);
    }
    return skeleton;
}

Model make_mannequin() {
    Model model{.skeleton = mannequin_skeleton()};
    model.skin = std::make_shared<const Skin>(detail::mannequin_skin(model.skeleton));
    const ModelPose rest = model.skeleton.to_model(model.skeleton.rest_pose());
    for (BoneIndex bone = 0; bone < rest.size(); ++bone) {
        model.bindings.push_back({bone, glm::inverse(rest[bone])});
    }
    model.measure();
    model.clips = detail::mannequin_clips(model);
    return model;
}

}  // namespace

std::shared_ptr<const Model> mannequin() {
    static const auto model = std::make_shared<const Model>(make_mannequin());
    return model;
}

}  // namespace fulcrum
