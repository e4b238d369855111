#include "porter.hpp"

namespace fulcrum::test {
namespace {

/// Takes the crate of `set_out` by a point on the face toward the hero, and lifts that point to `to`.
void grab_and_lift(Stage& stage, vec3 to, vec3 by = {0.96F, 0.25F, 0}) {
    stage.play(0.3F);
    stage.input.aim = by;
    stage.input.grab = true;
    stage.play(0.2F);
    REQUIRE(grabbed(stage) == "box");
    stage.input.aim = to;
    stage.play(4);
}

vec3 hand_of(Stage& stage) {
    return hero_view(stage).hand.value_or(vec3{1000});
}

/// A lever ahead of the hero, taken by its tip.
void take_lever(Stage& stage, std::string_view fields = "") {
    stage.add("arm", "lever", {1.5F, 0.6F, 0}, fields);
    stage.input.aim = {1.5F, 1.4F, 0};
    stage.input.grab = true;
    stage.play(0.2F);
    REQUIRE(grabbed(stage) == "arm");
}

}  // namespace

TEST_CASE("a player's kp sets how fast a grab closes, kd slows that, and ki overshoots") {
    constexpr float lift = 0.3F;
    const auto step_up = [](Stage& stage, std::string_view gains) {
        set_out(stage, "grip: palm", gains);
        grab_and_lift(stage, {1, 1, 0});
        stage.play(16);
        stage.input.aim.y += lift;
    };
    const auto closing_rate = [&](Stage stage, std::string_view gains) {
        step_up(stage, gains);
        stage.play(0.5F);
        const float miss = stage.input.aim.y - hand_of(stage).y;
        stage.play(1);
        return std::log(miss / (stage.input.aim.y - hand_of(stage).y));
    };
    const auto overshoot = [&](Stage stage, std::string_view gains) {
        step_up(stage, gains);
        return watch(stage, 6, [&] { return hand_of(stage).y - stage.input.aim.y; }).high;
    };
    in_both_spaces(
        [&](Stage& stage) {
            CHECK(closing_rate(stage.twin(), "kp: 0.5") == near(0.5, 0.03));
            CHECK(closing_rate(stage.twin(), "kp: 1") == near(1, 0.1));
            CHECK(closing_rate(stage.twin(), "kp: 1, kd: 1") == near(0.5, 0.05));
            // With ki = kp² / 4 the error is (1 - kp t / 2) exp(-kp t / 2), whose least is -exp(-2).
            CHECK(overshoot(stage.twin(), "kp: 1.5") < 0.001F);
            CHECK(overshoot(stage.twin(), "kp: 1.5, ki: 0.5625") == near(lift * std::exp(-2), 0.005));
        },
        {60});
}

TEST_CASE("a grabbed body goes nearer and farther with the aim") {
    in_both_spaces([](Stage& stage) {
        set_out(stage, "grip: palm");
        grab_and_lift(stage, {2.8F, 1.6F, 0});
        CHECK(hand_of(stage) == near(stage.input.aim, 0.005));
        stage.input.aim.x = 0.6F;
        stage.play(1);
        CHECK(hand_of(stage) == near(stage.input.aim, 0.005));
    });
}

TEST_CASE("what is held turns at the rate asked, and keeps its new orientation") {
    for (const std::string_view hold : {"palm", "pinch", "carry"}) {
        CAPTURE(hold);
        in_both_spaces([&](Stage& stage) {
            set_out(stage, hold == "palm" ? "grip: palm" : "");
            if (hold == "carry") {
                press(stage, &Input::carry);
            } else {
                grab_and_lift(stage, {1.5F, 1.5F, 0});
                stage.play(4);
            }
            const vec3 axis = stage.flat() ? z_axis : glm::normalize(vec3{1, 2, 2});
            const quat before = rotation_of(stage);
            const vec3 hand = hand_of(stage);
            stage.input.turn = axis * 120.0F;
            stage.play(1);
            stage.input.turn = vec3{0};
            stage.play(2);
            CHECK(rotation_vector(rotation_of(stage) * glm::conjugate(before)) ==
                  near(axis * radians(120), 0.02));
            CHECK(hand_of(stage) == near(hand, 0.01));
        });
    }
}

TEST_CASE("turning a body that is stuck winds nothing up") {
    in_both_spaces([](Stage& stage) {
        set_out(stage, "grip: palm");
        stage.slab(1.1F, 1.5F, 0.53F, 0.6F);
        grab_and_lift(stage, {0.96F, 0.25F, 0});
        stage.input.turn = z_axis * 100.0F;
        stage.play(1.5F);
        stage.input.turn = vec3{0};
        stage.sim().remove(stage.sim().find("block1"));
        stage.input.aim = {1, 1.5F, 0};
        stage.play(2);
        CHECK(rotation_vector(rotation_of(stage)).z < radians(75));
    });
}

TEST_CASE("a crate slammed into a thin wall, however it is held, stays out of it") {
    // Bullet's sweep leaves a corner 1 cm deep, and is not made for a move of under 2.5 cm.
    constexpr float deepest_touch = 0.035F;
    for (const std::string_view grip : {"pinch", "palm"}) {
        for (const float height : {0.05F, 0.25F, 0.45F}) {
            CAPTURE(grip);
            CAPTURE(height);
            for_each_of({0.2F, 5, 20}, [&](Stage& stage, float mass) {
                set_out(stage, fmt::format("grip: {}, mass: {}", grip, mass), "reach: 6");
                stage.slab(3.5F, 3.55F, 0, 4);
                grab_and_lift(stage, {1, 1.5F, 0}, {0.955F, height, 0.2F});
                stage.input.aim = {5, 1.5F, 0};
                CHECK(watch(stage, 1, [&] { return cube_bounds(stage).high.x; }).high < 3.5F + deepest_touch);
            });
        }
    }
}

TEST_CASE("running and jumping into a grabbed crate does not push it through a wall") {
    for (const float size : {0.15F, 0.5F}) {
        CAPTURE(size);
        for_each_of({0.2F, 20}, [&](Stage& stage, float mass) {
            stage.floor();
            stage.hero();
            stage.add("box", "crate", {1.2F, size / 2, 0},
                      fmt::format("size: [{0}, {0}, {0}], grip: palm, mass: {1}", size, mass));
            stage.slab(2.5F, 2.55F, 0, 4);
            grab_and_lift(stage, {2.6F, 1.4F, 0}, {1.2F, size / 2, 0});
            stage.input.move = {1, 0};
            const auto depth = [&] { return cube_bounds(stage, size).high.x - 2.5F; };
            CHECK(watch(stage, 1, depth).high < 0.035F);
            stage.input.jump = true;
            CHECK(watch(stage, 1, [&] { return stage.at("box").x; }).high < 2.5F);
        });
    }
}

TEST_CASE("pulling a crate against oneself in the air, again and again, is no way to fly") {
    for_each_of({0.2F, 0.35F, 0.5F}, [](Stage& stage, float aside) {
        set_out(stage, "grip: palm, mass: 30", "strength: 5000");
        grab_and_lift(stage, {1, 0.25F, 0});
        const Range height = watch(stage, 6, [&] {
            const bool holds = static_cast<bool>(hero_view(stage).grabbed);
            const vec3 against = stage.at() + vec3{aside - 0.5F, stage.velocity().y > 1 ? -0.4F : 1, 0};
            stage.input.aim = holds ? against : stage.at("box");
            stage.input.grab = holds || !stage.input.grab;
            stage.input.jump = !stage.grounded() || !stage.input.jump;
            return stage.at().y;
        });
        // A crate tossed from the ground gives one more jump, as any falling body does, but never a third.
        CHECK(height.high < 2 * 1.25F + 0.5F);
    });
}

TEST_CASE("a throw goes toward the aim at 12 m/s, or as fast as strength allows") {
    for (const bool carries : {true, false}) {
        CAPTURE(carries);
        for_each_of({0.1F, 10, 40}, [&](Stage& stage, float mass) {
            set_out(stage, fmt::format("grip: palm, mass: {}", mass));
            if (carries) {
                press(stage, &Input::carry);
            } else {
                grab_and_lift(stage, {1.5F, 1.5F, 0});
            }
            stage.input.aim = hand_of(stage) + vec3{4, 3, 0};
            stage.tap(&Input::throwing);
            CHECK(has_event(stage, "thrown"));
            const float speed = std::min(12.0F, std::sqrt(2 * 800 * 0.9F / mass));
            CHECK(stage.velocity("box") + y_axis * (gravity * stage.dt()) ==
                  near(vec3{0.8F, 0.6F, 0} * speed, 0.02));
            stage.play(0.1F);
            CHECK_FALSE(hero_view(stage).hand);
        });
    }
}

TEST_CASE("a crate thrown backward passes its thrower, and what cannot be lifted is not thrown") {
    in_both_spaces([](Stage& stage) {
        Stage heavy = stage.twin();
        set_out(stage);
        press(stage, &Input::carry);
        stage.input.aim = {-10, 2, 0};
        press(stage, &Input::throwing, 0.5F);
        CHECK(stage.at("box").x < -3);
        CHECK(stage.at().x == near(0, 1e-4));

        set_out(heavy, "mass: 500");
        grab_and_lift(heavy, {1, 1, 0});
        heavy.input.aim = {5, 5, 0};
        press(heavy, &Input::throwing, 0.1F);
        CHECK(heavy.at("box") == near({1.2F, 0.25F, 0}, 0.03));
    });
}

TEST_CASE("a push moves a held mechanism as far as the hand goes along its way, wherever the aim is") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.hero();
        take_lever(stage);
        stage.input.pushing = true;
        stage.input.aim = {-3, 0, 0};
        stage.input.push = {0, 0, 1};
        stage.play(0.5F);
        CHECK(stage.value("arm.angle") == near(0, 0.5));

        for (auto left = std::lround(1 / stage.dt()); left > 0; --left) {
            stage.input.push = hero_view(stage).way.value_or(vec3{0}) * 0.4F;
            stage.play(stage.dt());
        }
        stage.input.push = vec3{0};
        stage.play(1);
        CHECK(stage.value("arm.angle") == near(degrees(0.4F / 0.8F), 1));

        // The pointer takes over again with no jump.
        stage.input.pushing = false;
        stage.play(0.5F);
        CHECK(stage.value("arm.angle") == near(degrees(0.4F / 0.8F), 1));
    });
}

TEST_CASE("a push stops at a limit, and comes straight back from it") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.hero();
        take_lever(stage);
        stage.input.pushing = true;
        stage.input.push = {-5, 0, 0};
        CHECK(watch(stage, 2, [&] { return stage.value("arm.angle"); }).high == near(45, 1));
        stage.input.push = {1, 0, 0};
        stage.play(0.3F);
        CHECK(stage.value("arm.angle") < 35);
    });
}

TEST_CASE("a mechanism can be worked while a crate is carried") {
    in_both_spaces([](Stage& stage) {
        set_out(stage);
        stage.add("arm", "lever", {-1.5F, 0.6F, 0});
        press(stage, &Input::carry);
        stage.input = {.aim = {-1.5F, 1.4F, 0}, .grab = true};
        stage.play(0.2F);
        CHECK(grabbed(stage) == "arm");
        CHECK(carried(stage) == "box");
    });
}

TEST_CASE("a grabbed crate passes to the carry with one press") {
    in_both_spaces([](Stage& stage) {
        set_out(stage);
        grab_and_lift(stage, {1.5F, 1.5F, 0});
        press(stage, &Input::carry);
        CHECK(grabbed(stage) == "nothing");
        CHECK(carried(stage) == "box");
    });
}

}  // namespace fulcrum::test
