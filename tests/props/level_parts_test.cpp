// Platforms, pads, hazards, checkpoints, goals and walkers.

#include <fulcrum/character/touch.hpp>
#include <fulcrum/props/route.hpp>

#include <stage/stage.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

TEST_CASE("a route goes there and back at its speed") {
    const Route route{{.points = {{0, 0, 0}, {3, 0, 0}, {3, 0, 0}, {3, 1, 0}}, .speed = 2}};
    CHECK(route.at(1).offset == near({2, 0, 0}, 1e-5));
    CHECK(route.at(2).travel == near(1, 1e-5));
    CHECK(route.at(2.25).offset == near({3, 0.5F, 0}, 1e-5));
    CHECK(route.at(4003).offset == near({2, 0, 0}, 1e-5));
}

TEST_CASE("a route waits at each point, eases between them, and can loop") {
    const Route waiting{{.points = {{0, 0, 0}, {4, 0, 0}}, .speed = 2, .wait = 1, .eased = true}};
    CHECK(waiting.at(0.5).offset.x == near(2 - 2 * std::cos(pi / 4), 1e-5));
    CHECK(waiting.at(2.9).offset.x == near(4, 1e-5));
    CHECK(waiting.at(4).offset.x == near(2, 1e-5));
    CHECK(waiting.at(5.5).offset.x == near(0, 1e-5));

    const Route loop{{.points = {{0, 0, 0}, {4, 0, 0}, {4, 3, 0}}, .speed = 1, .loops = true}};
    CHECK(loop.at(9.5).offset == near({2, 1.5F, 0}, 1e-5));
    CHECK(loop.at(13).offset == near({1, 0, 0}, 1e-5));
}

TEST_CASE("a route with nowhere to go stays at its first point") {
    CHECK(Route{{}}.at(3).offset == vec3{0});
    CHECK(Route{{.points = {{1, 2, 0}, {1, 2, 0}}}}.at(3).offset == vec3{1, 2, 0});
    CHECK(Route{{.points = {{1, 2, 0}, {5, 2, 0}}, .speed = 0}}.at(3).offset == vec3{1, 2, 0});
}

TEST_CASE("a platform's path is in the world's axes, and it runs only while its input is on") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("deck", "platform", {0, 9, 0},
                  "rotation: [0, 0, 90], path: [[0, 0, 0], [8, 0, 0]], run: exit.reached");
        stage.add("exit", "goal", {2, 1, 0});
        stage.hero();
        stage.play(1);
        CHECK(stage.at("deck") == vec3{0, 9, 0});
        stage.input.move = {1, 0};
        stage.play_until([&] { return stage.value("exit.reached") > 0; });
        stage.play(1);
        CHECK(stage.at("deck") == near({2, 9, 0}, 1e-4));
        CHECK(stage.value("deck.travel") == near(0.25, 1e-5));
    });
}

TEST_CASE("a pad throws a character and a crate to its height") {
    in_both_spaces([](Stage& stage) {
        stage.add("pad", "bounce_pad", {0, -0.1F, 0}, "size: [8, 0.2, 4], height: 5");
        stage.add("box", "crate", {2, 1, 0});
        stage.hero({0, 1, 0});
        float crate_top = 0;
        float hero_top = 0;
        stage.play_until([&] {
            crate_top = std::max(crate_top, stage.at("box").y - 0.4F);
            hero_top = std::max(hero_top, stage.at().y - skin);
            return stage.sim().time() > 2;
        });
        CHECK(hero_top == near(5, 0.01));
        CHECK(crate_top == near(5, 0.05 + 10 * stage.dt()));
    });
}

TEST_CASE("a tilted pad's speed is kept through the flight") {
    in_both_spaces([](Stage& stage) {
        stage.add("pad", "bounce_pad", vec3{0}, "rotation: [0, 0, -50], height: 6");
        stage.hero({0.2F, 1, 0}, "apex_gravity: 1, integrator: verlet");
        stage.play(0.7F);
        const double speed = std::sqrt(2 * (2 * 1.25 / (0.35 * 0.35)) * 6);
        CHECK(stage.velocity().x == near(speed * std::sin(radians(50)), 0.001));
    });
}

TEST_CASE("a goal and a hazard notice even the fastest player") {
    in_both_spaces([](Stage& stage) {
        stage.add("exit", "goal", {20.3F, 0, 0}, "size: [0.05, 9, 9]");
        stage.add("spikes", "hazard", {40.3F, 0, 0}, "size: [0.05, 9, 9]");
        stage.hero(vec3{0}, "velocity: [900, 0, 0]");
        stage.play(0.2F);
        CHECK(stage.value("exit.reached") == 1);
        CHECK(stage.value("hero.deaths") == 1);
        CHECK(stage.at().x == 0);
    });
}

TEST_CASE("a hazard that is switched off is harmless") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("spikes", "hazard", {0, 0.2F, 0}, "run: false");
        stage.hero();
        stage.play(0.5F);
        CHECK(stage.value("hero.deaths") == 0);
    });
}

TEST_CASE("a death returns to the last checkpoint, and resets only what that names") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("first", "checkpoint", {2, 1, 0});
        stage.add("second", "checkpoint", {5, 1, 0}, "resets: [named, deck, gate]");
        stage.add("spikes", "hazard", {9, 0.2F, 0});
        stage.add("named", "crate", {-5, 6, 0});
        stage.add("other", "crate", {-8, 6, 0});
        stage.add("deck", "platform", {0, 9, 0}, "path: [[0, 0, 0], [20, 0, 0]]");
        stage.add("gate", "gate", {-15, 1.5F, 0}, "open: first.active");
        stage.hero();
        stage.input.move = {1, 0};
        stage.play_until([&] { return stage.value("hero.deaths") > 0; });
        CHECK(stage.at() == near({5, 0, 0}, 1e-5));
        CHECK(stage.value("first.active") == 0);
        CHECK(stage.value("second.active") == 1);
        CHECK(stage.at("named") == near({-5, 6, 0}, 1e-5));
        CHECK(stage.at("other").y < 1);
        CHECK(stage.at("deck") == near({0, 9, 0}, 1e-5));
        CHECK(stage.value("gate.travel") == 0);
    });
}

TEST_CASE("the fall limit lies under the lowest that anything goes") {
    in_both_spaces([](Stage& stage) {
        stage.add("deck", "platform", {9, 0, 0}, "size: [2, 2, 2], path: [[0, 0, 0], [0, -30, 0]]");
        stage.hero();
        CHECK(stage.sim().fall_limit() == near(-31 - 15, 1e-4));
        const Stage::Take fall = stage.play(3);
        CHECK(extent(fall.path).low.y == near(-46, 25 * stage.dt()));
        CHECK(stage.value("hero.deaths") == 1);
    });
}

TEST_CASE("a crate that is lost in a pit or a hazard comes back, unless it is told not to") {
    in_both_spaces([](Stage& stage) {
        stage.add("lava", "hazard", {10, -2, 0});
        stage.add("fallen", "crate", vec3{0});
        stage.add("burnt", "crate", {10, 0, 0});
        stage.add("lost", "crate", {5, 0, 0}, "respawn: false");
        stage.play_until([&] { return stage.at("burnt").y < -1; });
        stage.play_until([&] { return stage.at("burnt").y == 0; }, 0.2F);
        stage.play_until([&] { return stage.at("fallen").y == 0; }, 2);
        CHECK(stage.velocity("fallen") == vec3{0});
        CHECK(!stage.sim().try_find("lost"));
    });
}

TEST_CASE("a walker patrols between a wall and a ledge, over a step") {
    in_both_spaces([](Stage& stage) {
        stage.floor(-4, 6);
        stage.slab(-5, -4, 0, 3);
        stage.slab(1, 2, 0, 0.2F);
        stage.add("guard", "walker", vec3{0}, "speed: 4");
        std::vector<vec3> path;
        stage.play_until([&] {
            path.push_back(stage.at("guard"));
            return stage.sim().time() > 9;
        });
        const Aabb patrol = extent(path);
        CHECK(patrol.low == near({-4 + 0.35F + skin, 0, 0}, 0.002));
        CHECK(patrol.high.x == near(5.65, 0.3));
        CHECK(patrol.high.y == near(0.2 + skin, 0.002));
    });
}

TEST_CASE("a walker keeps within its range") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("guard", "walker", vec3{0}, "range: 2");
        std::vector<vec3> path;
        stage.play_until([&] {
            path.push_back(stage.at("guard"));
            return stage.sim().time() > 9;
        });
        CHECK(extent(path).low.x == near(-2, 0.15));
        CHECK(extent(path).high.x == near(2, 0.15));
    });
}

TEST_CASE("a walker's touch kills only if it is deadly") {
    for (const bool deadly : {false, true}) {
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.add("guard", "walker", {-2, 0, 0}, fmt::format("deadly: {}", deadly));
            stage.hero();
            stage.play(2);
            CHECK((stage.value("hero.deaths") > 0) == deadly);
        });
    }
}
