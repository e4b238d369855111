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

}  // namespace fulcrum::test
