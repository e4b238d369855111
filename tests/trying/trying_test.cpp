#include "desk.hpp"

#include <editor/core/play_overlays.hpp>
#include <editor/core/play_picking.hpp>
#include <fulcrum/props/actor.hpp>
#include <fulcrum/run/play.hpp>
#include <support/folders.hpp>

#include <algorithm>

namespace fulcrum::test {

using namespace editor;

TEST_CASE("a play from the cursor, slowed, stepped and tuned, is a run that replays to the same hash") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        Desk desk{stage};
        desk.trying.cursor = cursor_over(stage, {20, 3, 0});
        REQUIRE(desk.trying.start_from_cursor());
        CHECK(desk.hero() == near({20, 0, 0}, 0.03));

        PlaySession& session = *desk.trying.session();
        session.handle(KeyEvent{Key::d});
        desk.wait(20);
        desk.edit("hero", "run_speed", 2);
        desk.trying.change_speed(-2);
        desk.wait(40);
        CHECK(desk.sim().tick() == 30);
        desk.trying.step_once();
        desk.wait(10);
        CHECK(desk.sim().tick() == 31);
        const EntityId hero = desk.sim().find("hero");
        CHECK(glm::length(desk.sim().velocity(hero)) ==
              near(2 * glm::length(desk.sim().input(hero).move), 1e-3));
        CHECK(desk.sim().input(hero).move != vec2{0});

        std::uint64_t last = 0;
        play(session.recording(), session.level(), stage.kinds(),
             [&](const Simulation& sim) { last = sim.hash(); });
        CHECK(last == desk.sim().hash());

        desk.trying.restart();
        desk.wait(1);
        CHECK(desk.hero() == near({20, 0, 0}, 0.03));
        CHECK(desk.sim().prop_as<Actor>(desk.sim().find("hero"))->tuning().run_speed == 2);
    });
}

TEST_CASE("tuning is kept on Stop, and dropping it can be undone") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        Desk desk{stage};
        Document& document = desk.workspace.document;
        desk.trying.cursor = cursor_over(stage, {20, 3, 0});
        desk.trying.start_from_cursor();
        desk.edit("hero", "jump_height", 2);
        desk.edit("hero", "jump_height", 3);
        desk.trying.stop();
        REQUIRE(desk.trying.kept().size() == 1);
        CHECK(desk.trying.kept()[0].value == Value{3});

        const Level tuned = document.level();
        desk.trying.drop_kept();
        CHECK(document.level() == stage.level());
        CHECK(desk.trying.kept().empty());
        document.undo();
        CHECK(document.level() == tuned);
    });
}

TEST_CASE("an edit that play cannot take says why, and comes in with the one that mends it") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        Desk desk{stage};
        desk.trying.start();
        desk.edit("hero", "radius", 1);
        CHECK(desk.trying.advance(0).value_or("").starts_with("hero.radius is not in play yet: "));
        desk.trying.restart();
        desk.wait(1);
        desk.edit("hero", "height", 3);
        CHECK_FALSE(desk.trying.advance(0));
        CHECK(desk.sim().prop_as<Actor>(desk.sim().find("hero"))->tuning().radius == 1);
    });
}

TEST_CASE("an edit of the level's structure is refused in play") {
    on_both_desks([](Stage& stage) {
        stage.hero();
        Desk desk{stage};
        Document& document = desk.workspace.document;
        desk.trying.start();
        document.apply(rename(document.level(), stage.kinds(), "hero", "heroine"));
        CHECK(desk.trying.advance(0));
        CHECK(document.level() == stage.level());
    });
}

TEST_CASE("a click in play finds an entity where it is now") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.add("lift", "platform", {0, 2, 0}, "path: [[0, 0, 0], [20, 0, 0]], speed: 10");
        stage.add("zone", "trigger", {10, 2, 0}, "size: [8, 8, 8]");
        stage.add("bulb", "lamp", {0, 1, 0}, "parent: lift");
        Desk desk{stage};
        desk.trying.start();
        desk.wait(60);
        const auto pick = [&](vec3 point) {
            return pick_in_play(desk.sim(), desk.workspace.stage(), cursor_over(stage, point)).value_or("");
        };
        CHECK(pick({11, 2, 0}) == "lift");
        CHECK(pick({10, 3, 0}) == "bulb");
        CHECK(pick({13, 4, 0}) == "zone");
        CHECK(pick({0, 2, 0}) != "lift");
    });
}

TEST_CASE("plots hold the past of the selected and the pinned, through a pause and after Stop") {
    on_both_desks([](Stage& stage) {
        stage.add("gate", "gate", {0, 2, 0}, "open: 1");
        stage.add("lift", "platform", {9, 2, 0}, "path: [[0, 0, 0], [4, 0, 0]], speed: 2");
        Desk desk{stage};
        desk.trying.start();
        desk.wait(60);
        desk.trying.session()->set_paused(true);
        desk.wait(30);
        desk.trying.stop();

        PlotHistory& plots = desk.trying.plots;
        CHECK(plots.tick() == 60);
        plots.toggle_pin("lift.travel");
        const std::vector<const Series*> shown = plots.shown({"gate"});
        REQUIRE(shown.size() == 7);
        CHECK(shown[0]->at(30).value_or(PlotReading{}).value == near(0.25, 1e-6));
        CHECK(shown[1]->name == "gate: servo");
        CHECK(shown[1]->effort_unit == "N");
        CHECK(shown[1]->at(60).value_or(PlotReading{}).target == 3);
        CHECK(shown[4]->unit == "m/s");
        CHECK(shown[4]->at(50).value_or(PlotReading{}).value == near(2, 0.01));
        CHECK_FALSE(shown[1]->at(61));
    });
}

TEST_CASE("a plot's axis covers its range with round marks") {
    const PlotAxis axis = axis_over(-3.2, 87, 4);
    CHECK(axis.step == near(50, 1e-9));
    CHECK(axis.low == near(-50, 1e-9));
    CHECK(axis.high == near(100, 1e-9));
    CHECK(axis_over(5, 5, 2).low == near(4, 1e-9));
}

TEST_CASE("watching the sweeps changes nothing, and shows the cast that met a wall") {
    on_both_desks([](Stage& stage) {
        Stage blind = stage.twin();
        for (Stage* each : {&stage, &blind}) {
            each->floor();
            each->slab(2, 3, 0, 3);
            each->hero();
            each->input.move = {1, 0};
            watch_sweeps(each->sim(), each == &stage);
            each->play(1);
        }
        CHECK(stage.sim().hash() == blind.sim().hash());
        CHECK(blind.sim().prop_as<Actor>(blind.sim().find("hero"))->sweeps().empty());
        CHECK(std::ranges::any_of(stage.sim().prop_as<Actor>(stage.sim().find("hero"))->sweeps(),
                                  [](const Sweep& sweep) {
                                      return sweep.touch && sweep.touch->normal == near(-x_axis, 1e-3) &&
                                             sweep.capsule.feet.x == near(2 - hero_radius, 0.03);
                                  }));
    });
}

TEST_CASE("the overlays show a resting crate's impulse, and a hinge at its anchor") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.add("box", "crate", {0, 0.4, 0}, "mass: 60");
        stage.add("lever", "lever", {3, 2, 0});
        stage.play(0.4F);
        Sketch sketch;
        sketch.begin(Camera::side_on({0, 0}, 12), {.size = {800, 600}});
        sketch_contacts(stage.sim(), sketch, 1);
        REQUIRE(sketch.notes.size() == 1);
        CHECK(std::stof(sketch.notes[0].text) == near(60 * 9.81 / 60, 0.1));

        sketch.begin(sketch.camera(), sketch.area());
        sketch_joints(stage.sim(), sketch);
        REQUIRE(sketch.dots.size() == 1);
        CHECK(vec3{sketch.dots[0].at, 0} == near({400 + 3 * 50, 300 - 2 * 50, 0}, 0.5));
    });
}

TEST_CASE("a change in play that was no edit undoes none") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        Desk desk{stage};
        desk.edit("hero", "run_speed", 3);
        desk.trying.start();
        desk.edit("hero", "run_speed", 4);
        desk.wait(1);
        desk.workspace.document.amend([](Level& level) { level.put({.name = "stray", .kind = "coin"}); });
        desk.wait(3);
        CHECK(written_value(*desk.workspace.document.level().find("hero"), "run_speed") == Value(4));
    });
}

TEST_CASE("the first save of a level in play undoes nothing, and tuning goes on") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        const ScratchFolder folder;
        Desk desk{stage};
        desk.workspace.document.amend([](Level& level) { level.name = "Untitled"; });
        desk.edit("hero", "run_speed", 3);
        desk.trying.start();
        desk.workspace.save_as(folder.path() / "cave.yaml");
        desk.wait(3);
        CHECK(desk.workspace.document.level().name == "cave");
        CHECK_FALSE(desk.workspace.document.is_dirty());

        desk.edit("hero", "run_speed", 4);
        desk.wait(1);
        CHECK(written_value(desk.sim().description(desk.sim().find("hero")), "run_speed") == Value(4));
    });
}

}  // namespace fulcrum::test
