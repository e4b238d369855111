// A game's own buttons: on the devices, in the menus, and in runs.

#include "cabinet.hpp"

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/run/playback.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <fulcrum/view/hud.hpp>
#include <fulcrum/view/view_error.hpp>

namespace fulcrum::test {
namespace {

struct OwnActions : Cabinet {
    std::uint32_t wave = kinds.add_action({"trial:wave", "Wave", "J", "L3"});
    std::uint32_t shout = kinds.add_action({"trial:shout", "Shout", "F", ""});

    /// What the player holds in the step after a key is tapped.
    Input after(Key key) const {
        wait(0.1);
        tap(key);
        flow->scene()->step_once();
        const Simulation& sim = flow->scene()->simulation();
        const Input input = sim.input(sim.find("hero"));
        flow->scene()->set_paused(false);
        return input;
    }

    std::string fault_in(const std::string& row) const {
        try {
            const Run run = parse_run("fulcrum: 1\nlevel: one.yaml\nduration: 1\ninputs:\n  - " + row,
                                      folder.path() / "one.run.yaml");
            const Simulation sim{load_level_of(run, kinds), kinds};
            const Playback playback{run, sim};
        } catch (const FileError& error) {
            const Diagnostic& first = error.diagnostics().front();
            return std::to_string(first.position.line) + ": " + first.cause;
        }
        return "";
    }
};

}  // namespace

TEST_CASE_FIXTURE(OwnActions, "a game's action takes its key, from one of ours if need be") {
    start();
    click("Play");
    CHECK(after(Key::j).actions == wave);
    const Input shouting = after(Key::f);
    CHECK(shouting.actions == shout);
    CHECK_FALSE(shouting.carry);
    CHECK(after(Key::k).actions == 0);
}

TEST_CASE_FIXTURE(OwnActions, "a game's action is rebound on the next leaf of the controls, and stays so") {
    start();
    click("Settings");
    click("Controls");
    click("More  →");
    click("F");
    tap(Key::k);
    start();
    click("Play");
    CHECK(after(Key::k).actions == shout);
    CHECK(after(Key::f).actions == 0);

    const PlayPreferences& play = flow->settings().play;
    std::vector<Label> signs{{"{trial:shout} shouts."}};
    name_controls(signs, {.actions = play.table.actions, .bindings = play.bindings});
    CHECK(signs.front().text == "K shouts.");
}

TEST_CASE_FIXTURE(OwnActions, "a game's actions are recorded, written, read and played") {
    PlaySession session{
        load_level(folder.path() / "one.yaml", kinds), kinds, {.record = true, .sound = false}};
    std::vector<std::uint32_t> played;
    for (const KeyEvent event : {KeyEvent{Key::j, true}, {Key::f, true}, {Key::j, false}, {Key::f, false}}) {
        session.set_paused(false);
        session.handle(event);
        session.advance(1.0 / 60);
        played.push_back(session.simulation().input(session.simulation().find("hero")).actions);
    }
    REQUIRE(played == std::vector<std::uint32_t>{wave, wave | shout, shout, 0});

    const std::filesystem::path file = folder.path() / "one.run.yaml";
    const Run run = parse_run(format_run(session.recording(), file), file);
    Simulation sim{load_level_of(run, kinds), kinds};
    Playback playback{run, sim};
    for (const std::uint32_t expected : played) {
        playback.feed(sim);
        CHECK(sim.input(sim.find("hero")).actions == expected);
        sim.step();
    }
}

TEST_CASE_FIXTURE(OwnActions, "a run's mistakes in a game's actions are named") {
    CHECK(fault_in("{time: 0, Trial:Wave: true}").empty());
    CHECK(fault_in("{time: 0, trial:wove: true}").starts_with("5: this game has no action `trial:wove`"));
    CHECK(fault_in("{time: 0, trial:wave: 3}").starts_with("5: `trial:wave` must be true or false"));
    CHECK(fault_in("{time: 0, trial:wave: true, trial:wave: false}").find("twice") != std::string::npos);
}

TEST_CASE_FIXTURE(OwnActions, "an action that is badly declared is refused") {
    CHECK_THROWS_AS(kinds.add_action({"jump"}), std::invalid_argument);
    CHECK_THROWS_AS(kinds.add_action({"trial:WAVE"}), std::invalid_argument);
    for (int bit = 2; bit < 32; ++bit) {
        CHECK(kinds.add_action({"trial:n" + std::to_string(bit)}) == 1U << bit);
    }
    CHECK_THROWS_AS(kinds.add_action({"trial:more"}), std::invalid_argument);

    Kinds other;
    other.add_action({"trial:quit", "Quit", "Esc", ""});
    CHECK_THROWS_AS(action_table(other), ViewError);
}

}  // namespace fulcrum::test
