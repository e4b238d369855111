#include "bones.hpp"

#include <fulcrum/level/validate.hpp>
#include <fulcrum/look/skin.hpp>
#include <fulcrum/physics/ball_joint.hpp>
#include <fulcrum/props/ragdoll_look.hpp>
#include <fulcrum/ragdoll/capsule_fit.hpp>
#include <fulcrum/ragdoll/placing.hpp>
#include <fulcrum/rig/mannequin.hpp>

namespace fulcrum::test {
namespace {

const PhysicalBone& bone_named(const Physique& physique, std::string_view name) {
    const auto found = std::ranges::find(physique.bones, name, &PhysicalBone::name);
    REQUIRE(found != physique.bones.end());
    return *found;
}

/// The mannequin with nothing to go by but its shape.
Rig nameless_rig() {
    Model model = *mannequin();
    for (std::size_t bone = 0; bone < model.skeleton.bones.size(); ++bone) {
        model.skeleton.bones[bone].name = fmt::format("n{}", bone);
    }
    model.clips.clear();
    model.measure();
    return Rig::standing(std::make_shared<const Model>(std::move(model)), 1.8F);
}

TEST_CASE("a capsule that is fitted to points on a tilted tube is that tube") {
    const Pose tube{{1, 2, 3}, rotation_from_degrees({20, 50, -35})};
    std::vector<vec3> points;
    for (int ring = 0; ring <= 10; ++ring) {
        for (int spoke = 0; spoke < 24; ++spoke) {
            const float angle = 2 * pi * static_cast<float>(spoke) / 24;
            points.push_back(tube.to_world(
                {0.1F * std::cos(angle), 0.08F * static_cast<float>(ring - 5), 0.1F * std::sin(angle)}));
        }
    }
    const FittedCapsule fit = fit_capsule(points, std::nullopt, 0.01F, Space::three_d);
    CHECK(fit.shape.radius == near(0.1, 0.003));
    CHECK(fit.shape.height == near(0.8, 0.003));
    CHECK(fit.pose.position == near(tube.position, 0.003));
    CHECK(std::abs(glm::dot(fit.pose.rotation * y_axis, tube.rotation * y_axis)) == near(1, 1e-4));
}

TEST_CASE("the mannequin gets a body for each great bone, and none for fingers, toes or collar bones") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        const Physique physique = fit_physique(Rig::standing(mannequin(), 1.8F), space, 70);
        std::vector<std::string> names = names_of(physique.bones);
        CHECK(names.front() == "hips");
        std::ranges::sort(names);
        CHECK(names == std::vector<std::string>{"chest", "foot.L", "foot.R", "forearm.L", "forearm.R",
                                                "hand.L", "hand.R", "head", "hips", "shin.L", "shin.R",
                                                "spine", "thigh.L", "thigh.R", "upper_arm.L", "upper_arm.R"});
        CHECK(physique.mass() == near(70, 1e-3));
        for (const PhysicalBone& bone : physique.bones) {
            CHECK(bone.mass * 4.01F >= physique.bones[bone.parent].mass);
        }
        // Knees bend back and elbows forward, and neither far the other way.
        CHECK(bone_named(physique, "shin.L").limits.low.z < radians(-120));
        CHECK(bone_named(physique, "shin.L").limits.high.z < radians(30));
        CHECK(bone_named(physique, "forearm.R").limits.high.z > radians(110));
    }
}

TEST_CASE("the editor outlines a capsule through the skin that hides it") {
    const Rig rig = Rig::standing(mannequin(), 1.8F);
    Physique physique = fit_physique(rig, Space::three_d, 70);
    physique.bones.resize(1);
    const ModelPose stance = rig.to_model(physique.stance);
    const Pose body = body_poses(physique, stance).front();
    const DrawList guides = physique_guides(physique, stance);
    REQUIRE_FALSE(guides.lines.empty());
    for (const Line& line : guides.lines) {
        CHECK(line.on_top);
        CHECK(gap_between(physique.bones.front().shape, body, {0, 0}, {line.to}) == near(0, 1e-4));
    }
}

TEST_CASE("the capsules lie along the skin") {
    const Rig rig = Rig::standing(mannequin(), 1.8F);
    const Physique physique = fit_physique(rig, Space::three_d, 70);
    for (const vec3 point : posed_points(rig.posed_skin(rig.to_model(physique.stance), {}, {}))) {
        float nearest = unlimited;
        for (const PhysicalBone& bone : physique.bones) {
            nearest = std::min(nearest, gap_between(bone.shape, bone.body, {0, 0}, {point}));
        }
        REQUIRE(nearest < 0.09F);
    }
}

TEST_CASE("every clip keeps within the fitted limits") {
    const Rig rig = Rig::standing(mannequin(), 1.8F);
    for (const Space space : {Space::two_d, Space::three_d}) {
        const Physique physique = fit_physique(rig, space, 70);
        for (const Clip& clip : rig.model->clips) {
            CAPTURE(clip.name);
            float excess = 0;
            for (int moment = 0; moment < 47; ++moment) {
                const float time = clip.duration * static_cast<float>(moment) / 47;
                const std::vector<Pose> poses = body_poses(physique, rig.to_model(rig.sample(&clip, time)));
                for (std::size_t bone = 1; bone < poses.size(); ++bone) {
                    const BallJointDef joint = physique.joint_of(bone);
                    const vec3 angles = angles_of(joint, poses[bone], poses[physique.bones[bone].parent]);
                    excess = std::max(excess, glm::length(ball_excess(angles, joint.limits)));
                }
            }
            CHECK(excess == 0);
        }
    }
}

TEST_CASE("a model with no clips and meaningless names is fitted as well") {
    const Physique physique = fit_physique(nameless_rig(), Space::three_d, 70);
    CHECK(physique.bones.size() >= 14);
    CHECK(physique.bones.size() <= 20);
    CHECK(std::ranges::count(physique.bones, Region::left_leg, &PhysicalBone::region) == 3);
}

TEST_CASE("a level can change or remove any bone") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.add("doll", "ragdoll", vec3{0},
                      "bones: {hips: {removed: true}, forearm.L: {removed: true}, "
                      "head: {radius: 0.3, length: 0.7, mass: 9, bend: [-5, 7]}}");
            stage.play(1);
            const World& world = stage.sim().world();
            const std::vector<BodyId> limbs = limbs_of(stage, "doll");
            CHECK(limbs.size() == 14);
            const auto head = std::ranges::find_if(
                world.joints(), [&](JointId joint) { return world.mass(world.view(joint).body) == 9; });
            REQUIRE(head != world.joints().end());
            const JointView neck = world.view(*head);
            CHECK(std::get<Capsule>(world.parts(neck.body).front().shape).radius == near(0.3, 1e-6));
            CHECK(std::get<Capsule>(world.parts(neck.body).front().shape).height == near(0.7, 1e-6));
            CHECK(degrees(neck.ball.high.z - neck.ball.low.z) == near(12, 1e-3));
            CHECK(stage.value("doll.pose_error") < 2);
        },
        {60});
}

TEST_CASE("a bone that is not there is a warning, and removing them all an error") {
    Stage stage{Space::three_d, 60};
    const auto faults_with = [&](Value::Map bones) {
        Entity doll{.name = "doll", .kind = "ragdoll"};
        doll.set("bones", std::move(bones));
        return validate(doll, stage.kinds(), Space::three_d);
    };
    const std::vector<Diagnostic> misspelt = faults_with({{"haed", Value::Map{{"mass", 3}}}});
    REQUIRE(misspelt.size() == 1);
    CHECK(misspelt.front().severity == Severity::warning);
    CHECK(misspelt.front().cause.find("`head`") != std::string::npos);

    Value::Map none_left;
    for (const PhysicalBone& bone :
         fit_physique(Rig::standing(mannequin(), 1.8F), Space::three_d, 70).bones) {
        none_left.emplace_back(bone.name, Value::Map{{"removed", true}});
    }
    CHECK(has_errors(faults_with(none_left)));
}

}  // namespace
}  // namespace fulcrum::test
