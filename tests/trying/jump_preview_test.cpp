#include "desk.hpp"

#include <editor/core/jump_preview.hpp>
#include <editor/core/standing.hpp>

namespace fulcrum::test {

using namespace editor;

TEST_CASE("a jump's arc has the height and the length of its formulas") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero({-20, 0, 0},
                   "jump_height: 2, jump_time: 0.4, run_speed: 5, apex_gravity: 1, fall_gravity: 4, "
                   "tap_height: 0.25");
        const JumpPath full = trace_jump(stage.sim(), vec3{0}, -x_axis, JumpStyle::full);
        CHECK(full.landed);
        CHECK(full.height() == near(2, 0.01));
        // It leaves at 10 m/s under 25 m/s². The fall hangs for 0.1 s and 0.125 m, and then has 100 m/s².
        const double plunge = (std::sqrt(2.5 * 2.5 + 2 * 100 * 1.875) - 2.5) / 100;
        CHECK(full.points.back().x == near(-5 * (0.4 + 0.1 + plunge), 5.0 / 60));
        // A tap is held for one step, and then cut by the gravity that would stop it in 0.5 m.
        const double let_go = 10 - 25.0 / 60;
        CHECK(trace_jump(stage.sim(), vec3{0}, x_axis, JumpStyle::hop).height() ==
              near((10 + let_go) / 2 / 60 + let_go * let_go / (2 * 100), 0.015));
    });
}

TEST_CASE("a jump's arc is the player's own path, under a ceiling and onto a ledge") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.slab(0, 1.5F, 2.7F, 3);
        stage.slab(2.2F, 9, 0, 0.4F);
        stage.hero({-3, 0, 0});
        stage.input.move = {1, 0};
        stage.play(0.5F);
        const JumpPath path = trace_jump(stage.sim(), stage.at(), x_axis, JumpStyle::full);
        stage.input.jump = true;
        const Stage::Take take = stage.play(static_cast<float>(path.points.size() - 1) * stage.dt());
        REQUIRE(take.path.size() == path.points.size());
        for (std::size_t step = 0; step < take.path.size(); ++step) {
            CHECK(path.points[step] == near(take.path[step], 0.002));
        }
        CHECK(path.height() < 0.95F);
        CHECK(stage.grounded());
    });
}

TEST_CASE("the furthest arc adds a double jump and a dash") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero({-20, 0, 0}, "abilities: [double_jump, dash]");
        const JumpPath full = trace_jump(stage.sim(), vec3{0}, x_axis, JumpStyle::full);
        const JumpPath furthest = trace_jump(stage.sim(), vec3{0}, x_axis, JumpStyle::furthest);
        CHECK(furthest.height() == near(2 * 1.25, 0.05));
        CHECK(furthest.distance() > full.distance() + 3 + 6 * 0.35F - 0.2F);
    });
}

TEST_CASE("the arcs follow the cursor and the tuning, and build the level only after a commit") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        Desk desk{stage};
        JumpPreview preview;
        for (const float x : {2.0F, 5.0F, 8.0F}) {
            preview.update(desk.workspace, cursor_over(stage, {x, 2, 0}));
            REQUIRE(preview.paths().size() == 3);
            CHECK(preview.paths()[0].points.front() == near({x, 0, 0}, 0.03));
        }
        CHECK(preview.paths()[0].points.back().x > 11);
        CHECK(preview.paths()[1].points.back().x < 5);

        Document& document = desk.workspace.document;
        document.preview(set_field(document.committed(), "hero", "jump_height", 3));
        preview.update(desk.workspace, cursor_over(stage, {8, 2, 0}));
        CHECK(preview.builds() == 1);
        document.commit();
        preview.update(desk.workspace, cursor_over(stage, {8, 2, 0}));
        CHECK(preview.paths().at(0).height() == near(3, 0.01));

        desk.edit("hero", "mass", -1);
        preview.update(desk.workspace, cursor_over(stage, {8, 2, 0}));
        CHECK(preview.paths().empty());
    });
}

TEST_CASE("the cursor passes through a roof that is hidden") {
    Stage stage{Space::three_d, 60};
    stage.floor();
    stage.slab(-9, 9, 5, 6, "editing: [hidden]");
    stage.hero();
    Desk desk{stage};
    desk.trying.cursor = cursor_over(stage, {3, 0, 0});
    REQUIRE(desk.trying.start_from_cursor());
    CHECK(desk.hero() == near({3, 0, 0}, 0.03));
}

TEST_CASE("a place to stand is clear of walls and hazards, and there is none over a pit") {
    on_both_desks([](Stage& stage) {
        stage.floor(-10, 20);
        stage.slab(5, 8, 0, 4);
        stage.add("spikes", "hazard", {12, 0.25, 0}, "size: [1, 0.5, 8]");
        stage.hero({-5, 0, 0});
        const auto place = [&](vec3 point) { return standing_place(stage.sim(), cursor_over(stage, point)); };
        const vec3 nowhere{99};
        CHECK(place({6, 1, 0}).value_or(nowhere) == near({6, 4, 0}, 0.03));
        CHECK(place({4.95F, 1, 0}).value_or(nowhere).x == near(4.55, 0.15));
        CHECK(std::abs(place({12, 2, 0}).value_or(nowhere).x - 12) == near(1, 0.2));
        CHECK_FALSE(place({30, 2, 0}));
    });
}

}  // namespace fulcrum::test
