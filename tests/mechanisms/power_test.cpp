// Motors, servos and their gains; what stops a mechanism, and what it can be mounted on.

#include "rig.hpp"

#include <fulcrum/level/validate.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// The share of a small jump of the hand that the mechanism has followed after a time.
double followed(Stage stage, std::string_view kind, std::string_view gains, float seconds) {
    const bool slides = kind == "slider";
    const bool upright_door = kind == "door" && !stage.flat();
    const char* shape = upright_door ? "rotation: [90, 0, 0], size: [1, 0.1, 0.3]," : "";
    add_within_reach(stage, kind, fmt::format("friction: 0, {} {}", shape, gains));
    const float bearing = kind == "lever" ? 90 : 0;
    stage.input = {.aim = slides ? hub + z_axis * 0.15F : on_rim(stage, bearing), .grab = true};
    stage.play(0.1F);
    stage.input.aim = slides ? stage.input.aim + x_axis * 0.1F : on_rim(stage, bearing + 10);
    stage.play(seconds);
    return slides ? stage.value("it.offset") / 0.1 : stage.value("it.angle") / 10;
}

}  // namespace

TEST_CASE("each gain shapes how a door, a wheel, a lever and a slider follow the hand") {
    for (const std::string kind : {"door", "wheel", "lever", "slider"}) {
        CAPTURE(kind);
        in_both_spaces(
            [&](Stage& stage) {
                CHECK(followed(stage.twin(), kind, "kp: 1", 1) == near(1 - std::exp(-1), 0.03));
                CHECK(followed(stage.twin(), kind, "kp: 2", 1) == near(1 - std::exp(-2), 0.03));
                // The derivative slows it by 1 + kd.
                CHECK(followed(stage.twin(), kind, "kp: 2, kd: 1", 1) == near(1 - std::exp(-1), 0.04));
                // With ki = kp² / 4 the error is (1 - t) exp(-t), which overshoots most at 2 s.
                CHECK(followed(stage.twin(), kind, "kp: 2, ki: 1", 2) == near(1 + std::exp(-2), 0.03));
            },
            {60});
    }
}

TEST_CASE("a servo lags a moving signal by its rate over kp, and ki makes that up") {
    for (const float ki : {0.0F, 4.0F}) {
        in_both_spaces([=](Stage& stage) {
            add_clock(stage, 10);
            stage.add("it", "lever", hub, fmt::format("servo: clock.travel, kp: 4, ki: {}", ki));
            stage.play(6);
            const double lag = stage.value("clock.travel") - stage.value("it.travel");
            CHECK(lag == near(ki > 0 ? 0 : 0.1 / 4, 0.005));
        });
    }
}

TEST_CASE("a motor runs at its speed times its signal, as fast as its cap lets it get there") {
    in_both_spaces([](Stage& stage) {
        stage.add("lever", "lever", {9, 0, 0}, "start: -30");
        stage.add("it", "wheel", hub, "motor: lever.angle, speed: 10, torque: 5, friction: 1");
        stage.play(1);
        CHECK(stage.value("it.speed") == near(-degrees((5 - 1) / wheel_inertia), 3));
        stage.play(1);
        CHECK(stage.value("it.speed") == near(-300, 1));
    });
}

TEST_CASE("a signal opens a latched door") {
    in_both_spaces([](Stage& stage) {
        add_door_ahead(stage, "servo: 0.5, latch: true, speed: 30");
        stage.play(1);
        CHECK(stage.value("it.speed") == near(30, 0.5));
        stage.play(2);
        CHECK(stage.value("it.angle") == near(55, 0.1));
    });
}

TEST_CASE("a hand overpowers a motor or a servo that is weaker, which then carries on") {
    in_both_spaces([](Stage& stage) {
        add_within_reach(stage, "wheel", "motor: 1");
        wind(stage, 0, -90);
        CHECK(stage.value("it.angle") == near(-90, 3));
        stage.input.grab = false;
        stage.play(1);
        CHECK(stage.value("it.speed") == near(90, 0.5));
    });
    for (const float torque : {100.0F, 400.0F}) {
        in_both_spaces([=](Stage& stage) {
            add_within_reach(stage, "wheel", fmt::format("servo: 0, torque: {}", torque));
            wind(stage, 0, 90);
            CHECK(stage.value("it.angle") == near(torque < 800 * 0.4 ? 90 : 0, 1));
            stage.input.grab = false;
            stage.play(2);
            CHECK(stage.value("it.angle") == near(0, 0.1));
        });
    }
}

TEST_CASE("a driven door is stopped by a block, and does not sink in") {
    in_both_spaces(
        [](Stage& stage) {
            stage.add("it", "door", vec3{0},
                      stage.flat()
                          ? "size: [1, 0.1, 1], motor: 1, speed: 400, torque: 600"
                          : "size: [1, 1, 0.1], motor: 1, speed: 400, torque: 600, rotation: [90, 0, 0]");
            stage.slab(-2, 2, 0.6F, 2);
            const double touch = degrees(std::asin(0.6F / std::hypot(1.0F, 0.05F)) - std::atan(0.05F));
            stage.play(1);
            const Swing swing = watch(stage, "it.angle", 1);
            CHECK(swing.low == near(touch, 0.7));
            CHECK(swing.high - swing.low < 0.1);
        },
        {20, 60, 360});
}

TEST_CASE("a closing gate comes to rest on a crate, and on a player who lives") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("it", "gate", {0, 1.5F, 0}, "start: 3");
        stage.add("crate", "crate", {0, 0.4F, 0});
        stage.play(6);  // Box2D is slow to undo the first overlap.
        const Swing swing = watch(stage, "it.offset", 2);
        CHECK(swing.low == near(0.8, 0.02));
        CHECK(swing.high - swing.low < 0.002);
        CHECK(stage.at("crate") == near({0, 0.4F, 0}, 0.02));
    });
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("it", "gate", {0, 1.5F, 0}, "start: 3");
        stage.hero();
        stage.play(3);
        // It may come one step's travel into the stand-in, which is 2 cm smaller than the player.
        CHECK(watch(stage, "it.offset", 2).low == near(1.8, 0.02 + 2 * stage.dt()));
        CHECK(stage.value("hero.deaths") == 0);
        CHECK(stage.at() == near(vec3{0}, 0.05));
        stage.input.move = {1, 0};
        stage.play(3);
        CHECK(stage.value("it.offset") == near(0, 0.005));
    });
}

TEST_CASE("a lever on a moving platform is worked by a hero who rides along") {
    in_both_spaces([](Stage& stage) {
        stage.add("ferry", "platform", {0, -0.5F, 0},
                  "size: [6, 1, 6], path: [[0, 0, 0], [40, 0, 0]], speed: 3");
        stage.add("it", "lever", {0, 0.7F, 0}, "parent: ferry, friction: 60");
        stage.hero(stage.flat() ? vec3{-1.5F, 0, 0} : vec3{0, 0, 1.5F});
        stage.play(1);
        const auto start = static_cast<float>(stage.value("it.angle"));
        for (float time = 0; time < 2; time += stage.dt()) {
            const float angle = radians(glm::mix(start, -30.0F, std::min(time, 1.0F)));
            const vec3 grip{0, 0.8F, stage.flat() ? 0 : 0.05F};
            stage.input = {.aim = stage.at("it") + glm::angleAxis(angle, z_axis) * grip, .grab = true};
            stage.play(stage.dt());
        }
        CHECK(stage.value("it.angle") == near(-30, 1));
        CHECK(stage.at("it") - stage.at("ferry") == near({0, 0.7F, 0}, 0.005));
    });
}

TEST_CASE("a wheel's blocks share its mass, add to its inertia, can be taken hold of, and are drawn on it") {
    in_both_spaces([](Stage& stage) {
        add_within_reach(stage, "seesaw",
                         "size: [1, 0.2, 0.2], limits: [-180, 180], weightless: true, mass: 6");
        stage.add("arm", "block", {0, 0.35F, 0}, "parent: it, size: [0.2, 0.5, 0.2]");
        const BodyState body = stage.sim().world().state(body_of(stage));
        // The plank has 4 kg of it, and the arm 2 kg.
        const float rise = 2 * 0.35F / 6;
        const float inertia =
            4 * (1 + 0.04F) / 12 + 2 * (0.04F + 0.25F) / 12 + 2 * 0.35F * 0.35F - 6 * rise * rise;
        CHECK(1 / body.inverse_mass == near(6, 1e-4));
        CHECK(body.centre_of_mass == near(hub + y_axis * rise, 1e-3));
        CHECK(1 / body.inverse_inertia[2][2] == near(inertia, 0.005));

        wind(stage, 90, 150);
        CHECK(stage.value("it.angle") == near(60, 2));
        DrawList list;
        stage.sim().draw(list, 1);
        const vec3 centre = stage.sim().pose(stage.sim().find("it")).to_world({0, 0.35F, 0});
        CHECK(std::ranges::any_of(
            list.solids, [&](const Solid& solid) { return solid.pose.position == near(centre, 1e-3); }));
    });
}

TEST_CASE("a mechanism goes home with the crate that it is mounted on") {
    in_both_spaces([](Stage& stage) {
        stage.add("raft", "crate", vec3{0}, "size: [2, 0.2, 2], mass: 50");
        stage.add("it", "lever", {0.5F, 0.2F, 0}, "parent: raft, start: 20");
        for (float time = 0; time < 5; time += stage.dt()) {
            stage.play(stage.dt());
            REQUIRE(glm::distance(stage.at("it"), stage.at("raft")) == near(std::hypot(0.5, 0.2), 0.02));
        }
        CHECK(stage.at("raft").y > stage.sim().fall_limit());
    });
}

TEST_CASE("powers that contradict each other, and notches that cannot be, are named") {
    for (const auto& [fields, word] :
         {std::pair{"motor: 1, servo: 0.5", "only one"},
          std::pair{"self_closing: true, servo: 1", "only one"}, std::pair{"notches: 2.5", "whole"},
          std::pair{"notches: 1", "each end"}}) {
        Stage stage{Space::three_d, 60};
        stage.add("it", "door", vec3{0}, fields);
        CHECK(std::string{FileError{validate(stage.level(), stage.kinds())}.what()}.find(word) !=
              std::string::npos);
    }
}
