#include "cabinet.hpp"

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/look/playfield.hpp>
#include <fulcrum/look/sprite.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>
#include <support/check.hpp>

namespace fulcrum::test {
namespace {

std::filesystem::path ghost_file(const Cabinet& cabinet) {
    return game::Profile{cabinet.folders, Cabinet::title}.ghost_file("one.yaml");
}

/// Starts the game afresh, and finishes the first level after a wait. Returns the time.
double finish_after(Cabinet& cabinet, double wait) {
    cabinet.start();
    cabinet.flow->jump_to(Screen::levels);
    cabinet.click("one");
    cabinet.wait(wait);
    cabinet.finish_level();
    return cabinet.flow->scene()->goal().value().time;
}

const vec3 far_away{0, 100, 0};

/// A shipped level's run, cut off at the goal as a best time is.
struct Finished {
    Run run;
    Level level;
    std::vector<vec3> places;  ///< Of the player, at each tick.
};

Finished shipped_finish(const std::string& name, const Kinds& kinds) {
    Finished made{load_run(source_folder() / "levels/runs" / (name + ".run.yaml"))};
    made.level = load_level_of(made.run, kinds);
    PlaySession session{made.level, kinds, {.replay = &made.run, .sound = false}};
    while (!session.goal()) {
        made.places.push_back(session.simulation().pose(session.simulation().players().front()).position);
        session.step_once();
    }
    made.run.duration = session.goal()->time;
    return made;
}

}  // namespace

TEST_CASE("the quickest finish is kept as a run that passes, and a slower one does not replace it") {
    Cabinet cabinet;
    const double first = finish_after(cabinet, 0.5);
    const Run run = load_run(ghost_file(cabinet));
    CHECK(run.duration == near(first, 1e-3));
    CHECK(run.expectations.size() == 1);
    CHECK(play(run, load_level_of(run, cabinet.kinds), cabinet.kinds).empty());

    finish_after(cabinet, 1);
    CHECK(load_run(ghost_file(cabinet)).duration == run.duration);
    finish_after(cabinet, 0.2);
    CHECK(load_run(ghost_file(cabinet)).duration == near(first - 0.3, 1e-3));
    CHECK(cabinet.complaints.empty());
}

TEST_CASE("a ghost that is damaged, or that its level has outgrown, gives way to the next finish") {
    Cabinet cabinet;
    finish_after(cabinet, 0);
    cabinet.write_level("one", "", "  mud: {kind: block, at: [1, 0.5], size: [1, 1]}\n");
    const auto level = [&] { return load_level(cabinet.folder.path() / "one.yaml", cabinet.kinds); };
    CHECK_FALSE(Ghost(load_run(ghost_file(cabinet)), level(), cabinet.kinds).time());

    cabinet.write_level("one", ", size: [0.2, 2]");
    const double on_changed_level = finish_after(cabinet, 0.5);
    CHECK(load_run(ghost_file(cabinet)).duration == near(on_changed_level, 1e-3));

    for (const char* damage :
         {"\xff{{", "",
          "fulcrum: 1\nlevel: a\nduration: 0.1\ninputs: [{time: 0, player: x, jump: true}]\n"}) {
        write_file(ghost_file(cabinet), damage);
        const double time = finish_after(cabinet, 1);
        CHECK(load_run(ghost_file(cabinet)).duration == near(time, 1e-3));
    }
    CHECK(cabinet.complaints.empty());
}

TEST_CASE("the ghost's setting is kept, and takes it out of the level") {
    Cabinet cabinet;
    finish_after(cabinet, 0);
    CHECK(cabinet.flow->ghost() != nullptr);
    cabinet.flow->jump_to(Screen::settings);
    cabinet.click("Ghost of your best time");
    CHECK(cabinet.flow->ghost() == nullptr);
    finish_after(cabinet, 0);
    CHECK(cabinet.flow->ghost() == nullptr);
}

TEST_CASE("a ghost is a translucent figure where its run's player was, between ticks too, until its goal") {
    const Kinds kinds = builtin_kinds();
    for (const char* name : {"first-steps-2d", "first-steps-3d"}) {
        const Finished best = shipped_finish(name, kinds);
        Ghost ghost{best.run, best.level, kinds};
        REQUIRE(ghost.time() == best.run.duration);

        DrawList list;
        ghost.draw(list, 60.5 / best.run.rate, far_away);
        REQUIRE(list.skins.size() == 1);
        CHECK(list.skins[0].tint.a < 1);
        vec3 shown = list.skins[0].pose.position;
        if (best.level.space == Space::two_d) {
            CHECK(shown.z > playfield::pictures);
            CHECK(shown.z < playfield::characters);
            shown.z = 0;
        }
        CHECK(shown == near((best.places[60] + best.places[61]) / 2.0F, 1e-3));
        ghost.draw(list, 60.5 / best.run.rate, best.places[60] + y_axis * 1.6F);
        ghost.draw(list, best.run.duration + 0.1, far_away);
        CHECK(list.skins.size() == 1);
    }
}

TEST_CASE("the ghost of a player who wears a sprite is that sprite alone, and faces the way that it ran") {
    const Kinds kinds = builtin_kinds();
    const Finished best = shipped_finish("pixel-grove-2d", kinds);
    Ghost ghost{best.run, best.level, kinds};
    REQUIRE(ghost.time() == best.run.duration);
    const auto sprite_at = [&](int tick) {
        DrawList list;
        ghost.draw(list, best.run.time_at(tick), far_away);
        CHECK(list.skins.empty());
        CHECK(list.solids.empty());
        REQUIRE(list.sprites.size() == 1);
        return list.sprites.front();
    };

    const PosedSprites running = sprite_at(60);
    CHECK(running.tint.a < 1);
    CHECK(running.pose.position.x == near(best.places[60].x, 1e-3));
    CHECK(running.scale.x > 0);
    // No picture of its own order covers it.
    CHECK(flat_depth(running) > playfield::pictures);
    // The run turns back for a moment, from 3.4 s.
    CHECK(sprite_at(213).scale.x < 0);
}

}  // namespace fulcrum::test
