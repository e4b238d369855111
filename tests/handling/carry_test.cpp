#include "porter.hpp"

namespace fulcrum::test {
namespace {

constexpr float chest = 1.8F * 0.6F;

/// A wall across the way at x = 6, with a doorway about z = 0.
void add_doorway(Stage& stage, float width) {
    for (const float side : {-1.0F, 1.0F}) {
        stage.add(side < 0 ? "left" : "right", "block", {6, 2, side * (2 + width / 2)}, "size: [0.3, 4, 4]");
    }
    stage.slab(5.85F, 6.15F, 2.05F, 4);
}

}  // namespace

TEST_CASE("a carried crate of any mass floats 2 m ahead, stands still, and is put down") {
    for_each_of({0.05F, 1, 15, 75}, [](Stage& stage, float mass) {
        set_out(stage, fmt::format("mass: {}", mass));
        stage.play(3);  // It falls asleep.
        press(stage, &Input::carry, 3);
        CHECK(carried(stage) == "box");
        CHECK(lead(stage) == near({2, chest, 0}, 0.005));
        CHECK(watch(stage, 1, [&] { return glm::length(stage.velocity("box")); }).high < 0.002F);

        press(stage, &Input::carry);
        CHECK(carried(stage) == "nothing");
        CHECK(stage.at("box") == near({2, 0.25F, 0}, 0.03));
    });
}

TEST_CASE("a press takes the crate ahead, else the nearest in reach") {
    const auto taken = [](Stage stage, float ahead, std::string_view ahead_fields = "") {
        stage.floor();
        stage.hero();
        stage.add("ahead", "crate", {ahead, 0.4F, 0}, ahead_fields);
        stage.add("behind", "crate", {-1, 0.4F, 0});
        stage.add("further", "crate", {-2, 0.4F, 0});
        stage.play(0.2F);
        const EntityId foretold = stage.sim().carry_target(stage.sim().find("hero")).value_or(EntityId{});
        stage.tap(&Input::carry);
        CHECK(hero_view(stage).carried == foretold);
        return carried(stage);
    };
    in_both_spaces([&](Stage& stage) {
        CHECK(taken(stage.twin(), 3) == "ahead");
        CHECK(taken(stage.twin(), 3.5F) == "behind");
        CHECK(taken(stage.twin(), 2, "mass: 90") == "behind");
        CHECK(taken(stage.twin(), 2, "portable: false") == "behind");
    });
}

TEST_CASE("nothing is picked up through a wall, or from underfoot") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("step", "crate", {0, 0.2F, 0}, "size: [1, 0.4, 1]");
        stage.hero({0, 0.4F, 0});
        stage.slab(1, 1.1F, 0, 4);
        stage.add("box", "crate", {1.7F, 0.4F, 0});
        stage.play(0.5F);
        press(stage, &Input::carry, 0.1F);
        CHECK(carried(stage) == "nothing");
    });
}

TEST_CASE("weight slows the carrier in proportion, and the crate keeps its place at a run") {
    for_each_of({0.1F, 20, 60}, [](Stage& stage, float mass) {
        set_out(stage, fmt::format("mass: {}", mass));
        press(stage, &Input::carry);
        stage.input.move = {1, 0};
        stage.play(3);
        CHECK(stage.velocity().x == near(6 * (1 - 0.5 * mass * gravity / 800), 0.01));
        CHECK(lead(stage) == near({2, chest, 0}, 0.02));
    });
}

TEST_CASE("a crate swings round to the last move, overhead in 2D, and never touches its carrier") {
    for_each_of({0.1F, 15, 60}, [](Stage& stage, float mass) {
        set_out(stage, fmt::format("mass: {}", mass));
        press(stage, &Input::carry, 2);
        stage.input.move = {-1, 0};
        stage.play(stage.dt());
        stage.input.move = {0, 0};
        stage.play(0.1F);
        const vec3 feet = stage.at();
        const UprightCapsule hero{feet};
        const Range gap = watch(stage, 4, [&] {
            const Convex box = place(Box{vec3{0.5F}}, stage.sim().pose(stage.sim().find("box")));
            return separation(hero, box, stage.sim().space()).distance;
        });
        CHECK(gap.low > 0);
        CHECK(stage.at() == near(feet, 1e-4));
        CHECK(lead(stage) == near({-2, chest, 0}, 0.01));
    });
}

TEST_CASE("given a look, the crate goes that way and not along the move") {
    in_both_spaces([](Stage& stage) {
        set_out(stage, "", "carry_distance: 1.5");
        press(stage, &Input::carry);
        stage.input.look = {4, 3, 0};
        stage.input.move = {-1, 0};
        stage.play(2);
        CHECK(lead(stage) == near({1.2F, chest + 0.9F, 0}, 0.02));
    });
}

TEST_CASE("at a wall the crate comes nearer, and then goes overhead, without a blow or a shove") {
    for_each_of({0.1F, 15, 60}, [](Stage& stage, float mass) {
        set_out(stage, fmt::format("mass: {}, break_speed: 2", mass));
        stage.slab(12, 12.1F, 0, 5);
        press(stage, &Input::carry);
        stage.input.move = {1, 0};
        CHECK(watch(stage, 5, [&] { return cube_bounds(stage).high.x; }).high < 12.005F);
        CHECK(stage.at().x == near(11.7, 0.02));
        CHECK(cube_bounds(stage).low.y > 1.8F);

        stage.input = {.move = {-0.2F, 0}, .look = x_axis};
        stage.play_until([&] { return stage.at().x < 10.6F; });
        stage.input.move = {0, 0};
        stage.play(2);
        CHECK(carried(stage) == "box");
        CHECK(stage.at("box") == near({11.72F, chest, 0}, 0.03));
    });
}

TEST_CASE("a crate passes a doorway that it only just fits, though its carrier is off centre") {
    for (const float aside : {0.0F, 0.18F, -0.18F}) {
        for (const float pace : {0.3F, 1.0F}) {
            CAPTURE(aside);
            CAPTURE(pace);
            in_3d([&](Stage& stage) {
                stage.floor();
                add_doorway(stage, 1);
                stage.hero({0, 0, aside});
                stage.add("box", "crate", {1.5F, 0.4F, 0}, "rotation: [0, 30, 0], preset: fragile");
                press(stage, &Input::carry);
                stage.input.move = {pace, 0};
                CHECK(watch(stage, 2 / pace, [&] { return lead(stage).x; }).low > 1.2F);
                CHECK(carried(stage) == "box");
                CHECK(stage.at().x > 10);
            });
        }
    }
}

TEST_CASE("a plank is carried end on, so it passes a doorway too") {
    in_3d([](Stage& stage) {
        stage.floor();
        add_doorway(stage, 1);
        stage.hero();
        stage.add("box", "crate", {1.5F, 0.1F, 0}, "size: [0.3, 0.2, 2]");
        press(stage, &Input::carry);
        stage.input.move = {1, 0};
        stage.play(2);
        CHECK(stage.at("box").x > 12);
    });
}

TEST_CASE("a crate ducks under a low beam, and climbs a ramp ahead of its carrier") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.hero(vec3{0}, "height: 1.2, eye_height: 1");
        stage.add("box", "crate", {1.5F, 0.5F, 0}, "size: [1, 1, 1]");
        stage.slab(5, 6, 1.25F, 4);
        const vec3 top = stage.ramp({10, 0, 0}, 30, 8);
        stage.floor(top.x, 40, top.y);
        press(stage, &Input::carry);
        stage.input.move = {1, 0};
        CHECK(watch(stage, 4, [&] { return lead(stage).x; }).low > 0.8F);
        CHECK(carried(stage) == "box");
        CHECK(stage.at("box").y > top.y);
    });
}

TEST_CASE("a crate that is left behind a wall is dropped") {
    in_both_spaces([](Stage& stage) {
        set_out(stage, "", "ignores: [net]");
        stage.slab(5, 5.2F, 0, 8, "layer: net");
        press(stage, &Input::carry);
        stage.input.move = {1, 0};
        stage.play(4);
        CHECK(carried(stage) == "nothing");
        CHECK(stage.at("box").x < 5);
    });
}

TEST_CASE("the loose carry trails a runner by as much as its spring and its dampers say") {
    for_each_of({0.1F, 10}, [](Stage& stage, float mass) {
        set_out(stage, fmt::format("preset: loose, mass: {}", mass));
        press(stage, &Input::carry);
        stage.input.move = {1, 0};
        stage.play(4);
        const float speed = stage.velocity().x;
        CHECK(2 - lead(stage).x == near((50 * (1 - 0.3) + 8 * mass) * speed / 800, 0.01));
    });
}

TEST_CASE("past the far distance the pull is three times as hard, and an exponential one grows by its base") {
    // At a steady run the pull equals the damper's force, which is c × v with no match.
    const auto lag = [](Stage stage, std::string_view fields, float damping) {
        set_out(stage,
                fmt::format("carry_spring: stiffness, carry_stiffness: 100, carry_damping: {}, "
                            "carry_match: 0, mass: 1, {}",
                            damping, fields),
                "burden: 0");
        press(stage, &Input::carry, 0);
        stage.input.move = {1, 0};
        stage.play(8);
        return 2 - lead(stage).x;
    };
    in_both_spaces(
        [&](Stage& stage) {
            CHECK(lag(stage.twin(), "", 40) == near(2.4, 0.02));
            CHECK(lag(stage.twin(), "", 160) == near(160 * 6 / 300.0, 0.05));
            CHECK(lag(stage.twin(), "pull: exponential", 10) == near(0.6, 0.02));
            CHECK(lag(stage.twin(), "pull: exponential", 100) == near(2, 0.02));
        },
        {60});
}

TEST_CASE("a crate's own damping and friction come back when it is put down") {
    in_both_spaces([](Stage& stage) {
        set_out(stage, "drag: 1, carried_drag: 8");
        press(stage, &Input::carry);
        stage.input.aim = stage.at("box") + x_axis;
        stage.tap(&Input::throwing);
        const float speed = stage.velocity("box").x;
        stage.play(0.3F);
        CHECK(stage.velocity("box").x == near(speed * std::exp(-0.3), 0.05));
        stage.play(3);
        CHECK(stage.velocity("box") == near(vec3{0}, 0.01));
    });
}

TEST_CASE("a carried crate cannot shove a vehicle, and let go inside one it is eased out on top") {
    in_both_spaces([](Stage& stage) {
        set_out(stage);
        stage.add("truck", "crate", {5, 0.65F, 0},
                  "size: [3, 1.3, 3], mass: 20, layer: vehicle, portable: false");
        press(stage, &Input::carry);
        const vec3 parked = stage.at("truck");
        stage.input.move = {0.5F, 0};
        stage.play_until([&] { return stage.at().x > 2.7F; });
        stage.input.move = {0, 0};
        stage.play(1);
        CHECK(lead(stage) == near({2, chest, 0}, 0.01));

        stage.tap(&Input::carry);
        CHECK(watch(stage, 2, [&] { return glm::length(stage.velocity("box")); }).high < 1.6F);
        CHECK(stage.at("box").y == near(1.55, 0.04));
        CHECK(stage.at("truck") == near(parked, 0.005));
    });
}

TEST_CASE("a crate put down overhead lands beside its carrier, and is solid again") {
    in_both_spaces([](Stage& stage) {
        set_out(stage, "mass: 60");
        stage.slab(4, 5, 0, 5);
        press(stage, &Input::carry);
        stage.input.move = {1, 0};
        stage.play(3);
        stage.input.move = {0, 0};
        const vec3 feet = stage.at();
        press(stage, &Input::carry, 3);
        CHECK(stage.at() == near(feet, 0.001));
        CHECK(stage.at("box").y == near(0.25, 0.03));

        const vec3 rest = stage.at("box");
        const vec3 toward = glm::normalize(horizontal(rest - feet));
        stage.input.move = {toward.x, toward.z};
        stage.play(0.5F);
        CHECK(glm::distance(stage.at("box"), rest) > 0.1F);
    });
}

TEST_CASE("a stack is carried whole through a run, a jump and a turn, and is put down standing") {
    in_both_spaces([](Stage& stage) {
        set_out(stage);
        stage.add("second", "crate", {1.2F, 0.76F, 0}, "size: [0.5, 0.5, 0.5]");
        stage.add("third", "crate", {1.25F, 1.22F, 0}, "size: [0.4, 0.4, 0.4], mass: 1");
        stage.play(2);
        press(stage, &Input::carry);
        CHECK(carried(stage) == "box");
        stage.input = {.move = {1, 0}, .jump = true};
        stage.play(1.5F);
        CHECK(stage.velocity().x == near(6 * (1 - 0.5 * 21 * gravity / 800), 0.01));
        stage.input.move = {-1, 0};
        stage.play(1.5F);
        stage.input.move = {0, 0};
        stage.play(1.5F);
        CHECK(stage.at("second") - stage.at("box") == near({0, 0.5F, 0}, 0.03));
        press(stage, &Input::carry, 2);
        CHECK(stage.at("third").y == near(1.2, 0.06));
    });
}

TEST_CASE("of a stack that is too heavy, the top is taken") {
    in_both_spaces([](Stage& stage) {
        set_out(stage, "mass: 50");
        stage.add("top", "crate", {1.2F, 0.76F, 0}, "size: [0.5, 0.5, 0.5], mass: 50");
        stage.play(1);
        press(stage, &Input::carry);
        CHECK(carried(stage) == "top");
    });
}

TEST_CASE("on a moving truck even a loose carry keeps its place, and what is put down rides along") {
    in_both_spaces([](Stage& stage) {
        stage.floor(-60, 120, 0, "friction: 0");
        stage.add("truck", "crate", {0, 0.25F, 0},
                  "size: [8, 0.5, 3], mass: 2000, velocity: [8, 0, 0], layer: vehicle");
        stage.hero({0, 0.52F, 0}, "velocity: [8, 0, 0]");
        stage.add("box", "crate", {1.2F, 0.77F, 0},
                  "size: [0.5, 0.5, 0.5], velocity: [8, 0, 0], preset: loose");
        stage.play(0.5F);
        press(stage, &Input::carry, 2);
        CHECK(stage.velocity().x == near(8, 0.2));
        CHECK(lead(stage) == near({2, chest, 0}, 0.02));
        press(stage, &Input::carry);
        CHECK(lead(stage) == near({2, 0.25F, 0}, 0.08));
    });
}

TEST_CASE("a carry ends when the crate is removed or sent home, or its carrier dies") {
    const auto after = [](Stage stage, const std::function<void(Stage&)>& happening) {
        set_out(stage);
        stage.add("crusher", "hazard", {-6, 0.2F, 0}, "size: [1, 0.4, 8]");
        stage.add("flame", "hazard", {6, 1.2F, 0}, "size: [1, 0.4, 8]");
        press(stage, &Input::carry);
        REQUIRE(carried(stage) == "box");
        happening(stage);
        stage.input = {};
        stage.play(0.1F);
        return carried(stage);
    };
    in_both_spaces([&](Stage& stage) {
        CHECK(after(stage.twin(), [](Stage& on) { on.sim().remove(on.sim().find("box")); }) == "nothing");
        CHECK(after(stage.twin(), [](Stage& on) {
                  on.input.move = {1, 0};
                  on.play_until([&] { return lead(on).x < 0; });
              }) == "nothing");
        CHECK(after(stage.twin(), [](Stage& on) {
                  on.input.move = {-1, 0};
                  on.play_until([&] { return on.value("hero.deaths") > 0; });
              }) == "nothing");
    });
}

TEST_CASE("what one player carries another cannot take, and it falls when the first is removed") {
    in_both_spaces([](Stage& stage) {
        set_out(stage);
        stage.add("rival", "player", {4, 0, 0});
        press(stage, &Input::carry);
        Simulation& sim = stage.sim();
        CHECK_FALSE(sim.carry_target(sim.find("rival")));
        CHECK_FALSE(sim.grab_target(sim.find("rival"), stage.at("box")));
        sim.remove(sim.find("hero"));
        stage.play(1.5F);
        CHECK(stage.at("box").y == near(0.25, 0.03));
        CHECK(sim.carry_target(sim.find("rival")) == sim.find("box"));
    });
}

}  // namespace fulcrum::test
