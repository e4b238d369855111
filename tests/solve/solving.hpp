#pragma once

#include <fulcrum/run/play.hpp>
#include <fulcrum/solve/solve.hpp>

#include <stage/stage.hpp>

namespace fulcrum::test {

/// No test waits on the clock: each search ends by itself.
inline constexpr double ample = 3600;

inline Solution solve_stage(Stage& stage, bool survey = false) {
    return solve(stage.level(), stage.kinds(), {.budget = ample, .survey = survey});
}

inline Solution check_solved(Stage& stage) {
    Solution solution = solve_stage(stage);
    REQUIRE_MESSAGE(solution.is_solved(), describe(solution, stage.level().space));
    CHECK(play(solution.run, stage.level(), stage.kinds()).empty());
    return solution;
}

inline void at_60_hz(const std::function<void(Stage&)>& scene) {
    in_both_spaces(scene, {60});
}

inline void lay_gap(Stage& stage, float width, std::string_view hero = "", float far_top = 0) {
    stage.floor(-4, 0);
    stage.slab(width, width + 4, far_top - 1, far_top);
    stage.hero({-2, 0, 0}, hero);
    stage.add("exit", "goal", {width + 2, far_top + 1, 0});
}

/// A floor with a gate at x = 6 that is too tall and too wide to get round.
inline void lay_gate(Stage& stage, std::string_view opened_by) {
    stage.floor(-8, 12);
    stage.hero();
    stage.add("gate", "gate", {6, 2.05F, 0},
              fmt::format("size: [0.4, 4, 20], slide: [0, 3, 0], open: {}", opened_by));
    stage.add("exit", "goal", {10, 1, 0});
}

}  // namespace fulcrum::test
