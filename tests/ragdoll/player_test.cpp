// The player's `ragdoll` option.

#include "bones.hpp"

#include <fulcrum/look/skin.hpp>
#include <fulcrum/props/player.hpp>

namespace fulcrum::test {
namespace {

constexpr const char* cannonball = "shape: ball, size: [0.5, 0.5, 0.5], mass: 60, velocity: [-9, 0, 0]";

bool is_down(Stage& stage) {
    return stage.sim().prop_as<Player>(stage.sim().find("hero"))->is_down();
}

/// A capsule that only follows a lying figure may be in a wall, which Stage::play does not allow.
void step_until(Stage& stage, bool down, float most_seconds) {
    for (float time = 0; is_down(stage) != down; time += stage.dt()) {
        REQUIRE(time < most_seconds);
        stage.sim().set_input(stage.sim().find("hero"), stage.input);
        stage.sim().step();
    }
}

TEST_CASE("a player has no bones unless it asks for them") {
    Stage stage{Space::three_d, 60};
    stage.hero();
    CHECK(stage.sim().world().joints().empty());
}

TEST_CASE("with a ragdoll, the controller moves a player just as without, and its bones keep up") {
    in_both_spaces(
        [](Stage& stage) {
            Stage plain = stage.twin();
            stage.hero(vec3{0}, "ragdoll: true");
            plain.hero();
            for (Stage* each : {&stage, &plain}) {
                each->floor();
                for (int stair = 0; stair < 5; ++stair) {
                    each->slab(3 + 0.4F * static_cast<float>(stair), 9, 0,
                               0.2F * static_cast<float>(stair + 1));
                }
                each->slab(9, 10, 0, 6);
            }
            float furthest = 0;
            for (float time = 0; time < 5; time += stage.dt()) {
                stage.input = {.move = {time < 2.2F || time > 3.4F ? 1 : -1, 0},
                               .jump = time > 2.5F && time < 3};
                plain.input = stage.input;
                const vec3 last = stage.at();
                stage.play(stage.dt());
                plain.play(stage.dt());
                REQUIRE(stage.at() == near(plain.at(), 0));
                furthest = std::max(furthest, glm::length(horizontal(hips_of(stage, "hero") - last)));
            }
            CHECK(furthest < 0.3F);
            CHECK_FALSE(is_down(stage));
        },
        {30, 60, 120});
}

TEST_CASE("a player that is knocked limp against a wall ignores its input, and gets up clear of the wall") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.slab(-3, -1.6F, 0, 4);
            stage.hero(vec3{0}, "ragdoll: true");
            stage.add("ball", "crate", {1.2F, 1.4F, 0}, cannonball);
            step_until(stage, true, 0.5F);
            stage.sim().remove(stage.sim().find("ball"));
            stage.input.move = {1, 0};
            float lowest_head = unlimited;
            for (float time = 0; time < 1.4F; time += stage.dt()) {
                stage.sim().step();
                lowest_head = std::min(lowest_head, bone_bounds(stage, "hero").high.y);
            }
            CHECK(lowest_head < 1.2F);
            const Aabb skin = extent(posed_points(drawing_of(stage).skins.at(0)));
            CHECK(encloses(skin.grown(stage.flat() ? 0.2F : 0.02F), bone_bounds(stage, "hero")));
            while (is_down(stage)) {
                REQUIRE(stage.sim().time() < 9);
                stage.sim().step();
                REQUIRE(horizontal(stage.at()) == near(horizontal(hips_of(stage, "hero")), 0.6));
            }
            CHECK(stage.at().x > -1.6F + hero_radius - 0.003F);
            CHECK(stage.play(1).travel().x > 4);
            CHECK(stage.value("hero.deaths") == 0);
        },
        {30, 60, 120});
}

TEST_CASE("a hard blow knocks a player down, at whatever moment of a step it lands") {
    in_both_spaces(
        [](Stage& stage) {
            for (int shift = 0; shift < 8; ++shift) {
                CAPTURE(shift);
                Stage each = stage.twin();
                each.floor();
                each.hero(vec3{0}, "ragdoll: true");
                each.add("ball", "crate", {1 + 0.04F * static_cast<float>(shift), 1.4F, 0}, cannonball);
                step_until(each, true, 0.3F);
            }
        },
        {30, 60});
}

TEST_CASE("a death counts once, and leaves a player limp for a while before it comes back") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.hero(vec3{0}, "ragdoll: true, down_time: 1");
            stage.add("spikes", "hazard", {6, 0.2F, 0}, "size: [6, 0.4, 6]");
            stage.input.move = {1, 0};
            step_until(stage, true, 1);
            CHECK(stage.value("hero.deaths") == 1);
            const double died = stage.sim().time();
            stage.input = {};
            step_until(stage, false, 2);
            CHECK(stage.sim().time() - died == near(1, 0.05));
            CHECK(stage.value("hero.deaths") == 1);
            CHECK(stage.at() == near(vec3{0}, 0.03));
            CHECK(horizontal(hips_of(stage, "hero")) == near(vec3{0}, 0.1));
        },
        {60});
}

TEST_CASE("a player with a ragdoll weighs on a plate once, standing or limp") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.add("plate", "plate", y_axis * 0.05F, "size: [6, 0.1, 6]");
            stage.hero(y_axis * 0.1F, "ragdoll: true");
            stage.play(1);
            CHECK(stage.value("plate.load") == near(70, 0.1));
            stage.sim().set_field(stage.sim().find("hero"), "muscle", 0);
            while (stage.sim().time() < 5) {
                stage.sim().step();
            }
            CHECK(is_down(stage));
            CHECK(stage.value("plate.load") == near(70, 1));
        },
        {60});
}

TEST_CASE("the option can be turned on and off in play, and the player stays where it is") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.hero();
            stage.input.move = {1, 0};
            stage.play(1);
            for (const bool on : {true, false, true}) {
                const vec3 before = stage.at();
                stage.sim().set_field(stage.sim().find("hero"), "ragdoll", on);
                CHECK(stage.at() == near(before, 0));
                stage.play(0.2F);
                CHECK(limbs_of(stage, "hero").size() == (on ? 16 : 0));
            }
        },
        {60});
}

}  // namespace
}  // namespace fulcrum::test
