#include "cabinet.hpp"

#include <fulcrum/level/level_file.hpp>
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
        Run run = load_run(source_folder() / "levels/runs" / (std::string{name} + ".run.yaml"));
        const Level level = load_level_of(run, kinds);
        PlaySession session{level, kinds, {.replay = &run, .sound = false}};
        std::vector<vec3> places;
        while (!session.goal()) {
            places.push_back(session.simulation().pose(session.simulation().players().front()).position);
            session.step_once();
        }
        run.duration = session.goal()->time;
        Ghost ghost{run, level, kinds};
        REQUIRE(ghost.time() == session.goal()->time);

        const vec3 far_away{0, 100, 0};
        DrawList list;
        ghost.draw(list, 60.5 / run.rate, far_away);
        REQUIRE(list.skins.size() == 1);
        CHECK(list.skins[0].tint.a < 1);
        CHECK(list.skins[0].pose.position == near((places[60] + places[61]) / 2.0F, 1e-3));
        ghost.draw(list, 60.5 / run.rate, places[60] + y_axis * 1.6F);
        ghost.draw(list, run.duration + 0.1, far_away);
        CHECK(list.skins.size() == 1);
    }
}

}  // namespace fulcrum::test
