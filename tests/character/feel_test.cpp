// Running, jumping and the optional abilities, against the numbers that a designer gives.

#include <fulcrum/character/touch.hpp>

#include <stage/stage.hpp>

#include <algorithm>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

constexpr const char* plain_gravity = "fall_gravity: 1, apex_gravity: 1";
constexpr double gravity = 2 * 1.25 / (0.35 * 0.35);

float time_of_top(const Stage::Take& take) {
    const auto top = std::ranges::max_element(take.path, {}, &vec3::y);
    return static_cast<float>(top - take.path.begin()) * take.dt;
}

/// A player on a floor, settled into the skin.
void stand(Stage& stage, std::string_view fields = "") {
    stage.floor();
    stage.hero(vec3{0}, fields);
    stage.play(0.1F);
}

}  // namespace

TEST_CASE("the chosen integrator moves the character") {
    for (const auto& method : {std::pair{"euler", -1}, {"verlet", 0}, {"semi_implicit", 1}}) {
        CAPTURE(method.first);
        in_both_spaces([=](Stage& stage) {
            stage.hero(vec3{0}, fmt::format("integrator: {}, {}", method.first, plain_gravity));
            const double time = 0.5;
            const double drop = gravity * time * (time + method.second * double{stage.dt()}) / 2;
            CHECK(stage.play(0.5F).travel().y == near(-drop, 1e-4));
        });
    }
}

TEST_CASE("a held jump meets its height and its time under every integrator, with any hang") {
    for (const char* method : {"euler", "verlet", "semi_implicit"}) {
        for (const float hang : {0.3F, 1.0F}) {
            CAPTURE(method);
            CAPTURE(hang);
            in_both_spaces([=](Stage& stage) {
                stand(stage, fmt::format("integrator: {}, apex_gravity: {}, jump_height: 2, jump_time: 0.45",
                                         method, hang));
                stage.input.jump = true;
                const Stage::Take jump = stage.play(1.2F);
                CHECK(jump.top() - skin == near(2, 0.005));
                CHECK(time_of_top(jump) == near(0.45, 1.6 * stage.dt()));
                CHECK(stage.play(1).airborne_steps == 0);
            });
        }
    }
}

TEST_CASE("a tap is a short hop, and a longer press a higher one, alike at every rate") {
    std::vector<float> heights;
    in_both_spaces([&](Stage& stage) {
        stand(stage);
        stage.tap(&Input::jump);
        const float tapped = stage.play(1).top() - skin;
        CHECK(tapped > 0.25F * 1.25F - 0.05F);
        CHECK(tapped < 0.25F * 1.25F + 8 * stage.dt());
        stage.input.jump = true;
        stage.play(0.1F);
        stage.input.jump = false;
        heights.push_back(stage.play(1).top());
        CHECK(heights.back() > tapped + 0.25F);
    });
    CHECK(std::ranges::max(heights) - std::ranges::min(heights) < 0.02F);
}

TEST_CASE("the fall is faster by its multiplier, up to the top speed") {
    in_both_spaces([](Stage& stage) {
        stage.floor(-5, 5, -200);
        stage.hero(vec3{0}, "fall_gravity: 2, apex_gravity: 1, max_fall_speed: 18, integrator: verlet");
        stage.play(0.2F);
        CHECK(stage.velocity().y == near(-2 * gravity * 0.2, 0.001));
        stage.play(1);
        CHECK(stage.play(1).travel().y == near(-18, 0.002));
    });
}

TEST_CASE("gravity near the apex of a held jump is less by the hang's multiplier") {
    in_both_spaces(
        [](Stage& stage) {
            stand(stage, "apex_gravity: 0.3, integrator: verlet");
            stage.input.jump = true;
            const auto speed_lost_from = [&](float time) {
                stage.play(0.1F + time - static_cast<float>(stage.sim().time()));
                const float before = stage.velocity().y;
                stage.play(0.05F);
                return before - stage.velocity().y;
            };
            const float rising = speed_lost_from(0.05F);
            CHECK(speed_lost_from(0.35F) / rising == near(0.3, 1e-4));
        },
        {60, 360});
}

TEST_CASE("a press jumps for the coyote time after a ledge, and no longer") {
    for (const float late : {0.066F, 0.134F}) {
        CAPTURE(late);
        in_both_spaces([=](Stage& stage) {
            stage.floor(-5, 1);
            stage.hero();
            stage.input.move = {1, 0};
            stage.play_until([&] { return !stage.grounded(); });
            stage.play(late);
            stage.input.jump = true;
            const Stage::Take after = stage.play(0.4F);
            CHECK(after.top() - after.path.front().y == near(late < 0.1F ? 1.25 : 0, 0.01));
        });
    }
}

TEST_CASE("a press is kept for the buffer time before a landing, and no longer") {
    for (const float early : {0.066F, 0.134F}) {
        CAPTURE(early);
        in_both_spaces([=](Stage& stage) {
            Stage rehearsal = stage.twin();
            for (Stage* each : {&stage, &rehearsal}) {
                each->floor();
                each->hero({0, 4, 0});
            }
            stage.play(rehearsal.play_until([&] { return rehearsal.grounded(); }) - early);
            stage.input.jump = true;
            stage.play(early);
            CHECK(stage.play(0.5F).top() - skin == near(early < 0.1F ? 1.25 : 0, 0.01));
        });
    }
}

TEST_CASE("a jump that clips a corner is nudged round it, and one that meets it squarely ends") {
    for (const float edge : {0.18F, 0.05F}) {
        CAPTURE(edge);
        in_both_spaces([=](Stage& stage) {
            stage.slab(edge, 3, 2.1F, 4);
            stand(stage);
            stage.input.jump = true;
            const float top = stage.play(0.5F).top();
            if (edge > 0.3F - 0.15F) {
                CHECK(top - skin == near(1.25, 0.01));
                CHECK(stage.at().x == near(edge - 0.3 - skin, 0.005));
            } else {
                CHECK(top < 0.45F);
            }
        });
    }
}

TEST_CASE("starts, stops and turns take their times, on the ground and in the air") {
    for (const bool airborne : {false, true}) {
        CAPTURE(airborne);
        in_both_spaces([=](Stage& stage) {
            stage.floor(-60, 60, airborne ? -500 : 0);
            const char* prefix = airborne ? "air_" : "";
            stage.hero(vec3{0}, fmt::format("{0}speed_up_time: 0.25, {0}brake_time: 0.15, {0}turn_time: 0.11",
                                            prefix));
            stage.input.move = {1, 0};
            CHECK(stage.play(1).travel().x == near(6 * (1 - 0.25 / 2), 0.001));
            stage.input.move = {-1, 0};
            CHECK(stage.play(1).travel().x == near(6 * 0.11 / 2 - 6 * (1 - 0.11 - 0.25 / 2), 0.001));
            stage.input.move = {0, 0};
            CHECK(stage.play(1).travel().x == near(-6 * 0.15 / 2, 0.001));
        });
    }
}

TEST_CASE("a move is a fraction of the run speed, and is shortened if it is too long") {
    in_3d([](Stage& stage) {
        stand(stage);
        stage.input.move = {0.25F, 0};
        stage.play(0.2F);
        CHECK(stage.velocity() == near({1.5F, 0, 0}, 1e-4));
        stage.input.move = {3, 4};
        stage.play(0.2F);
        CHECK(stage.velocity() == near({3.6F, 0, 4.8F}, 1e-4));
    });
}

TEST_CASE("a launch keeps its speed in the air unless the stick works against it") {
    for (const float stick : {0.0F, 1.0F, -1.0F}) {
        CAPTURE(stick);
        in_both_spaces([=](Stage& stage) {
            stage.floor(-60, 60, -6);
            stage.hero(vec3{0}, "velocity: [20, 10, 0]");
            stage.input.move = {stick, 0};
            stage.play(0.2F);
            CHECK(stage.velocity().x == near(stick < 0 ? 20 - 0.2 * 6 / 0.1 : 20, 0.001));
            stage.play(2);
            CHECK(stage.velocity().x == near(6 * stick, 0.001));
        });
    }
}

TEST_CASE("circling the stick adds nothing to a launch") {
    in_3d([](Stage& stage) {
        stage.floor(-60, 60, -500);
        stage.hero(vec3{0}, "velocity: [10, 0, 0]");
        for (int turn = 0; turn < 40; ++turn) {
            const vec3 velocity = horizontal(stage.velocity());
            stage.input.move = glm::normalize(vec2{-velocity.z, velocity.x});
            stage.play(0.1F);
            CHECK(glm::length(horizontal(stage.velocity())) < 10.001F);
        }
    });
}

TEST_CASE("the facing turns toward the movement by the same curve at every rate") {
    in_both_spaces([](Stage& stage) {
        stand(stage, "facing_time: 0.1");
        stage.input.move = stage.flat() ? vec2{-1, 0} : vec2{0, 1};
        stage.play(0.1F);
        const vec3 facing = stage.sim().view_of(stage.sim().find("hero"), 1).facing;
        const double whole_turn = stage.flat() ? pi : pi / 2;
        CHECK(std::atan2(facing.z, facing.x) == near(whole_turn * (1 - std::exp(-1.0)), 1e-3));
    });
}

TEST_CASE("a preset changes the defaults, and a written field still wins") {
    in_both_spaces(
        [](Stage& stage) {
            stand(stage, "preset: floaty, jump_height: 3");
            stage.input.jump = true;
            const Stage::Take jump = stage.play(1);
            CHECK(jump.top() - skin == near(3, 0.01));
            CHECK(time_of_top(jump) == near(0.6, 2 * stage.dt()));
        },
        {60});
}

TEST_CASE("a double jump gives one more jump in the air, and only with the ability") {
    for (const bool able : {false, true}) {
        in_both_spaces([=](Stage& stage) {
            stand(stage, able ? "abilities: [double_jump]" : "");
            float top = 0;
            for (int press = 0; press < 3; ++press) {
                stage.input.jump = true;
                top = std::max(top, stage.play(able ? 0.35F : 0.1F).top());
                stage.input.jump = false;
                stage.play(stage.dt());
            }
            if (able) {
                CHECK(top == near(2.5, 0.05));
            } else {
                CHECK(top < 1.25F);
            }
        });
    }
}

TEST_CASE("a double jump out of an upward dash is an ordinary jump") {
    Stage stage{Space::two_d, 60};
    stand(stage, "abilities: [dash, double_jump]");
    stage.input.move = {0, 1};
    stage.tap(&Input::dash);
    stage.input.jump = true;
    const Stage::Take jump = stage.play(1);
    CHECK(jump.top() - jump.path.front().y == near(1.25, 0.01));
}

TEST_CASE("a dash covers its distance level, once for each time in the air") {
    in_both_spaces([](Stage& stage) {
        stage.floor(-60, 60, -100);
        stage.hero(vec3{0}, "abilities: [dash], dash_distance: 4, dash_time: 0.2");
        stage.input.dash = true;
        CHECK(stage.play(0.2F).travel() == near({4, 0, 0}, 0.002));
        stage.input.dash = false;
        stage.play(1);
        stage.input.dash = true;
        CHECK(stage.play(0.2F).travel().x == near(0, 1e-4));
    });
}

TEST_CASE("a dash on the ground keeps to it, and can be repeated after a rest") {
    in_both_spaces([](Stage& stage) {
        stand(stage, "abilities: [dash], brake_time: 0");
        for (int dash = 0; dash < 2; ++dash) {
            const float start = stage.at().x;
            stage.tap(&Input::dash);
            CHECK(stage.play(0.5F).airborne_steps == 0);
            CHECK(stage.at().x - start == near(3, 6 * stage.dt() + 0.001));
        }
    });
}

TEST_CASE("pressing on a wall slows the fall, and a jump kicks away from it") {
    in_both_spaces([](Stage& stage) {
        stage.slab(0.4F, 1, -30, 30);
        stage.hero(vec3{0}, "abilities: [wall_jump]");
        stage.input.move = {1, 0};
        stage.play(0.5F);
        CHECK(stage.play(1).travel().y == near(-2.5, 0.002));
        stage.input.jump = true;
        const Stage::Take kick = stage.play(0.4F);
        CHECK(kick.top() - kick.path.front().y == near(1.25, 0.01));
        CHECK(kick.path.front().x - extent(kick.path).low.x == near(6 * 0.15 + 6 * 0.1 / 2, 0.11));
    });
}

TEST_CASE("without the ability a wall is only a wall") {
    in_both_spaces([](Stage& stage) {
        stage.slab(0.4F, 1, -30, 30);
        stage.hero();
        stage.input.move = {1, 0};
        stage.play(0.5F);
        stage.input.jump = true;
        CHECK(stage.play(0.3F).travel().y < -4);
    });
}

TEST_CASE("a ladder is climbed, held, left at its top and gone down again") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("ladder", "ladder", {0, 2, -0.3F}, "size: [0.7, 4, 0.3]");
        // In 2D it leads through a one-way floor, and in 3D up the face of a wall.
        if (stage.flat()) {
            stage.slab(-2, 2, 3.8F, 4, "one_way: true");
        } else {
            stage.add("tower", "block", {0, 2, -2.45F}, "size: [4, 4, 4]");
        }
        stage.hero(vec3{0}, "abilities: [climb]");
        const vec2 up = stage.flat() ? vec2{0, 1} : vec2{0, -1};
        stage.input.move = up;
        stage.play(0.2F);
        CHECK(stage.play(0.5F).travel().y == near(1.5, 0.002));
        stage.input.move = {0, 0};
        CHECK(wander(stage.play(0.5F).path) < 1e-4F);

        stage.input.move = -up;
        stage.play_until([&] { return stage.grounded(); }, 1);
        CHECK(stage.at().y == near(skin, 0.002));
        stage.input.move = up;
        stage.play_until([&] { return stage.grounded() && stage.at().y > 4; }, 2);
        if (stage.flat()) {
            stage.input.move = -up;
            stage.play(2);
            CHECK(stage.at().y == near(skin, 0.002));
        }
    });
}

TEST_CASE("a jump leaves a ladder") {
    in_both_spaces([](Stage& stage) {
        stage.add("ladder", "ladder", {0, 5, -0.3F}, "size: [0.7, 10, 0.3]");
        stand(stage, "abilities: [climb]");
        stage.input.move = stage.flat() ? vec2{0, 1} : vec2{0, -1};
        stage.play(0.5F);
        stage.input = {.jump = true};
        const Stage::Take leap = stage.play(1.5F);
        CHECK(leap.top() - leap.path.front().y == near(1.25, 0.01));
        CHECK(stage.grounded());
    });
}
