// Friction, springs, notches and catches: free, in the hand, and under a push.

#include "rig.hpp"

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

std::optional<Event> wait_for_slam(Stage& stage, float seconds) {
    for (float time = 0; time < seconds; time += stage.dt()) {
        stage.play(stage.dt());
        const auto events = stage.sim().events();
        if (const auto slam = std::ranges::find(events, "slammed", &Event::name); slam != events.end()) {
            return *slam;
        }
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("friction stops a spinning wheel in the angle that its energy pays for") {
    in_both_spaces([](Stage& stage) {
        stage.add("it", "wheel", hub, "friction: 2");
        twist(stage, 4 * wheel_inertia);
        stage.play(3);
        CHECK(stage.value("it.angle") == near(degrees(wheel_inertia * 4 * 4 / 2 / 2), 5));
        CHECK(stage.value("it.speed") == near(0, 0.01));
    });
}

TEST_CASE("a hand turns a wheel only if its strength beats the friction, however light the wheel is") {
    for (const float friction : {280.0F, 360.0F}) {
        in_both_spaces([=](Stage& stage) {
            add_within_reach(stage, "wheel", fmt::format("friction: {}, mass: 1", friction));
            wind(stage, 0, 90);
            CHECK(stage.value("it.angle") == near(friction < 800 * 0.4 ? 90 : 0, 1));
        });
    }
}

TEST_CASE("a slider follows the hand to its stop, and stays where it is let go") {
    in_both_spaces([](Stage& stage) {
        add_within_reach(stage, "slider", "start: 0.2");
        const vec3 handle = hub + vec3{0.2F, 0, stage.flat() ? 0 : 0.15F};
        stage.input = {.aim = handle, .grab = true};
        stage.play(0.2F);
        stage.input.aim = handle + x_axis * 1.2F;
        CHECK(watch(stage, "it.offset", 1).high == near(1, 0.003));
        stage.input.aim = handle + x_axis * 0.3F;
        stage.play(1);
        stage.input.grab = false;
        stage.play(1);
        CHECK(stage.at("it") == near(hub + x_axis * 0.5F, 0.01));
    });
}

TEST_CASE("a return spring swings with the period of its stiffness") {
    in_both_spaces(
        [](Stage& stage) {
            stage.add("it", "wheel", hub, "friction: 0, spring: 0.2, damping: 0, start: 60");
            const float quarter = stage.play_until([&] { return stage.value("it.angle") < 0; });
            CHECK(quarter == near(pi / 2 * std::sqrt(wheel_inertia / degrees(0.2F)), 0.02));
            CHECK(watch(stage, "it.angle", 1).low < -50);
        },
        {60, 360});
}

TEST_CASE("a spring of any stiffness brings a lever all the way home against friction, and lets it sleep") {
    for (const float stiffness : {0.5F, 20.0F, 1e4F}) {
        CAPTURE(stiffness);
        in_both_spaces([=](Stage& stage) {
            stage.add("it", "lever", hub, fmt::format("spring: {}, start: 40, rest: 10", stiffness));
            CHECK(watch(stage, "it.angle", 8).low > 9);
            CHECK(stage.value("it.angle") == near(10, 0.1));
            CHECK(stage.sim().world().is_asleep(body_of(stage)));
        });
    }
}

TEST_CASE("a spring gives to a hand, a crate and a character by Hooke's law") {
    in_both_spaces([](Stage& stage) {
        add_within_reach(stage, "wheel", "friction: 0, spring: 8");
        wind(stage, 0, 90);
        stage.play(1);
        CHECK(stage.value("it.angle") == near(800 * 0.4 / 8, 1));
        stage.input.grab = false;
        stage.play(1);
        CHECK(stage.value("it.angle") == near(0, 0.1));
    });
    for (const bool character : {false, true}) {
        in_both_spaces([=](Stage& stage) {
            stage.add("it", "slider", vec3{0},
                      "size: [2, 0.2, 2], slide: [0, -1, 0], friction: 0, spring: 2000, mass: 30");
            if (character) {
                stage.hero({0, 0.1F, 0});
            } else {
                stage.add("load", "crate", {0, 0.5F, 0}, "mass: 70");
            }
            stage.play(5);
            CHECK(stage.value("it.offset") == near(70 * g / 2000, 0.01));
        });
    }
}

TEST_CASE("a wheel settles in the nearest notch, and leaves it only for more than the notch holds") {
    in_both_spaces([](Stage& stage) {
        add_within_reach(stage, "wheel", "limits: [-20, 160], notches: 4, start: 5");
        stage.play(1);
        CHECK(stage.value("it.angle") == near(-20, 0.3));
        wind(stage, -20, 80);
        CHECK(stage.value("it.angle") == near(80, 1));
        stage.input.grab = false;
        stage.play(1);
        CHECK(stage.value("it.angle") == near(100, 0.3));
    });
    in_both_spaces([](Stage& stage) {
        add_within_reach(stage, "wheel", "notches: 8, notch_hold: 400");
        wind(stage, 0, 90);
        CHECK(stage.value("it.angle") == near(0, 1));
    });
    for (const float mass : {9.0F, 11.0F}) {
        in_both_spaces([=](Stage& stage) {
            stage.add(
                "it", "slider", vec3{0},
                "size: [2, 0.2, 2], slide: [0, -1, 0], friction: 0, notches: 3, notch_hold: 98, mass: 20");
            stage.add("load", "crate", {0, 0.5F, 0}, fmt::format("mass: {}", mass));
            stage.play(5);
            CHECK(stage.value("it.offset") == near(mass * g < 98 ? 0 : 1, 0.005));
        });
    }
}

TEST_CASE("a ratchet holds against its spring and the hand, until it is released") {
    for (const float way : {1.0F, -1.0F}) {
        in_both_spaces([=](Stage& stage) {
            add_clock(stage, 12);
            add_within_reach(stage, "wheel",
                             fmt::format("spring: 0.5, release: clock.travel, ratchet: {}",
                                         way > 0 ? "forward" : "backward"));
            wind(stage, 0, way * 120);
            wind(stage, way * 120, way * 30);
            CHECK(stage.value("it.angle") == near(way * 120, 2));
            stage.input.grab = false;
            const Swing held = watch(stage, "it.angle", 1.5F);
            CHECK(held.high - held.low < 0.3);
            stage.play(4);
            CHECK(stage.value("it.angle") == near(0, 0.2));
        });
    }
}

TEST_CASE("a ratchet with notches falls back to the last of them") {
    in_both_spaces([](Stage& stage) {
        add_within_reach(stage, "wheel", "ratchet: forward, notches: 8, notch_hold: 0, spring: 0.5");
        wind(stage, 0, 125);
        stage.input.grab = false;
        stage.play(2);
        CHECK(stage.value("it.angle") == near(90, 0.3));
    });
}

TEST_CASE("a lock holds a wheel where the signal finds it, against the hand and a blow") {
    in_both_spaces([](Stage& stage) {
        add_clock(stage, 4);
        add_within_reach(stage, "wheel", "lock: clock.travel");
        wind(stage, 0, 60);
        stage.play(0.2F);
        wind(stage, 60, 150);
        twist(stage, -50);
        const Swing swing = watch(stage, "it.angle", 1);
        CHECK(swing.low == near(60, 1));
        CHECK(swing.high == near(60, 1));
    });
}

TEST_CASE("a character walks a door open, and a closer shuts it again and latches it") {
    in_both_spaces([](Stage& stage) {
        add_door_ahead(stage, "self_closing: true, latch: true, start: 10, speed: 20");
        stage.hero({1.5F, 0, 0});
        stage.input.move = {1, 0};
        CHECK(watch(stage, "it.angle", 3).high > 45);
        CHECK(stage.at().x > 5);
        stage.play_until([&] { return stage.value("it.latched") > 0; });
        stage.play(0.1F);
        CHECK(stage.value("it.angle") == near(0, 0.2));
    });
}

TEST_CASE("a character cannot walk through a door that is latched, locked, ratcheted or too stiff") {
    for (const char* fields : {"latch: true", "lock: true", "ratchet: backward", "friction: 5000"}) {
        CAPTURE(std::string{fields});
        in_both_spaces([=](Stage& stage) {
            add_door_ahead(stage, fields);
            stage.hero();
            stage.input.move = {1, 0};
            CHECK(watch(stage, "it.angle", 3).high < 1);
            CHECK(stage.at().x < 2);
        });
    }
}

TEST_CASE("a hand lifts a latch, unless it is locked") {
    for (const bool locked : {false, true}) {
        in_both_spaces([=](Stage& stage) {
            add_within_reach(stage, "wheel", fmt::format("latch: true, lock: {}", locked));
            wind(stage, 0, 60);
            CHECK(stage.value("it.angle") == near(locked ? 0 : 60, 1));
            CHECK(stage.value("it.latched") == (locked ? 1 : 0));
        });
    }
}

TEST_CASE("what is thrown at its stop or its latch slams once, with the speed that it had") {
    for (const char* fields : {"limits: [0, 90]", "latch: true"}) {
        in_both_spaces([=](Stage& stage) {
            stage.add("it", "wheel", hub, fmt::format("friction: 0, start: 80, {}", fields));
            twist(stage, -5 * wheel_inertia);
            const std::optional<Event> slam = wait_for_slam(stage, 1);
            REQUIRE(slam);
            CHECK(slam->strength == near(5, 0.1));
            CHECK(stage.value("it.slammed") == 1);
            CHECK_FALSE(wait_for_slam(stage, 1));
            CHECK(stage.value("it.angle") == near(0, 0.3));
        });
    }
}

TEST_CASE("a hand slams a wheel with a jerk, and not by easing it to its stop") {
    in_both_spaces([](Stage& stage) {
        add_within_reach(stage, "wheel", "limits: [-20, 20]");
        stage.input = {.aim = on_rim(stage, 0), .grab = true};
        for (float angle = 0; angle < 25; angle += 15 * stage.dt()) {
            stage.input.aim = on_rim(stage, angle);
            REQUIRE_FALSE(wait_for_slam(stage, stage.dt()));
        }
        stage.input.aim = on_rim(stage, -100);
        CHECK(wait_for_slam(stage, 1));
    });
}

TEST_CASE("a limit holds within a degree when a heavy crate lands on the arm, whatever the turns") {
    for (const float low : {0.0F, 720.0F}) {
        in_both_spaces(
            [=](Stage& stage) {
                stage.add("it", "door", vec3{0},
                          fmt::format("size: [2, {}], rotation: [{}, 0, 0], limits: [{}, {}]",
                                      stage.flat() ? "0.2, 2" : "2, 0.2", stage.flat() ? 0 : 90, low,
                                      low + 90));
                stage.add("load", "crate", {1.4F, 1.5F, 0}, "mass: 500");
                CHECK(watch(stage, "it.angle", 4).low > low - 1);
                CHECK(stage.at("load") == near({1.4F, 0.5F, 0}, 0.1));
            },
            {20, 60, 360});
    }
}
