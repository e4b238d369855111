#include <solve/solving.hpp>

#include <algorithm>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// How many different ticks a player who runs right can press jump on, hold it, and clear the gap.
int presses_that_clear(float width, std::string_view hero) {
    int count = 0;
    for (int press = 0; press < 35; ++press) {
        Stage stage{Space::two_d, 60};
        lay_gap(stage, width, hero);
        stage.input.move = {1, 0};
        stage.play(static_cast<float>(press) * stage.dt());
        stage.input.jump = true;
        stage.play(1.2F);
        count += stage.value("exit.reached") > 0 && stage.value("hero.deaths") == 0 ? 1 : 0;
    }
    return count;
}

int least_slack(const Solution& solution) {
    REQUIRE(!solution.jumps.empty());
    return std::ranges::min(solution.jumps, {}, &RouteJump::slack).slack();
}

}  // namespace

TEST_CASE("the slack over a plain gap is what the jump's formula leaves, and what trying every tick finds") {
    const std::string plain = "apex_gravity: 1";
    constexpr double stride = 6.0 / 60;
    const double flight = 6 * 0.35 * (1 + 1 / std::sqrt(1.4));
    const double grace = 6 * 0.1;
    for (const float width : {3.3F, 3.9F, 4.4F}) {
        INFO(width);
        Stage stage{Space::two_d, 60};
        lay_gap(stage, width, plain);
        const Solution solution = solve_stage(stage, true);
        REQUIRE(solution.jumps.size() == 1);
        const int slack = solution.jumps[0].slack();
        // A round foot stands on each edge from up to its radius beyond it, and catches the far one from up
        // to its radius below.
        const double sinking = 6 * hero_radius / std::sqrt(2 * 1.25 * 1.4 * 2 * 1.25 / (0.35 * 0.35));
        CHECK(slack * stride >= flight + grace - width - stride);
        CHECK(slack * stride <= flight + grace - width + 2 * hero_radius + sinking);
        CHECK(slack + 1 == presses_that_clear(width, plain));
    }
}

TEST_CASE("a route takes two easy jumps rather than one that only just does") {
    Stage stage{Space::three_d, 60};
    stage.add("near", "block", {-2, -0.5F, 0}, "size: [4, 1, 3]");
    stage.add("far", "block", {6.85F, -0.5F, 0}, "size: [4, 1, 3]");
    stage.hero({-2, 0, 0});
    stage.add("exit", "goal", {7, 1, 0});
    CHECK(least_slack(solve_stage(stage, true)) < 5);
    stage.add("aside", "block", {2.5F, -0.5F, 4}, "size: [2, 1, 2]");
    CHECK(least_slack(solve_stage(stage, true)) >= 5);
}

TEST_CASE("the survey gets a coin that needs a second jump to survive, and one inside another") {
    at_60_hz([](Stage& stage) {
        lay_gap(stage, 2, "abilities: [double_jump]");
        stage.add("far_out", "coin", {-7.5F, 1.5F, 0});
        stage.add("outer", "coin", {-3, 3.5F, 0}, "size: [1, 1, 1]");
        stage.add("inner", "coin", {-3, 3.5F, 0}, "size: [0.3, 0.3, 0.3]");
        CHECK(solve_stage(stage, true).survey.value().missed.empty());
    });
}

TEST_CASE("a pit is no trap if a lift comes down into it, or a crate lies there") {
    const auto traps_with = [](std::string_view kind, vec3 at, std::string_view fields) {
        Stage stage{Space::two_d, 60};
        stage.slab(-3, 0, -5, 0);
        stage.floor(0, 3.5F, -2.2F);
        stage.slab(3.5F, 8, -5, 0);
        stage.hero({-1, 0, 0});
        stage.add("exit", "goal", {6, 1, 0});
        stage.add("help", kind, at, fields);
        return solve_stage(stage, true).survey.value().traps.size();
    };
    CHECK(traps_with("coin", {1, -1, 0}, "") > 0);
    CHECK(traps_with("platform", {0.6F, 5, 0},
                     "size: [1, 0.2, 1], one_way: true, speed: 1, path: [[0, 0, 0], [0, -6.5, 0]]") == 0);
    CHECK(traps_with("crate", {1.7F, -1.7F, 0}, "size: [1, 1, 1]") == 0);
}

TEST_CASE("a jump's slack shrinks by a tick for each tick's run that its gap widens") {
    const auto slack_over = [](float width) {
        Stage stage{Space::two_d, 60};
        lay_gap(stage, width);
        const Solution solution = solve_stage(stage, true);
        REQUIRE(solution.jumps.size() == 1);
        return solution.jumps[0].slack();
    };
    CHECK(slack_over(3.6F) - slack_over(4.4F) == near(0.8 / (6.0 / 60), 1));
}

TEST_CASE("the survey marks a pit that is too deep to leave, and not a shallow one") {
    at_60_hz([](Stage& stage) {
        stage.slab(-3, 0, -5, 0);
        stage.floor(0, 2, -1);
        stage.slab(2, 5, -5, 0);
        stage.floor(5, 7, -4);
        stage.slab(7, 12, -5, 0);
        for (const float side : {-1.0F, 1.0F}) {
            if (!stage.flat()) {
                stage.add(side < 0 ? "back" : "front", "block", {4, 0, side * 2}, "size: [20, 12, 1]");
            }
        }
        stage.hero({-1, 0, 0});
        stage.add("exit", "goal", {10, 1, 0});
        const Solution solution = solve_stage(stage, true);
        REQUIRE(solution.survey);
        CHECK(extent(solution.survey->reached).size().x == near(15, 1));
        REQUIRE(!solution.survey->traps.empty());
        CHECK(encloses({{5, -4.1F, -2}, {7, -3.9F, 2}}, extent(solution.survey->traps)));
    });
}

TEST_CASE("the survey names a coin that is out of reach, and not one on the route or a jump from it") {
    at_60_hz([](Stage& stage) {
        lay_gap(stage, 3);
        stage.add("on_the_way", "coin", {-1, 1, 0});
        stage.add("overhead", "coin", {-3, 2.8F, 0});
        stage.add("too_high", "coin", {-2, 5, 0});
        CHECK(solve_stage(stage, true).survey.value().missed == std::vector<std::string>{"too_high"});
    });
}
