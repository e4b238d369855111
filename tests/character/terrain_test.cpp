// The mover on ground that stands still.

#include "still.hpp"

#include <fulcrum/character/touch.hpp>

#include <stage/stage.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// A flat grid of metre squares, two triangles each.
std::string grid_mesh(int side) {
    std::string points;
    std::string triangles;
    for (int index = 0; index < side * side; ++index) {
        const int row = index / side;
        points += fmt::format("[{}, 0, {}],", row - 2, index % side - 2);
        if (row < side - 1 && index % side < side - 1) {
            triangles += fmt::format("[{0}, {1}, {2}], [{1}, {3}, {2}],", index, index + 1, index + side,
                                     index + side + 1);
        }
    }
    return fmt::format("shape: mesh, points: [{}], triangles: [{}]", points, triangles);
}

void check_smooth_run(Stage& stage, vec2 move) {
    stage.input.move = move;
    stage.play(0.3F);
    const Stage::Take run = stage.play(2);
    CHECK(run.airborne_steps == 0);
    CHECK(run.slowest() > 5.98F);
    CHECK(run.travel() == near(vec3{move.x, 0, move.y} * 12.0F, 0.01));
    CHECK(extent(run.path).size().y < still);
}

}  // namespace

TEST_CASE("standing banks no gravity") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.hero({0, 2, 0});
        stage.play(1);
        CHECK(wander(stage.play(2).path) < still);
        CHECK(stage.at().y == near(skin, still));
        CHECK(stage.velocity() == vec3{0});
    });
}

TEST_CASE("the seams of a floor are not felt") {
    in_both_spaces([](Stage& stage) {
        for (int index = -2; index < 32; ++index) {
            const float left = 0.5F * static_cast<float>(index);
            stage.add(fmt::format("tile{}", index + 2), "block", {left, -0.25F, 0},
                      index % 2 == 0 ? "size: [0.5, 0.5, 2]"
                                     : "shape: polygon, points: [[-0.25, 0.25], [0, -0.25], [0.25, 0.25]]");
        }
        stage.hero();
        check_smooth_run(stage, {1, 0});
    });
}

TEST_CASE("the edges of a mesh are not felt") {
    in_3d([](Stage& stage) {
        stage.add("ground", "block", vec3{0}, grid_mesh(16));
        stage.hero();
        check_smooth_run(stage, {0.6F, 0.8F});
    });
}

TEST_CASE("a run is as smooth five kilometres from the origin") {
    in_both_spaces(
        [](Stage& stage) {
            for (int index = 0; index < 20; ++index) {
                stage.floor(5000 + static_cast<float>(index), 5001 + static_cast<float>(index));
            }
            stage.hero({5001, 0, 0});
            stage.input.move = {1, 0};
            stage.play(0.3F);
            const Stage::Take run = stage.play(2);
            CHECK(run.airborne_steps == 0);
            CHECK(run.slowest() > 5.95F);
        },
        {60});
}

TEST_CASE("the seams of a wall neither slow a jump nor hold a fall") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        for (int index = 0; index < 16; ++index) {
            stage.slab(0.5F, 1, 0.25F * static_cast<float>(index), 0.25F * static_cast<float>(index + 1));
        }
        stage.hero();
        stage.input.move = {1, 0};
        stage.play(0.5F);
        stage.input.jump = true;
        CHECK(stage.play(0.4F).top() == near(1.25 + skin, 0.01));
        stage.play_until([&] { return stage.grounded(); }, 0.4F);
        CHECK(stage.at() == near({0.5F - hero_radius - skin, skin, 0}, 0.001));
    });
}

TEST_CASE("a walk slides along a wall of many blocks at the speed that is left to it") {
    in_3d([](Stage& stage) {
        stage.floor();
        for (int index = 0; index < 20; ++index) {
            stage.add(fmt::format("wall{}", index), "block", {index - 2, 2, 1}, "size: [1, 4, 1]");
        }
        stage.hero();
        stage.input.move = {0.8F, 0.6F};
        stage.play(0.7F);
        const Stage::Take run = stage.play(2);
        CHECK(run.slowest() == near(6 * 0.8, 0.02));
        CHECK(run.fastest() == near(6 * 0.8, 0.02));
    });
}

TEST_CASE("a corner of any angle holds still, and lets go") {
    for (const float half_angle : {4.0F, 15.0F, 45.0F, 75.0F}) {
        CAPTURE(half_angle);
        in_3d([=](Stage& stage) {
            stage.floor();
            for (const float side : {-1.0F, 1.0F}) {
                const quat turn = glm::angleAxis(radians(side * half_angle), y_axis);
                stage.add(side < 0 ? "left" : "right", "block",
                          vec3{10, 2, 0} + turn * vec3{-4, 0, side * 0.2F},
                          fmt::format("size: [10, 4, 0.4], rotation: [0, {}, 0]", side * half_angle));
            }
            stage.hero();
            stage.input.move = {0.998F, 0.05F};
            stage.play(3);
            CHECK(wander(stage.play(1).path) < still);
            CHECK(stage.at().x == near(10 - (hero_radius + skin) / std::sin(radians(half_angle)), 0.015));
            stage.input.move = {-1, 0};
            CHECK(stage.play(0.5F).travel().x < -2.5F);
        });
    }
}

TEST_CASE("a ceiling that slopes down stops a walk without jitter") {
    for (const float angle : {2.0F, 10.0F, 40.0F}) {
        CAPTURE(angle);
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            // Drawn from right to left, so that the ramp's top is its underside.
            const vec3 far_end = vec3{0, 2, 0} + glm::angleAxis(radians(-angle), z_axis) * x_axis * 20.0F;
            stage.ramp(far_end, 180 - angle, 22);
            stage.hero({-1, 0, 0});
            stage.input.move = {1, 0};
            stage.play(2);
            CHECK(wander(stage.play(1).path) < still);
            const float head_centre = skin + 1.8F - hero_radius;
            const float room = 2 - head_centre - (hero_radius + skin) / std::cos(radians(angle));
            CHECK(stage.at().x == near(room / std::tan(radians(angle)), 0.03));
        });
    }
}

TEST_CASE("a walkable slope is stood on without creep, and walked at the run speed") {
    for (const float angle : {10.0F, 30.0F, 45.0F}) {
        CAPTURE(angle);
        in_both_spaces([=](Stage& stage) {
            stage.ramp({-10, -10 * std::tan(radians(angle)), 0}, angle, 40);
            stage.hero({0, 0.5F, 0});
            stage.play(0.5F);
            CHECK(wander(stage.play(3).path) < still);
            CHECK(stage.at().x == near(0, still));
            for (const float way : {1.0F, -1.0F}) {
                stage.input.move = {way, 0};
                CHECK(stage.play(0.2F).airborne_steps == 0);
                const Stage::Take run = stage.play(1);
                CHECK(run.airborne_steps == 0);
                CHECK(run.travel() == near(vec3{1, std::tan(radians(angle)), 0} * (6 * way), 0.01));
            }
        });
    }
}

TEST_CASE("a steep slope is climbed neither by running nor by hopping, seams or not") {
    for (const float angle : {46.0F, 60.0F, 85.0F}) {
        CAPTURE(angle);
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            vec3 start{2, 0, 0};
            for (int index = 0; index < 12; ++index) {
                start = stage.ramp(start, angle, 0.5F);
            }
            stage.hero();
            stage.input.move = {1, 0};
            CHECK(stage.play(1).top() == near(skin, 0.002));
            for (int hop = 0; hop < 6; ++hop) {
                stage.input.jump = true;
                CHECK(stage.play(0.4F).top() < 1.25F + skin + 0.01F);
                stage.input.jump = false;
                stage.play(0.1F);
            }
            stage.play(1);
            CHECK(stage.at().y == near(skin, 0.002));
        });
    }
}

TEST_CASE("a steep valley is ground to rest on and to jump from") {
    in_both_spaces([](Stage& stage) {
        stage.ramp(stage.ramp({-3, 3 * std::sqrt(3.0F), 0}, -60, 6), 60, 6);
        stage.hero({0.3F, 2, 0});
        stage.play(2);
        const Stage::Take rest = stage.play(1);
        CHECK(wander(rest.path) < still);
        CHECK(rest.airborne_steps == 0);
        stage.input.jump = true;
        CHECK(stage.play(0.5F).top() - rest.top() == near(1.25, 0.01));
    });
}

TEST_CASE("a fast run keeps to the ground over a sharp ridge") {
    in_both_spaces([](Stage& stage) {
        stage.floor(-5, 3);
        const vec3 foot = stage.ramp(stage.ramp({3, 0, 0}, 42, 6), -42, 6);
        stage.floor(foot.x, 60);
        stage.hero(vec3{0}, "run_speed: 14");
        stage.input.move = {1, 0};
        CHECK(stage.play(1.5F).airborne_steps == 0);
        CHECK(stage.at().x == near(14 * (1.5 - 0.04), 0.05));
    });
}

TEST_CASE("no speed gets through a thin wall or floor") {
    in_both_spaces([](Stage& stage) {
        stage.slab(-5, 40, -0.002F, 0);
        stage.slab(30, 30.002F, 0, 50);
        stage.hero({0, 20, 0}, "velocity: [1000, -900, 0]");
        const Aabb reached = extent(stage.play(0.5F).path);
        CHECK(reached.low.y == near(skin, 0.001));
        CHECK(reached.high.x == near(30 - hero_radius - skin, 0.001));
    });
}

TEST_CASE("a start inside a wall ends beside it, by the shortest way") {
    for (const float face : {0.2F, -0.4F}) {
        CAPTURE(face);
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.slab(face, face + 3, 0, 4);
            stage.hero();
            stage.play(0.2F);
            CHECK(stage.at() == near({face - hero_radius - skin, skin, 0}, 0.002));
        });
    }
}

TEST_CASE("a start deep in a stack of blocks ends on top of it") {
    in_both_spaces([](Stage& stage) {
        for (int column = -6; column < 6; ++column) {
            for (int row = -6; row < 0; ++row) {
                const vec2 corner{column, row};
                stage.slab(corner.x, corner.x + 1, corner.y, corner.y + 1);
            }
        }
        stage.hero({0.1F, -1.7F, 0});
        stage.play(0.5F);
        CHECK(stage.at().y == near(skin, 0.001));
        CHECK(stage.value("hero.deaths") == 0);
    });
}

TEST_CASE("a one-way floor is walked through, jumped through, stood on and dropped through") {
    for (const float angle : {0.0F, 20.0F}) {
        CAPTURE(angle);
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.ramp(vec3{3, 0.9F, 0} + glm::angleAxis(radians(angle), z_axis) * -x_axis, angle, 2,
                       "one_way: true");
            stage.hero();
            stage.input.move = {1, 0};
            stage.play_until([&] { return stage.at().x > 2.75F; }, 1);
            stage.input.move = {0, 0};
            stage.play(0.3F);
            CHECK(stage.at().y == near(skin, 0.001));
            stage.input.jump = true;
            stage.play(1);
            CHECK(stage.at().y == near(0.93, 0.08));
            CHECK(stage.grounded());
            stage.input = {.crouch = true};
            stage.play(0.1F);
            CHECK(stage.tap(&Input::jump).travel().y < 0);
            stage.play(1);
            CHECK(stage.at().y == near(skin, 0.001));
        });
    }
}

TEST_CASE("a crouch fits a crawl space, and does not stand up until it is left") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.slab(1, 4, 1.2F, 3);
        stage.hero();
        stage.input.move = {1, 0};
        stage.play(0.5F);
        CHECK(stage.at().x < 0.7F);
        stage.input.crouch = true;
        stage.play(0.3F);
        stage.input.crouch = false;
        CHECK(stage.play(0.5F).travel().x == near(0.5 * 3, 0.01));
        stage.play(1);
        CHECK(stage.play(0.5F).travel().x == near(0.5 * 6, 0.01));
    });
}

TEST_CASE("hopping along a crawl space is no quicker than crawling") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.slab(1, 20, 1.3F, 3);
        stage.hero();
        stage.input = {.move = {1, 0}, .crouch = true};
        stage.play(0.5F);
        stage.tap(&Input::jump);
        CHECK(stage.play(0.5F).travel().x == near(0.5 * 3, 0.01));
    });
}

TEST_CASE("on ice a stop takes as much longer as the grip is less") {
    in_both_spaces([](Stage& stage) {
        stage.floor(-5, 3);
        stage.floor(3, 60, 0, "friction: 0.02");
        stage.hero();
        stage.input.move = {1, 0};
        stage.play(1);
        stage.input.move = {0, 0};
        const double time_to_stop = 0.06 * 0.4 / 0.02;
        CHECK(stage.play(3).travel().x == near(6 * time_to_stop / 2, 0.01));
    });
}

TEST_CASE("a slope too slippery to brake on is slid down") {
    in_both_spaces([](Stage& stage) {
        stage.ramp({-20, -20 * std::tan(radians(30)), 0}, 30, 40, "friction: 0");
        stage.hero({0, 0.1F, 0});
        CHECK(stage.play(2).travel().x < -3);
    });
}

TEST_CASE("a conveyor adds its speed, which a jump keeps") {
    in_both_spaces([](Stage& stage) {
        stage.floor(-60, 60, 0, "conveyor: -2");
        stage.hero();
        stage.play(0.5F);
        CHECK(stage.play(1).travel().x == near(-2, 0.002));
        stage.input.jump = true;
        CHECK(stage.play(1).travel().x == near(-2, 0.002));
        stage.input.move = {1, 0};
        stage.play(0.2F);
        CHECK(stage.play(1).travel().x == near(4, 0.002));
    });
}
