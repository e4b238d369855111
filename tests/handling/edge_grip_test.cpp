#include "builder.hpp"

namespace fulcrum::test {
namespace {

/// A metre of crate, whose near face is at x = 1.5.
void set_out_edged(Stage& stage, std::string_view fields = "") {
    stage.floor();
    stage.hero();
    stage.add("box", "crate", {2, 0.5F, 0}, fmt::format("size: [1, 1, 1], grip: edge, {}", fields));
    stage.play(0.5F);
}

}  // namespace

TEST_CASE("an edge grip snaps to the edge that was cued, and is refused in the middle of a face") {
    in_both_spaces([](Stage& stage) {
        set_out_edged(stage);
        const vec3 middle{1.51F, 0.5F, 0};
        CHECK_FALSE(hero_cues(stage).grab_cue(middle));
        take_at(stage, middle);
        CHECK(grabbed(stage) == "nothing");

        const vec3 near_top{1.51F, 0.85F, 0};
        const std::optional<GrabCue> cue = hero_cues(stage).grab_cue(near_top);
        REQUIRE((cue && cue->edge));
        CHECK(cue->point == near(stage.at("box") + vec3{-0.5F, 0.5F, 0}, 0.002));
        CHECK(cue->edge->hand.rotation * y_axis == near(-x_axis, 0.002));
        CHECK(cue->edge->hand.rotation * x_axis == near(y_axis, 0.002));
        take_at(stage, near_top);
        REQUIRE(grabbed(stage) == "box");
        const Pose box = stage.sim().pose(stage.sim().find("box"));
        CHECK(box.to_local(*hero_view(stage).hand) == near(vec3{-0.5F, 0.5F, 0}, 0.002));
    });
}

TEST_CASE("each edge of a face is taken by aiming near it") {
    in_3d(
        [](Stage& stage) {
            set_out_edged(stage);
            for (const vec3 out : {y_axis, -y_axis, z_axis, -z_axis}) {
                const vec3 along = glm::cross(out, x_axis);
                const vec3 face{1.5F, 0.5F, 0};
                const auto cue = hero_cues(stage).grab_cue(face + out * 0.35F + along * 0.3F);
                REQUIRE(cue);
                CHECK(cue->point == near(face + out * 0.5F + along * 0.3F, 0.01));
                CHECK(std::abs(glm::dot(grip_axis(cue->edge->hand), along)) == near(1, 1e-4));
            }
        },
        {60});
}

TEST_CASE("a seam between the pieces of a polygon is no edge") {
    in_3d(
        [](Stage& stage) {
            stage.floor();
            stage.hero({0, 0, 2.5F});
            stage.add(
                "box", "crate", {0, 0, 0},
                "shape: polygon, points: [[-1, 0], [1, 0], [1, 2], [0, 1.5], [-1, 2]], size: [1, 1, 1], "
                "grip: edge, grip_range: 0.2");
            stage.play(0.3F);
            for (float x = -0.7F; x < 0.75F; x += 0.1F) {
                CHECK_FALSE(hero_cues(stage).grab_cue({x, 0.8F, 0.5F}));
            }
            CHECK(hero_cues(stage).grab_cue({0.9F, 0.8F, 0.5F}));
        },
        {60});
}

TEST_CASE("held by an edge a body stays level, and turns when asked") {
    in_both_spaces([](Stage& stage) {
        set_out_edged(stage);
        take_at(stage, {1.51F, 0.9F, 0});
        lead_to(stage, {1.5F, 2.5F, 0});
        CHECK(stage.at("box") == near(vec3{2, 2, 0}, 0.01));
        CHECK(degrees_between(rotation_of(stage), no_rotation) < 0.5F);
        stage.input.turn = z_axis * 60.0F;
        stage.play(0.5F);
        stage.input.turn = vec3{0};
        stage.play(1.5F);
        CHECK(degrees_between(rotation_of(stage), glm::angleAxis(radians(30), z_axis)) < 0.5F);
        CHECK(*hero_view(stage).hand == near(stage.input.aim, 0.01));
    });
}

TEST_CASE("held by an edge a body swings round with the arm") {
    in_3d([](Stage& stage) {
        set_out_edged(stage);
        take_at(stage, {1.51F, 0.9F, 0});
        lead_to(stage, {1.5F, 2, 0});
        lead_to(stage, {0, 2, -1.5F});
        CHECK(degrees_between(rotation_of(stage), glm::angleAxis(radians(90), y_axis)) < 0.5F);
        CHECK(stage.at("box") == near(vec3{0, 1.5F, -2}, 0.01));
    });
}

TEST_CASE("an edge grip wraps a cylinder where it is aimed at") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.hero();
        stage.add("box", "crate", {2, 0.75F, 0}, "shape: cylinder, size: [0.4, 1.5, 0.4], grip: edge");
        stage.play(0.3F);
        const auto cue = hero_cues(stage).grab_cue({1.8F, 0.8F, 0});
        REQUIRE(cue);
        CHECK(cue->point == near(vec3{1.8F, 0.8F, 0}, 0.005));
        CHECK(cue->edge->radius == near(0.2, 1e-6));
    });
}

}  // namespace fulcrum::test
