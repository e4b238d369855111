// The mover on steps and ledges.

#include "still.hpp"

#include <fulcrum/character/touch.hpp>

#include <stage/stage.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

TEST_CASE("stairs are walked up and down at any pace, with no speed lost") {
    for (const float pace : {0.05F, 0.4F, 1.0F}) {
        CAPTURE(pace);
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            for (int index = 0; index < 5; ++index) {
                stage.slab(0.5F + 0.3F * static_cast<float>(index), 20, 0,
                           0.3F * static_cast<float>(index + 1));
            }
            stage.hero(vec3{0}, "run_speed: 10, speed_up_time: 0, turn_time: 0");
            const float time = 0.3F / pace;
            for (const float way : {1.0F, -1.0F}) {
                stage.input.move = {way * pace, 0};
                const Stage::Take walk = stage.play(time);
                CHECK(walk.airborne_steps == 0);
                CHECK(walk.travel().x == near(way * 3, 0.18));
                CHECK(stage.at().y == near((way > 0 ? 1.5 : 0) + skin, skin_slack + still));
            }
        });
    }
}

TEST_CASE("the stairs of a mesh and of a concave polygon are walked like those of blocks") {
    const char* polygon =
        "shape: polygon, points: [[0, 0], [0, 0.25], [0.4, 0.25], [0.4, 0.5], [9, 0.5], [9, 0]]";
    const char* mesh =
        "shape: mesh, points: [[0, 0, -2], [0, 0, 2], [0, 0.25, -2], [0, 0.25, 2], [0.4, 0.25, -2], "
        "[0.4, 0.25, 2], [0.4, 0.5, -2], [0.4, 0.5, 2], [9, 0.5, -2], [9, 0.5, 2]], triangles: "
        "[[0, 1, 2], [1, 3, 2], [2, 3, 4], [3, 5, 4], [4, 5, 6], [5, 7, 6], [6, 7, 8], [7, 9, 8]]";
    in_both_spaces([=](Stage& stage) {
        stage.floor();
        stage.add("stairs", "block", {1, 0, 0}, stage.flat() ? polygon : mesh);
        stage.hero();
        stage.input.move = {0.2F, 0};
        CHECK(stage.play(2).airborne_steps == 0);
        CHECK(stage.at().y == near(0.5 + skin, 0.001));
    });
}

TEST_CASE("the step height is the limit, whatever the radius") {
    for (const float limit : {0.1F, 0.3F, 0.6F}) {
        for (const float excess : {0.0F, 0.02F}) {
            CAPTURE(limit);
            CAPTURE(excess);
            in_both_spaces([=](Stage& stage) {
                stage.floor();
                stage.slab(1, 20, 0, limit + excess);
                stage.hero(vec3{0}, fmt::format("step_height: {}", limit));
                stage.input.move = {0.3F, 0};
                stage.play(1);
                CHECK(stage.at().y == near((excess > 0 ? 0 : limit) + skin, 0.001));
                CHECK((wander(stage.play(0.5F).path) < still) == (excess > 0));
            });
        }
    }
}

TEST_CASE("low round things and thin rails are stepped over") {
    for (const char* fields : {"shape: ball, size: [0.24, 0.24, 0.24]", "size: [0.02, 0.24, 4]"}) {
        CAPTURE(fields);
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.add("bump", "block", {1, 0.12F, 0}, fields);
            stage.hero();
            stage.input.move = {0.2F, 0};
            CHECK(stage.play(2).airborne_steps == 0);
            CHECK(stage.at().x > 2.3F);
        });
    }
}

TEST_CASE("a step is taken while pressing on the wall beside it") {
    in_3d([](Stage& stage) {
        stage.floor();
        stage.add("wall", "block", {5, 2, 1}, "size: [20, 4, 1]");
        stage.slab(2, 20, 0, 0.28F);
        stage.hero({0, 0, 0.15F});
        stage.input.move = {0.6F, 0.8F};
        stage.play(1.5F);
        CHECK(stage.at().x > 4.5F);
    });
}

TEST_CASE("a drop higher than a step is fallen, not snapped down") {
    in_both_spaces([](Stage& stage) {
        stage.floor(-5, 1, 0.45F);
        stage.floor();
        stage.hero({0, 0.45F, 0});
        stage.input.move = {1, 0};
        CHECK(stage.play(1).airborne_steps > 0);
        CHECK(stage.at().y == near(skin, 0.001));
    });
}

TEST_CASE("a ledge holds one who stands partly over it") {
    in_both_spaces([](Stage& stage) {
        stage.floor(-5, 0);
        stage.hero({0.2F, 0.1F, 0});
        stage.play(0.5F);
        CHECK(wander(stage.play(2).path) < still);
        CHECK(stage.grounded());
    });
}
