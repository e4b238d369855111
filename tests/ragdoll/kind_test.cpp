// The `ragdoll` kind in play.

#include "bones.hpp"

#include <fulcrum/look/skin.hpp>

namespace fulcrum::test {
namespace {

void with_floor(const std::function<void(Stage&)>& scene, std::initializer_list<int> rates = {60}) {
    in_both_spaces(
        [&](Stage& stage) {
            stage.floor();
            scene(stage);
        },
        rates);
}

bool is_limp(Stage& stage) {
    return stage.value("doll.limp") > 0;
}

float worst_pose_error(Stage& stage, float seconds) {
    double worst = 0;
    for (float time = 0; time < seconds; time += stage.dt()) {
        stage.play(stage.dt());
        worst = std::max(worst, stage.value("doll.pose_error"));
    }
    return static_cast<float>(worst);
}

TEST_CASE("the weaker a figure is, the further it is from its clip, and with no muscle it lies down") {
    with_floor([](Stage& stage) {
        const std::array muscles{1.0F, 0.6F, 0.4F, 0.0F};
        std::array<double, muscles.size()> errors{};
        for (std::size_t index = 0; index < muscles.size(); ++index) {
            stage.add(fmt::format("d{}", index), "ragdoll", x_axis * (4.0F * static_cast<float>(index)),
                      fmt::format("clip: run, muscle: {}", muscles.at(index)));
        }
        stage.play(1.5F);
        for (int step = 0; step < 60; ++step) {
            stage.play(stage.dt());
            for (std::size_t index = 0; index < muscles.size(); ++index) {
                errors.at(index) += stage.value(fmt::format("d{}.pose_error", index)) / 60;
            }
        }
        CAPTURE(fmt::format("{} {} {} {}", errors[0], errors[1], errors[2], errors[3]));
        CHECK(std::ranges::is_sorted(errors));
        CHECK(bone_bounds(stage, "d2").high.y > 1.2F);
        CHECK(bone_bounds(stage, "d3").high.y < 0.7F);
    });
}

TEST_CASE("strength follows a signal: it falls, and gets up where it lies") {
    with_floor(
        [](Stage& stage) {
            stage.add("switch", "remap", y_axis * 5.0F, "input: 1");
            stage.add("doll", "ragdoll", vec3{0}, "muscle: switch.value, turned: true");
            stage.play(0.5F);
            CHECK_FALSE(is_limp(stage));
            stage.sim().set_field(stage.sim().find("switch"), "input", 0);
            stage.play(3);
            CHECK(is_limp(stage));
            const vec3 lying = hips_of(stage, "doll");
            CHECK(lying.y < 0.6F);
            stage.sim().set_field(stage.sim().find("switch"), "input", 1);
            stage.play(4.5F);
            CHECK(stage.value("doll.pose_error") < 2);
            CHECK(bone_bounds(stage, "doll").high.y > 1.55F);
            CHECK(horizontal(hips_of(stage, "doll")) == near(horizontal(lying), 0.2));
        },
        {30, 60, 120});
}

TEST_CASE("one limb can be limp while the rest keeps to the clip") {
    with_floor([](Stage& stage) {
        stage.add("doll", "ragdoll", vec3{0},
                  "clip: hang, left_arm_muscle: 0, bones: {upper_arm.R: {muscle: 0}}");
        stage.add("whole", "ragdoll", x_axis * 4.0F, "clip: hang");
        stage.play(3);
        const std::vector<BodyId> weak = limbs_of(stage, "doll");
        const std::vector<BodyId> whole = limbs_of(stage, "whole");
        int dropped = 0;
        for (std::size_t bone = 0; bone < weak.size(); ++bone) {
            const World& world = stage.sim().world();
            dropped += world.pose(whole[bone]).position.y - world.pose(weak[bone]).position.y > 0.04F ? 1 : 0;
        }
        CHECK(dropped == 6);
    });
}

TEST_CASE("a hit makes it give and recover, and a hard one makes it limp until it gets up") {
    with_floor(
        [](Stage& stage) {
            Stage hard = stage.twin();
            stage.add("doll", "ragdoll", vec3{0});
            stage.add("ball", "crate", {1, 1.5F, 0},
                      "shape: ball, size: [0.4, 0.4, 0.4], mass: 14, velocity: [-7, 0, 0]");
            CHECK(worst_pose_error(stage, 0.7F) > 5);
            CHECK_FALSE(is_limp(stage));
            stage.play(1.3F);
            CHECK(stage.value("doll.pose_error") < 2);

            hard.floor();
            hard.add("doll", "ragdoll", vec3{0});
            hard.add("ball", "crate", {1, 1.5F, 0},
                     "shape: ball, size: [0.5, 0.5, 0.5], mass: 60, velocity: [-8, 0, 0]");
            hard.play(1.3F);
            CHECK(is_limp(hard));
            CHECK(bone_bounds(hard, "doll").high.y < 0.8F);
            hard.sim().remove(hard.sim().find("ball"));
            hard.play_until([&] { return !is_limp(hard); }, 4);
            hard.play(3.5F);
            CHECK(hard.value("doll.pose_error") < 2);
            CHECK(bone_bounds(hard, "doll").high.y > 1.55F);
            CHECK(hips_of(hard, "doll").x < -0.5F);
        },
        {30, 60, 120});
}

TEST_CASE("a crush makes it limp, and it does not get up while there is no room") {
    with_floor([](Stage& stage) {
        stage.add("doll", "ragdoll", vec3{0});
        stage.add("press", "gate", {0, 2.3F, 0},
                  "size: [8, 0.6, 8], slide: [0, -1.3, 0], open: 1, speed: 0.9, force: 50000");
        stage.play_until([&] { return is_limp(stage); }, 1.5F);
        stage.play(5);
        CHECK(is_limp(stage));
        CHECK(bone_bounds(stage, "doll").low.y > 0);
    });
}

TEST_CASE("a hazard makes it limp, and a fall out of the level brings it back") {
    in_both_spaces(
        [](Stage& stage) {
            stage.add("doll", "ragdoll", vec3{0});
            stage.add("spikes", "hazard", y_axis * 0.2F);
            stage.play(0.2F);
            CHECK(is_limp(stage));
            stage.sim().remove(stage.sim().find("spikes"));
            stage.play_until([&] { return hips_of(stage, "doll").y < -5; });
            stage.play_until([&] { return !is_limp(stage); });
            stage.play(0.5F);
            CHECK(horizontal(hips_of(stage, "doll")) == near(vec3{0}, 0.1));
            CHECK(stage.value("doll.pose_error") < 2);
        },
        {60});
}

TEST_CASE("a limp figure weighs on a plate, and floats") {
    with_floor([](Stage& stage) {
        stage.add("plate", "plate", y_axis * 0.05F, "size: [5, 0.1, 5]");
        stage.add("doll", "ragdoll", y_axis * 0.1F, "muscle: 0, mass: 55");
        stage.add("pool", "tank", {10, 1.6F, 0}, "size: [5, 3, 5], fill: 0.8, ignores: []");
        stage.add("swimmer", "ragdoll", {10, 2, 0}, "muscle: 0");
        stage.play(6);
        CHECK(stage.value("plate.load") == near(55, 1));
        CHECK(bone_bounds(stage, "swimmer").high.y == near(2.5, 0.3));
    });
}

TEST_CASE("a limp figure can be grabbed by a limb and dragged, and stays down while it is held") {
    with_floor([](Stage& stage) {
        stage.hero({-2.2F, 0, 0});
        stage.add("doll", "ragdoll", vec3{0}, "muscle: 0, down_time: 0");
        stage.play(3);
        const vec3 start = hips_of(stage, "doll");
        const World& world = stage.sim().world();
        const BodyId nearest = std::ranges::min(limbs_of(stage, "doll"), {},
                                                [&](BodyId limb) { return world.pose(limb).position.x; });
        stage.input.aim = world.pose(nearest).position;
        stage.input.grab = true;
        stage.play(0.1F);
        stage.sim().set_field(stage.sim().find("doll"), "muscle", 1);
        for (int step = 0; step < 240; ++step) {
            stage.input.move = {step < 150 ? -0.4F : 0, 0};
            stage.input.aim = stage.at() + vec3{1.2F, 0.6F, 0};
            stage.play(stage.dt());
        }
        CHECK(is_limp(stage));
        CHECK(hips_of(stage, "doll").x < start.x - 2.5F);
    });
}

TEST_CASE("what is drawn blends from the clip to the bodies, and a ghost shows the clip") {
    with_floor([](Stage& stage) {
        stage.add("doll", "ragdoll", vec3{0}, "muscle: 0, ghost: true");
        stage.play(3);
        const auto top_of = [&](std::size_t skin, float weight) {
            stage.sim().set_field(stage.sim().find("doll"), "physics_weight", weight);
            const DrawList list = drawing_of(stage);
            REQUIRE(list.skins.size() == 2);
            CHECK(list.skins[skin].ghost == (skin == 1));
            return extent(posed_points(list.skins[skin])).high.y;
        };
        CHECK(top_of(0, 0) == near(1.8, 0.05));
        CHECK(top_of(1, 1) == near(1.8, 0.05));
        CHECK(top_of(0, 1) == near(bone_bounds(stage, "doll").high.y + 0.1, 0.12));
        CHECK(top_of(0, 0.5F) > top_of(0, 1) + 0.2F);
        CHECK(top_of(0, 0.5F) < 1.7F);

        const Aabb skin = extent(posed_points(drawing_of(stage).skins[1]));
        CHECK(skin.low.y == near(0, 0.03));
    });
}

TEST_CASE("twin levels with ragdolls give the same hashes, and removing one leaves nothing behind") {
    with_floor([](Stage& stage) {
        Stage twin = stage.twin();
        twin.floor();
        for (Stage* each : {&stage, &twin}) {
            each->add("doll", "ragdoll", vec3{0}, "clip: run");
            each->add("ball", "crate", {1, 1.5F, 0}, "mass: 60, velocity: [-8, 0, 0]");
            each->play(1.5F);
        }
        CHECK(stage.sim().hash() == twin.sim().hash());
        const BodyId limb = limbs_of(stage, "doll").back();
        stage.sim().remove(stage.sim().find("doll"));
        stage.play(0.1F);
        CHECK_FALSE(stage.sim().world().contains(limb));
        CHECK(stage.sim().world().joints().empty());
    });
}

}  // namespace
}  // namespace fulcrum::test
