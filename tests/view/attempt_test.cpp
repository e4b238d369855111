#include "table.hpp"

#include <fulcrum/view/attempt.hpp>
#include <fulcrum/view/hud.hpp>

namespace fulcrum::test {

TEST_CASE("the goal's banner asks for R only where the level does not restart by itself") {
    const auto caption = [](const std::string& fields, const PlayOptions& options) {
        const Table table{Space::two_d, "end: {kind: goal, at: [0, 1], " + fields + "}"};
        Attempt attempt{table.level, table.kinds, options};
        attempt.step({});
        REQUIRE(attempt.goal());
        return goal_caption({.reached_goal = true, .restarts_by_itself = attempt.will_restart()});
    };
    CHECK(caption("restart: true", {}).ends_with("Starting again…"));
    CHECK(caption("restart: false", {}).ends_with("Press R to play again"));
    CHECK(caption("restart: true", {.record = true}).ends_with("Press R to play again"));
}

TEST_CASE("a second player that nobody takes over from a replay stops") {
    const Table table{Space::two_d, "friend: {kind: player, at: [-20, 0]}"};
    const Run run = parse_run(
        "fulcrum: 1\nlevel: level.yaml\nduration: 1\ninputs: [{time: 0, player: friend, move: [1, 0]}]\n",
        "a.run.yaml");
    Attempt attempt{table.level, table.kinds, {.replay = &run}};
    const auto speed_after = [&](int steps) {
        for (int step = 0; step < steps; ++step) {
            attempt.step({});
        }
        return attempt.simulation().velocity(attempt.simulation().find("friend")).x;
    };
    CHECK(speed_after(30) == near(6, 0.01));
    attempt.leave_replay({});
    CHECK(speed_after(30) == near(0, 0.01));
}

}  // namespace fulcrum::test
