#include <fulcrum/rig/clip_roles.hpp>
#include <fulcrum/rig/mannequin.hpp>
#include <support/check.hpp>

#include <map>

namespace fulcrum::test {
namespace {

/// The mannequin, with other names for its bones.
template <typename Rename>
Model renamed_mannequin(const Rename& rename) {
    Model model = *mannequin();
    for (Bone& bone : model.skeleton.bones) {
        bone.name = rename(bone.name);
    }
    model.measure();
    return model;
}

std::string mixamo_name(const std::string& name) {
    const std::map<std::string, std::string> names{
        {"upper_arm", "Arm"}, {"forearm", "ForeArm"}, {"thigh", "UpLeg"}, {"shin", "Leg"},
        {"foot", "Foot"},     {"toe", "ToeBase"},     {"hand", "Hand"},   {"shoulder", "Shoulder"}};
    if (name.find('.') == std::string::npos) {
        return "mixamorig:" + name;
    }
    const std::string stem = name.substr(0, name.find('.'));
    const std::string side = name.ends_with('L') ? "mixamorig:Left" : "mixamorig:Right";
    return side + (names.contains(stem) ? names.at(stem) : "Hand_" + stem);
}

void check_is_mannequin(const Anatomy& anatomy) {
    const auto name = [](std::optional<BoneIndex> bone) {
        return mannequin()->skeleton.bones[bone.value()].name;
    };
    CHECK(name(anatomy.hips) == "hips");
    CHECK(name(anatomy.chest) == "chest");
    CHECK(name(anatomy.head) == "head");
    for (const auto& [side, suffix] : {std::pair{left_side, std::string{".L"}}, {right_side, ".R"}}) {
        const Arm& arm = anatomy.arms[side].value();
        const Limb& leg = anatomy.legs[side].value();
        CHECK(name(arm.limb.upper) == "upper_arm" + suffix);
        CHECK(name(arm.limb.lower) == "forearm" + suffix);
        CHECK(name(arm.limb.end) == "hand" + suffix);
        CHECK(name(leg.upper) == "thigh" + suffix);
        CHECK(name(leg.lower) == "shin" + suffix);
        CHECK(name(leg.end) == "foot" + suffix);
        CHECK(arm.fingers.size() == 4);
        CHECK(name(arm.thumb.at(2).bone) == "thumb3" + suffix);
    }
}

std::string matched(const std::vector<std::string>& names, ClipRole role) {
    Model model;
    for (const std::string& name : names) {
        model.clips.push_back({name});
    }
    const Clip* clip = match_clip(model, role);
    return clip != nullptr ? clip->name : "none";
}

}  // namespace

TEST_CASE("limbs are found by any names, or by none") {
    check_is_mannequin(mannequin()->anatomy);
    check_is_mannequin(renamed_mannequin(mixamo_name).anatomy);
    check_is_mannequin(renamed_mannequin([](const std::string&) { return "Bone"; }).anatomy);
}

TEST_CASE("a control that moves no skin is not a hand") {
    Model model = *mannequin();
    model.skeleton.bones[model.skeleton.find("hand.L").value()].name = "wrist.L";
    model.skeleton.bones.push_back({"hand.L", 0});
    check_is_mannequin(find_anatomy(model));
}

TEST_CASE("palms face the body, and fingers close onto them") {
    const Model& model = *mannequin();
    for (const std::size_t side : {left_side, right_side}) {
        const Arm& arm = model.anatomy.arms[side].value();
        LocalPose local = model.skeleton.rest_pose();
        const Pose palm = frame_of(model.skeleton.to_model(local)[arm.limb.end]) * arm.palm;
        CHECK((palm.rotation * y_axis).x * palm.position.x > 0.8F * std::abs(palm.position.x));
        for (const std::vector<Knuckle>& finger : arm.fingers) {
            for (const Knuckle& knuckle : finger) {
                local[knuckle.bone].rotation *= glm::angleAxis(radians(80), knuckle.axis);
            }
            const Pose last = frame_of(model.skeleton.to_model(local)[finger.back().bone]);
            const vec3 tip = palm.to_local(last.to_world(finger.back().along * finger.back().length));
            CHECK(tip.x == near(0, 0.03));
            CHECK(tip.y == near(-0.01, 0.02));
        }
    }
}

TEST_CASE("clips are matched by their names") {
    const std::vector<std::string> pack{"2H_Melee_Idle",     "Running_Strafe_Left", "Walking_Backwards",
                                        "Sit_Floor_StandUp", "Jump_Land",           "Jump_Full_Long",
                                        "Jump_Idle",         "Lie_StandUp",         "Idle",
                                        "Running_A",         "Running_B",           "Walking_A"};
    CHECK(matched(pack, ClipRole::idle) == "Idle");
    CHECK(matched(pack, ClipRole::run) == "Running_A");
    CHECK(matched(pack, ClipRole::walk) == "Walking_A");
    CHECK(matched(pack, ClipRole::fall) == "Jump_Idle");
    CHECK(matched(pack, ClipRole::get_up_back) == "Lie_StandUp");
    CHECK(matched(pack, ClipRole::climb) == "none");
    CHECK(matched({"Prune", "mixamo.com|Run"}, ClipRole::run) == "mixamo.com|Run");
    CHECK(matched({"Armature|CrouchWalk", "Armature|WALK01"}, ClipRole::walk) == "Armature|WALK01");
    CHECK(matched({"Falling Idle", "Breathing Idle"}, ClipRole::idle) == "Breathing Idle");
    for (std::size_t role = 0; role < clip_role_names.size(); ++role) {
        CHECK(match_clip(*mannequin(), static_cast<ClipRole>(role)) ==
              mannequin()->find_clip(clip_role_names[role]));
    }
}

}  // namespace fulcrum::test
