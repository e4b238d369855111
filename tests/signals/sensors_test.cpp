// Plates, buttons, triggers, lamps and goals.

#include <fulcrum/physics/world.hpp>

#include <stage/stage.hpp>

#include <algorithm>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// A floor, and a plate whose top is at 0.1.
void add_plate(Stage& stage, float min_mass) {
    stage.floor();
    stage.add("plate", "plate", {0, 0.05F, 0}, fmt::format("size: [2, 0.1, 2], min_mass: {}", min_mass));
}

void add_cube(Stage& stage, const char* name, vec3 at, float mass) {
    stage.add(name, "crate", at, fmt::format("size: [0.6, 0.6, 0.6], mass: {}", mass));
}

struct Watch {
    double least = 1e9;
    double most = -1e9;
    int rises = 0;
    int steps_on = 0;
};

/// Plays, and sees what a signal does at every step.
Watch watch(Stage& stage, const char* signal, float seconds) {
    Watch seen;
    for (long left = std::lround(seconds / stage.dt()); left > 0; --left) {
        const bool was_on = stage.value(signal) >= on_threshold;
        stage.play(stage.dt());
        const double value = stage.value(signal);
        seen.least = std::min(seen.least, value);
        seen.most = std::max(seen.most, value);
        seen.rises += value >= on_threshold && !was_on ? 1 : 0;
        seen.steps_on += value >= on_threshold ? 1 : 0;
    }
    return seen;
}

bool glows(Stage& stage) {
    DrawList list;
    stage.sim().draw(list, 1);
    return std::ranges::any_of(list.solids,
                               [](const Solid& solid) { return solid.material.pattern == Pattern::glow; });
}

/// A floor, a hero, and at the hero's eye level a button that faces it.
void add_wall_button(Stage& stage, const std::string& fields) {
    stage.floor();
    stage.hero();
    stage.add("button", "button", {1.5F, 1.6F, 0}, "rotation: [0, 0, 90], " + fields);
    stage.input.aim = {1.45F, 1.6F, 0};
}

}  // namespace

TEST_CASE("a plate reads a stack's mass at every step, awake or asleep") {
    in_both_spaces([](Stage& stage) {
        add_plate(stage, 30);
        add_cube(stage, "a", {0, 0.42F, 0}, 15);
        add_cube(stage, "b", {0.1F, 1.04F, 0}, 10);
        add_cube(stage, "c", {0, 1.66F, 0}, 5);
        CHECK(!glows(stage));
        CHECK(watch(stage, "plate.pressed", 1.5F).rises == 1);
        const Watch load = watch(stage, "plate.load", 4);
        CHECK(load.least == near(30, 0.15));
        CHECK(load.most == near(30, 0.15));
        CHECK(stage.value("plate.pressed") == 1);
        CHECK(glows(stage));

        const auto contact = stage.sim().world().contacts().front();
        CHECK((stage.sim().world().is_asleep(contact.a) || stage.sim().world().is_asleep(contact.b)));
        stage.sim().remove(stage.sim().find("c"));
        stage.play(0.5F);
        CHECK(stage.value("plate.load") == near(25, 0.15));
        CHECK(stage.value("plate.pressed") == 0);
    });
}

TEST_CASE("a light crate does not press a plate by falling on it") {
    in_both_spaces([](Stage& stage) {
        add_plate(stage, 10);
        add_cube(stage, "box", {0, 6, 0}, 9.5F);
        CHECK(watch(stage, "plate.pressed", 2.5F).most == 0);
        CHECK(stage.value("plate.load") == near(9.5, 0.1));
    });
}

TEST_CASE("a plate weighs a character for as long as it stands there") {
    in_both_spaces([](Stage& stage) {
        add_plate(stage, 50);
        stage.hero({-3, 0, 0}, "mass: 64");
        stage.input.move = {1, 0};
        const Watch crossing = watch(stage, "plate.pressed", 1.5F);
        CHECK(crossing.rises == 1);
        CHECK(stage.value("plate.load") == 0);
        stage.input.move = {-1, 0};
        CHECK(watch(stage, "plate.load", 1.5F).most == 64);
    });
}

TEST_CASE("a plate weighs a character through the crate that it stands on") {
    for (const float mass : {1.0F, 10.0F, 100.0F}) {
        CAPTURE(mass);
        in_both_spaces([=](Stage& stage) {
            add_plate(stage, 5);
            add_cube(stage, "box", {0, 0.41F, 0}, mass);
            stage.hero({0.15F, 0.75F, 0});
            stage.play(1.5F);
            const Watch load = watch(stage, "plate.load", 3);
            CHECK(load.least == near(70 + mass, 0.7));
            CHECK(load.most == near(70 + mass, 0.7));
        });
    }
}

TEST_CASE("a plate takes its share of a plank that also rests on something else") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("plate", "plate", {-1, 0.1F, 0}, "size: [0.05, 0.2, 1]");
        stage.add("trestle", "block", {2, 0.1F, 0}, "size: [0.05, 0.2, 1]");
        stage.add("plank", "crate", {0, 0.31F, 0}, "size: [5, 0.2, 0.6], mass: 30");
        stage.play(3);
        CHECK(stage.value("plate.load") == near(30.0 * 2 / 3, 0.4));
    });
}

TEST_CASE("a hand that lifts part of the weight shows on a plate") {
    in_both_spaces([](Stage& stage) {
        constexpr float strength = 300;
        add_plate(stage, 5);
        add_cube(stage, "box", {0, 0.41F, 0}, 100);
        stage.hero({-1.4F, 0, 0}, fmt::format("strength: {}", strength));
        stage.play(0.5F);
        stage.input = {.aim = {0, 0.7F, 0}, .grab = true};
        stage.play(0.1F);
        stage.input.aim.y = 2;
        stage.play(1.5F);
        CHECK(stage.value("plate.load") == near(100 - strength / 9.81, 1));
    });
}

TEST_CASE("a plate weighs what a character on it carries") {
    in_both_spaces([](Stage& stage) {
        add_plate(stage, 5);
        stage.hero({0.5F, 0.1F, 0});
        add_cube(stage, "box", {2, 0.31F, 0}, 12);
        stage.play(0.5F);
        CHECK(stage.value("plate.load") == 70);
        stage.tap(&Input::carry);
        stage.play(1.5F);
        CHECK(stage.value("plate.load") == 70 + 12);
    });
}

TEST_CASE("a plate rides a platform") {
    in_both_spaces([](Stage& stage) {
        stage.add("lift", "platform", {0, -0.25F, 0},
                  "size: [4, 0.5, 4], path: [[0, 0, 0], [0, 20, 0]], speed: 1");
        stage.add("plate", "plate", {0, 0.3F, 0}, "parent: lift");
        add_cube(stage, "box", {0, 0.42F, 0}, 12);
        stage.play(2);
        CHECK(stage.value("plate.load") == near(12, 0.2));
    });
}

TEST_CASE("a momentary button is on while it is grabbed, and clicks once") {
    in_both_spaces([](Stage& stage) {
        add_wall_button(stage, "");
        CHECK(watch(stage, "button.pressed", 0.3F).most == 0);
        stage.input.grab = true;
        CHECK(watch(stage, "button.clicked", 0.2F).steps_on == 1);
        CHECK(watch(stage, "button.pressed", 2).least == 1);
        CHECK(stage.at("button") == near({1.5F, 1.6F, 0}, 0.005));
        stage.input.grab = false;
        CHECK(stage.play_until([&] { return stage.value("button.pressed") == 0; }) < 0.2F);
    });
}

TEST_CASE("a toggling button changes over at each press") {
    in_both_spaces([](Stage& stage) {
        add_wall_button(stage, "mode: toggle");
        for (const double expected : {1, 0, 1}) {
            stage.tap(&Input::grab);
            const Watch after = watch(stage, "button.pressed", 0.5F);
            CHECK(after.least == expected);
            CHECK(after.most == expected);
        }
    });
}

TEST_CASE("a timed button stays on for its time") {
    in_both_spaces([](Stage& stage) {
        add_wall_button(stage, "mode: timed, time: 1.5");
        stage.tap(&Input::grab);
        CHECK(stage.play_until([&] { return stage.value("button.pressed") == 0; }) == near(1.5, stage.dt()));
    });
}

TEST_CASE("a button is pressed by what hits its face, and not its side") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("target", "button", {0, 2, 0}, "rotation: [0, 0, 90], size: [1, 0.2, 1]");
        stage.add("edge_on", "button", {10, 2, 0}, "size: [1, 1, 1]");
        stage.add("ball", "crate", {-1, 2, 0},
                  "shape: ball, size: [0.3, 0.3, 0.3], mass: 1, velocity: [8, 0, 0]");
        stage.add("miss", "crate", {9, 2, 0},
                  "shape: ball, size: [0.3, 0.3, 0.3], mass: 1, velocity: [8, 0, 0]");
        stage.add("side_hits", "counter", vec3{0}, "input: edge_on.pressed");
        CHECK(watch(stage, "target.pressed", 2).rises == 1);
        CHECK(stage.value("target.pressed") == 0);
        CHECK(stage.value("side_hits.count") == 0);
    });
}

TEST_CASE("a button on the floor is held down by a character, and by a sleeping crate") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("trodden", "button", {0, 0.08F, 0});
        stage.add("loaded", "button", {3, 0.08F, 0}, "size: [0.8, 0.16, 0.8]");
        stage.hero({0, 0.3F, 0});
        add_cube(stage, "box", {3, 0.6F, 0}, 10);
        stage.add("both", "and", vec3{0}, "a: trodden.pressed, b: loaded.pressed");
        stage.play(0.5F);
        CHECK(watch(stage, "both.on", 4).least == 1);
    });
}

TEST_CASE("a trigger counts only what it is asked to notice") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.hero();
            stage.add("guard", "walker", {3, 0, 0});
            add_cube(stage, "a", {-2, 0.31F, 0}, 10);
            add_cube(stage, "b", {-4, 0.31F, 0}, 10);
            add_cube(stage, "c", {-6, 0.31F, 0}, 10);
            add_cube(stage, "outside", {-10.2F, 0.31F, 0}, 10);
            const std::array<std::pair<const char*, int>, 4> counts{
                {{"players", 1}, {"characters", 2}, {"crates", 3}, {"anything", 5}}};
            for (const auto& [notices, count] : counts) {
                stage.add(notices, "trigger", {0, 1, 0},
                          fmt::format("size: [20, 3, 4], notices: {}", notices));
            }
            stage.add("named", "trigger", {0, 1, 0}, "size: [20, 3, 4], only: b");
            stage.play(0.2F);
            for (const auto& [notices, count] : counts) {
                CHECK(stage.value(fmt::format("{}.count", notices)) == count);
            }
            CHECK(stage.value("named.count") == 1);
            stage.sim().remove(stage.sim().find("b"));
            stage.play(0.1F);
            CHECK(stage.value("named.inside") == 0);
            CHECK(stage.value("crates.count") == 2);
        },
        {60});
}

TEST_CASE("a thin trigger pulses once for each thing that enters, however fast") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.hero({-9, 0, 0});
        stage.add("shot", "crate", {-3, 3, 0}, "size: [0.2, 0.2, 0.2], velocity: [40, 0, 0]");
        stage.add("line", "trigger", {0, 2, 0}, "size: [0.02, 4, 4], notices: anything");
        stage.input.move = {1, 0};
        CHECK(watch(stage, "line.entered", 2.5F).steps_on == 2);
        CHECK(stage.value("line.inside") == 0);
    });
}

TEST_CASE("a lamp glows while its signal is on") {
    in_both_spaces(
        [](Stage& stage) {
            stage.add("later", "delay", vec3{0}, "input: 1, time: 0.5");
            stage.add("lamp", "lamp", vec3{0}, "input: later.value");
            CHECK(!glows(stage));
            stage.play(0.6F);
            CHECK(glows(stage));
        },
        {60});
}

TEST_CASE("a goal asks for a restart once, after its delay, and only if it is told to") {
    for (const bool restart : {false, true}) {
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.hero();
            stage.add("exit", "goal", {0, 1, 0}, fmt::format("restart: {}, restart_delay: 0.5", restart));
            std::vector<double> times;
            while (stage.sim().time() < 2) {
                stage.play(stage.dt());
                if (std::ranges::count(stage.sim().events(), "restart", &Event::name) > 0) {
                    times.push_back(stage.sim().time());
                }
            }
            REQUIRE(times.size() == (restart ? 1 : 0));
            CHECK((!restart || times.front() == near(0.5 + stage.dt(), 1e-6)));
            CHECK(stage.value("exit.reached") == 1);
        });
    }
}

TEST_CASE("each press of skip goes to the next checkpoint in the file, for a player that may") {
    for (const bool allowed : {false, true}) {
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.hero(vec3{0}, fmt::format("can_skip: {}", allowed));
            stage.add("first", "checkpoint", {0, 1, 0});
            stage.add("second", "checkpoint", {20, 1, 0});
            stage.add("third", "checkpoint", {10, 1, 0});
            for (const float x : {20.0F, 10.0F, 10.0F}) {
                stage.input.skip = false;
                stage.play(0.2F);
                stage.input.skip = true;
                stage.play(0.2F);
                CHECK(stage.at() == near(x_axis * (allowed ? x : 0), 0.02));
            }
            CHECK(stage.value("hero.deaths") == 0);
        });
    }
}
