// A character among things that move.

#include <fulcrum/character/touch.hpp>
#include <fulcrum/props/actor.hpp>

#include <stage/stage.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// How far the hero strays across the top of an entity, without ever leaving the ground.
float drift_on(Stage& stage, std::string_view entity, float seconds) {
    std::vector<vec3> places;
    for (auto left = std::lround(seconds / stage.dt()); left > 0; --left) {
        REQUIRE(stage.play(stage.dt()).airborne_steps == 0);
        places.push_back(horizontal(stage.sim().pose(stage.sim().find(entity)).to_local(stage.at())));
    }
    return wander(places);
}

}  // namespace

TEST_CASE("a rider stays put on a platform through its reversals, one-way or not") {
    for (const char* far_end : {"[5, 0, 0]", "[0, 5, 0]", "[4, -3, 0]"}) {
        for (const bool one_way : {false, true}) {
            CAPTURE(far_end);
            CAPTURE(one_way);
            in_both_spaces([=](Stage& stage) {
                stage.add("deck", "platform", {0, -0.2F, 0},
                          fmt::format("path: [[0, 0, 0], {}], speed: 9, one_way: {}", far_end, one_way));
                stage.hero();
                stage.play(0.1F);
                CHECK(drift_on(stage, "deck", 2.5F) < 0.001F);
            });
        }
    }
}

TEST_CASE("a rider goes round with a turntable, and turns with it") {
    in_3d([](Stage& stage) {
        stage.add("deck", "platform", {0, -0.2F, 0}, "size: [12, 0.4, 12], spin: 90");
        stage.hero({4, 0, 0});
        stage.play(0.1F);
        CHECK(drift_on(stage, "deck", 4.9F) < 0.002F);
        CHECK(stage.sim().view_of(stage.sim().find("hero"), 1).facing == near(-z_axis, 0.01));
    });
}

TEST_CASE("a rider keeps its place on a platform that tilts") {
    in_both_spaces([](Stage& stage) {
        stage.add("deck", "platform", {0, -0.2F, 0}, "size: [8, 0.4, 3], rock: 25, rock_time: 2");
        stage.hero({2.5F, 0, 0});
        stage.play(0.1F);
        CHECK(drift_on(stage, "deck", 6) < 0.02F);
    });
}

TEST_CASE("a jump from a platform lands on the same spot") {
    in_both_spaces([](Stage& stage) {
        stage.add("deck", "platform", {0, -0.2F, 0}, "path: [[0, 0, 0], [90, 0, 0]], speed: 12");
        stage.hero();
        stage.play(0.5F);
        const vec3 before = stage.at() - stage.at("deck");
        stage.input.jump = true;
        CHECK(stage.play(1).top() - skin == near(1.25, 0.01));
        CHECK(stage.at() - stage.at("deck") == near(before, 0.002));
    });
}

TEST_CASE("a rising lift adds its speed to a jump, and a sinking one takes none") {
    for (const float speed : {3.0F, -3.0F}) {
        CAPTURE(speed);
        in_both_spaces([=](Stage& stage) {
            stage.add("deck", "platform", {0, -0.2F, 0},
                      fmt::format("path: [[0, 0, 0], [0, {}, 0]], speed: 3", speed * 9));
            stage.hero(vec3{0}, "apex_gravity: 1");
            stage.play(0.5F);
            stage.input.jump = true;
            const Stage::Take jump = stage.play(0.55F);
            const double takeoff = 2 * 1.25 / 0.35;
            const double boost = (takeoff + std::max(speed, 0.0F)) / takeoff;
            CHECK(jump.top() - jump.path.front().y == near(1.25 * boost * boost, 0.015));
        });
    }
}

TEST_CASE("a one-way platform that rises fast catches a faller, and passes one who is beside it") {
    in_both_spaces([](Stage& stage) {
        stage.add("deck", "platform", {0, -8, 0},
                  "size: [3, 0.1, 3], path: [[0, 0, 0], [0, 60, 0]], speed: 25, one_way: true");
        stage.hero();
        stage.play(1);
        CHECK(stage.at().y - stage.at("deck").y == near(0.05 + skin, 0.002));
    });
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("deck", "platform", {-4, 1, 0}, "path: [[0, 0, 0], [9, 0, 0]], speed: 4, one_way: true");
        stage.hero();
        stage.play(0.1F);
        CHECK(wander(stage.play(2).path) < 1e-4F);
    });
}

TEST_CASE("a moving wall pushes, however thin and fast") {
    for (const float speed : {3.0F, 60.0F}) {
        CAPTURE(speed);
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.add("wall", "platform", {-2.3F, 1.5F, 0},
                      fmt::format("size: [0.05, 3, 4], path: [[0, 0, 0], [40, 0, 0]], speed: {}", speed));
            stage.hero();
            stage.play(12 / speed);
            CHECK(stage.at().x - stage.at("wall").x == near(0.025 + hero_radius + skin, 0.002));
            CHECK(stage.value("hero.deaths") == 0);
        });
    }
}

TEST_CASE("a wall scrapes a rider off a platform") {
    in_both_spaces([](Stage& stage) {
        stage.floor(-60, 60, -2);
        stage.slab(2, 3, 0.3F, 4);
        stage.add("deck", "platform", {0, -0.2F, 0}, "path: [[0, 0, 0], [20, 0, 0]], speed: 4");
        stage.hero();
        stage.play(2);
        CHECK(stage.at().y == near(-2 + skin, 0.002));
        CHECK(stage.value("hero.deaths") == 0);
    });
}

TEST_CASE("a press, a wall and a lift each crush, and push nobody into the ground") {
    struct Crusher {
        vec3 at;
        const char* fields;
    };
    for (const Crusher crusher : {Crusher{{0, 2.4F, 0}, "path: [[0, 0, 0], [0, -2, 0]]"},
                                  Crusher{{0, -0.2F, 0}, "path: [[0, 0, 0], [0, 3, 0]]"},
                                  Crusher{{-1, 1, 0}, "size: [0.5, 2, 3], path: [[0, 0, 0], [3, 0, 0]]"}}) {
        CAPTURE(crusher.fields);
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.slab(-5, 5, 2.7F, 3);
            stage.slab(1.6F, 2, 0, 3);
            stage.add("press", "platform", crusher.at, crusher.fields);
            stage.hero();
            stage.play_until([&] { return stage.value("hero.deaths") > 0; }, 1.1F);
            CHECK(stage.sim().events().back().name == "died");
        });
    }
}

TEST_CASE("a press crushes one who stands on a crate") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("box", "crate", {0, 0.4F, 0}, "size: [2, 0.8, 2]");
        stage.add("press", "platform", {0, 3.21F, 0}, "path: [[0, 0, 0], [0, -2, 0]], speed: 1");
        stage.hero({0, 0.8F, 0});
        CHECK(stage.play_until([&] { return stage.value("hero.deaths") > 0; }, 1) ==
              near(0.4 + hero_radius / 4, 0.05));
    });
}

TEST_CASE("a wall pushes a character and the crate beyond it, and crushes only at a dead end") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.slab(12, 13, 0, 4);
        stage.add("wall", "platform", {-1, 1.5F, 0},
                  "size: [1, 3, 4], path: [[0, 0, 0], [20, 0, 0]], speed: 4");
        stage.add("box", "crate", {2, 0.5F, 0}, "size: [2, 1, 3], mass: 30");
        stage.hero();
        const double jam_time = (12 - 2 - 2 * hero_radius + 0.5) / 4;
        CHECK(stage.play_until([&] { return stage.value("hero.deaths") > 0; }, 4) ==
              near(jam_time + 0.05, 0.08));
    });
}

TEST_CASE("a weight dropped on a seesaw throws the one at its other end") {
    in_both_spaces([](Stage& stage) {
        stage.add("plank", "seesaw", {0, 0, 0}, "start: -20");
        stage.add("weight", "crate", {-2.3F, 9, 0}, "mass: 600");
        stage.hero({2.5F, -0.75F, 0});
        CHECK(stage.play(2.5F).top() > 2);
    });
}

TEST_CASE("a crate is pushed if its friction is within the strength, and not otherwise") {
    // With a friction of 0.5, 800 N slides 163 kg.
    for (const float mass : {0.1F, 10.0F, 140.0F, 190.0F}) {
        CAPTURE(mass);
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.add("box", "crate", {1.2F, 0.4F, 0}, fmt::format("size: [1.2, 0.8, 1.2], mass: {}", mass));
            stage.hero();
            stage.input.move = {1, 0};
            stage.play(2);
            const double moved = stage.at("box").x - 1.2;
            const double acceleration = std::max(800 / mass - 0.5 * 9.81, 0.0);
            if (mass < 100) {
                CHECK(moved == near(11, 1));
            } else {
                CHECK(moved == near(acceleration * 1.9 * 1.9 / 2, 0.02 + acceleration * 0.25));
            }
            CHECK(stage.at("box").y == near(0.4, 0.02));
        });
    }
}

TEST_CASE("a slow walk pushes through a flap that hangs from overhead") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("flap", "lever", {2, 2.4F, 0},
                  "length: 2.2, rotation: [0, 0, 180], limits: [0, 120], self_closing: true, ignores: []");
        stage.hero();
        stage.input.move = {0.4F, 0};
        stage.play(3.5F);
        CHECK(stage.at().x > 6);
    });
}

TEST_CASE("neither a run nor a fall drives a light crate through a thin wall or floor") {
    for (const float mass : {0.01F, 0.2F, 5.0F}) {
        CAPTURE(mass);
        const std::string crate = fmt::format("size: [0.4, 0.4, 2], mass: {}", mass);
        in_both_spaces([&](Stage& stage) {
            stage.floor();
            stage.slab(4, 4.05F, 0, 3);
            stage.add("box", "crate", {1.5F, 0.2F, 0}, crate);
            stage.hero(vec3{0}, "run_speed: 10");
            stage.input.move = {1, 0};
            stage.play(1.5F);
            CHECK(stage.at("box").x < 3.81F);
        });
        in_both_spaces([&](Stage& stage) {
            stage.slab(-9, 9, -0.05F, 0);
            stage.add("box", "crate", {0, 0.2F, 0}, crate);
            stage.hero({0, 10, 0});
            stage.play(1.5F);
            CHECK(stage.at("box") == near({0, 0.2F, 0}, 0.02));
        });
    }
}

TEST_CASE("a light crate is stood on, and neither shakes nor shoots away") {
    for (const float mass : {0.1F, 2.0F}) {
        CAPTURE(mass);
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.add("box", "crate", {0, 0.4F, 0}, fmt::format("size: [1, 0.8, 1], mass: {}", mass));
            stage.hero({0.35F, 2, 0});
            stage.play(2);
            CHECK(wander(stage.play(2).path) < 0.002F);
            CHECK(stage.at("box") == near({0, 0.4F, 0}, 0.02));
            CHECK(stage.grounded());
        });
    }
}

TEST_CASE("a seesaw tips under a character as its moments say") {
    in_both_spaces([](Stage& stage) {
        stage.add("plank", "seesaw", {0, -0.1F, 0}, "size: [6, 0.2, 2], mass: 120, friction: 0");
        stage.hero({2, 0, 0});
        CHECK(stage.play(0.3F).airborne_steps == 0);
        const double acceleration = 70 * 9.81 * 2 / (120 * 6.0 * 6 / 12 + 70 * 2 * 2);
        const double tilt = degrees(static_cast<float>(acceleration * 0.3 * 0.3 / 2));
        CHECK(stage.value("plank.angle") == near(-tilt, 0.2 * tilt));
        CHECK(stage.play(2).airborne_steps == 0);
        CHECK(stage.value("plank.angle") == near(-20, 1));
        CHECK(wander(stage.play(1).path) < 0.002F);
    });
}

TEST_CASE("a body that hits a character shares its momentum") {
    for (const float mass : {2.0F, 70.0F, 700.0F}) {
        CAPTURE(mass);
        in_both_spaces([=](Stage& stage) {
            stage.floor(-60, 60, 0, "friction: 0");
            stage.add("box", "crate", {-2, 0.6F, 0},
                      fmt::format("size: [1.2, 1.2, 1.2], mass: {}, velocity: [8, 0, 0]", mass));
            stage.hero(vec3{0}, "brake_time: 10");
            stage.play(0.5F);
            const double shared = 8 * mass / (mass + 70);
            CHECK(stage.velocity().x == near(shared, 0.03 + 0.05 * shared));
            CHECK(stage.at().x - stage.at("box").x > 0.6F + hero_radius - 0.04F);
        });
    }
}

TEST_CASE("a character slows a heavy body with no more than its strength") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("sledge", "crate", {-1, 0.6F, 0},
                  "size: [1.2, 1.2, 1.2], mass: 330, friction: 0, velocity: [6, 0, 0]");
        stage.hero();
        stage.play(1);
        CHECK(stage.velocity("sledge").x == near((330 * 6 - 800.0) / (330 + 70), 0.15));
    });
}

TEST_CASE("the velocity that is reported against a body is the one that is made") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("box", "crate", {1, 0.4F, 0}, "mass: 5");
        stage.slab(2, 3, 0, 2);
        stage.add("wall", "platform", {-9, 1, 0}, "size: [1, 2, 3], path: [[0, 0, 0], [-9, 0, 0]]");
        stage.add("friend", "player", {-10, 0, 0});
        stage.hero();
        stage.input.move = {1, 0};
        stage.play(1.5F);
        CHECK(stage.velocity() == near(vec3{0}, 0.05));
        CHECK(stage.velocity("friend") == near({-2, 0, 0}, 0.01));
    });
}

TEST_CASE("a crate rests on a head, and a boulder crushes it") {
    for (const float mass : {20.0F, 3000.0F}) {
        CAPTURE(mass);
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.add("box", "crate", {0, 6, 0}, fmt::format("size: [1.5, 0.5, 1.5], mass: {}", mass));
            stage.hero();
            stage.play(1.2F);
            CHECK((stage.value("hero.deaths") > 0) == (mass > 1000));
            if (mass < 1000) {
                CHECK(stage.at("box").y == near(1.8 + 0.25, 0.06));
                CHECK(stage.at() == near({0, skin, 0}, 0.002));
            }
        });
    }
}

TEST_CASE("characters block each other, and one can ride on another") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("friend", "player", {2, 0, 0});
        stage.add("rider", "player", {2, 2, 0});
        stage.hero();
        stage.input.move = {1, 0};
        stage.play(1);
        CHECK(stage.at().x == near(2 - 2 * hero_radius - skin, 0.002));
        CHECK(stage.at("friend").x == near(2, 1e-4));

        stage.input.move = {0, 0};
        stage.sim().set_input(stage.sim().find("friend"), {.move = {1, 0}});
        stage.play(1);
        CHECK(stage.at("friend").x > 7);
        CHECK(stage.at("rider") == near(stage.at("friend") + y_axis * (1.8F + skin), 0.002));
    });
}

TEST_CASE("characters that start in one place part") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("friend", "player", vec3{0});
        stage.hero();
        stage.play(0.5F);
        CHECK(glm::distance(stage.at(), stage.at("friend")) == near(2 * hero_radius + skin, 0.002));
        CHECK(stage.value("hero.deaths") + stage.value("friend.deaths") == 0);
    });
}

TEST_CASE("a character reports its ground and what it runs into") {
    in_both_spaces([](Stage& stage) {
        stage.add("ground", "block", {0, -0.5F, 0}, "size: [20, 1, 8]");
        stage.add("wall", "block", {2, 2, 0}, "size: [1, 4, 8]");
        stage.hero();
        stage.input.move = {1, 0};
        stage.play(1);
        const Actor& hero = *stage.sim().prop_as<Actor>(stage.sim().find("hero"));
        const auto ground = hero.touch_with(stage.sim().find("ground"));
        const auto wall = hero.touch_with(stage.sim().find("wall"));
        REQUIRE((ground && wall));
        CHECK(ground->point == near({1.5F - hero_radius - skin, 0, 0}, 0.001));
        CHECK(ground->normal == near(y_axis, 1e-5));
        CHECK(wall->point.x == near(1.5, 1e-4));
        CHECK(wall->normal == near(-x_axis, 1e-5));
    });
}
