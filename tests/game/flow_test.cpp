#include "cabinet.hpp"

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/sim/progress.hpp>

namespace fulcrum::test {

TEST_CASE_FIXTURE(Cabinet, "a gamepad alone goes from the title through every level to the ending") {
    start();
    CHECK(flow->screen() == Screen::title);
    for (const char* name : {"one", "two", "three"}) {
        tap(PadButton::south);
        REQUIRE(flow->screen() == Screen::playing);
        CHECK(level_name() == name);
        flow->handle(PadAxisEvent{0, PadAxis::left_x, 1});
        wait(2.5);
        flow->handle(PadAxisEvent{0, PadAxis::left_x, 0});
        REQUIRE(flow->screen() == Screen::results);
    }
    CHECK(focused() == "Finish");
    tap(PadButton::south);
    REQUIRE(flow->screen() == Screen::ending);
    CHECK(flow->page().tallies.front().value == "3 / 3");
    tap(PadButton::south);
    CHECK(focused() == "Play");
    CHECK(complaints.empty());
}

TEST_CASE_FIXTURE(Cabinet, "the best time and the bookmark last, and a slower go leaves the best alone") {
    start();
    click("Play");
    finish_level();
    const std::string first = flow->page().tallies.at(0).value;
    click("Play again");
    wait(1);
    finish_level();
    CHECK(flow->page().tallies.at(0).value != first);
    CHECK(flow->page().tallies.at(1).value == first);
    const double slower = flow->scene()->goal().value_or(PlaySession::Goal{}).time;

    start();
    CHECK(item("Continue").value == "two");
    click("Levels");
    CHECK(focused() == "two");
    CHECK(item("one").best.value_or(game::Score{}).time == doctest::Approx(slower - 1).epsilon(0.02));
    CHECK_FALSE(item("two").best);
    click("three");
    CHECK(level_name() == "three");
}

TEST_CASE_FIXTURE(Cabinet, "coins are counted, those of prefabs too, and the card keeps the count") {
    write_file(folder.path() / "pair.yaml", R"(fulcrum: 1
space: 2d
entities:
  low: {kind: coin, at: [0, 1]}
  high: {kind: coin, at: [0, 9]}
)");
    write_level("one", "",
                "  own: {kind: coin, at: [1, 1]}\n  pair: {kind: prefab, file: pair.yaml, at: [2, 0]}\n");
    start();
    click("Play");
    finish_level();
    CHECK(flow->page().tallies.back().value == "2 / 3");
    click("Levels");
    CHECK(item("one").best.value_or(game::Score{}).coins == CoinCount{2, 3});
}

TEST_CASE_FIXTURE(Cabinet, "a press that was meant for the level does not dismiss the results") {
    start();
    click("Play");
    flow->handle(KeyEvent{Key::d, true});
    for (int count = 0; count < 300 && flow->screen() == Screen::playing; ++count) {
        wait(1.0 / 60);
    }
    tap(Key::space);
    CHECK(flow->screen() == Screen::results);
}

TEST_CASE_FIXTURE(Cabinet, "a goal's next is followed, and the list goes on from there") {
    write_level("secret");
    write_level("one", ", next: secret.yaml");
    start();
    click("Play");
    finish_level();
    click("Next level");
    CHECK(level_name() == "secret");
    finish_level();
    click("Next level");
    CHECK(level_name() == "two");
}

TEST_CASE_FIXTURE(Cabinet,
                  "a hidden level that is continued another day leads on from where it branched off") {
    write_level("secret");
    write_level("two", ", next: secret.yaml");
    start();
    click("Levels");
    click("two");
    finish_level();
    start();
    click("Continue");
    CHECK(level_name() == "secret");
    finish_level();
    click("Next level");
    CHECK(level_name() == "three");
}

TEST_CASE_FIXTURE(Cabinet, "the run behind the title starts with its own variables") {
    std::filesystem::create_directory(folder.path() / "runs");
    write_file(folder.path() / "runs/one.run.yaml",
               "fulcrum: 1\nlevel: ../one.yaml\nduration: 1\nvariables: {keys: 7}\n");
    start();
    CHECK(variables_of(flow->scene()->simulation()).at("keys") == 7);
}

TEST_CASE_FIXTURE(Cabinet, "the pause stops time, and resumes, restarts, skips and quits") {
    start();
    click("Play");
    flow->handle(KeyEvent{Key::a, true});
    wait(0.5);
    tap(Key::escape);
    flow->handle(KeyEvent{Key::a, false});
    wait(1);
    CHECK(flow->scene()->simulation().tick() == 30);
    click("Resume");
    wait(1);
    const Simulation& sim = flow->scene()->simulation();
    CHECK(sim.velocity(sim.find("hero")).x == 0);

    tap(PadButton::start);
    click("Restart");
    CHECK(flow->scene()->simulation().tick() == 0);
    tap(Key::escape);
    click("Skip this level");
    CHECK(level_name() == "two");
    tap(Key::escape);
    click("Quit to the title");
    click("Levels");
    CHECK_FALSE(item("one").best);
    tap(Key::escape);
    CHECK_FALSE(flow->has_quit());
    click("Quit");
    CHECK(flow->has_quit());
}

TEST_CASE_FIXTURE(Cabinet, "losing the focus or the gamepad pauses, and frees the mouse") {
    write_file(folder.path() / "one.yaml",
               "fulcrum: 1\nspace: 3d\nentities:\n  hero: {kind: player, camera: first_person}\n");
    start();
    click("Play");
    tap(PadButton::east);
    for (const WindowEvent& event : {WindowEvent{FocusEvent{false}}, WindowEvent{PadUnpluggedEvent{0}}}) {
        CHECK(flow->wants_mouse_captured());
        flow->handle(event);
        CHECK(flow->screen() == Screen::pause);
        CHECK_FALSE(flow->wants_mouse_captured());
        tap(Key::escape);
    }
}

TEST_CASE_FIXTURE(Cabinet, "a guest comes along to the next level") {
    start();
    click("Play");
    tap(PadButton::east, 0);
    tap(PadButton::south, 1);
    CHECK(flow->notice() == "Player 2 has joined.");
    tap(Key::escape);
    click("Skip this level");
    CHECK(flow->scene()->simulation().players().size() == 2);
}

TEST_CASE_FIXTURE(Cabinet, "a level with a mistake is reported, and the game goes on") {
    write_level("one", "", "  odd: {kind: nonsense}\n");
    start();
    click("Play");
    wait(0.1);
    CHECK(flow->screen() == Screen::title);
    CHECK(flow->notice().find("one.yaml:8:") != std::string::npos);
    click("Levels");
    click("two");
    CHECK(level_name() == "two");
}

TEST_CASE_FIXTURE(Cabinet, "a level by itself plays at once, and keeps no score") {
    flow = std::make_unique<game::Flow>(load_level(folder.path() / "two.yaml", kinds), kinds, options());
    flow->handle(KeyEvent{Key::d, true});
    wait(2.5);
    CHECK(flow->scene()->goal());
    CHECK(flow->screen() == Screen::playing);
    CHECK_THROWS_AS(flow->jump_to(Screen::ending), std::invalid_argument);
    flow.reset();
    CHECK_FALSE(std::filesystem::exists(folders.state));
}

TEST_CASE_FIXTURE(Cabinet, "a saved variable starts its level, and goes on to the next") {
    write_file(own_file(folders.state, "progress.yaml"),
               read_file(source_folder() / "tests/game/format_1/progress.yaml"));
    start();
    click("Continue");
    CHECK(variables_of(flow->scene()->simulation()).at("keys") == 4);
    finish_level();
    start();
    click("Continue");
    CHECK(level_name() == "three");
    CHECK(variables_of(flow->scene()->simulation()).at("keys") == 4);
    start();
    click("New game");
    CHECK(variables_of(flow->scene()->simulation()).at("keys") == 1);
}

}  // namespace fulcrum::test
