// What the viewport shows besides the entities themselves.

#include "desk.hpp"

#include <editor/core/level_sketch.hpp>
#include <editor/core/search_marks.hpp>
#include <editor/core/standing.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum::test {

using namespace editor;

TEST_CASE("a sign names its controls in the viewport as it does in play") {
    const Desk desk(Space::two_d, "\n  hint: {kind: sign, at: [0, 4], text: '{jump} jumps {high}'}");
    Sketch sketch;
    sketch_level(desk.workspace, sketch);
    REQUIRE(sketch.world.labels.size() == 1);
    CHECK(sketch.world.labels.front().text == "Space jumps {high}");
}

TEST_CASE("a survey is filled in as far as a wall, a hazard or an edge, and a pit stays a pit") {
    const Desk desk(Space::three_d, R"(
  hero:   {kind: player, at: [5, 0, 1]}
  floor:  {kind: block, at: [0, -0.5, 1], size: [12, 1, 2]}
  wall:   {kind: block, at: [3, 2, 1], size: [0.05, 4, 2]}
  spikes: {kind: hazard, at: [-3, 0.25, 1], size: [0.05, 0.5, 2]}
  pit:    {kind: block, at: [0, -9.5, 1], size: [2, 1, 2]})");
    const Simulation sim{desk.level(), desk.kinds};
    const vec3 in_pit{0.1F, -9, 0.9F};
    const Solution solution{.survey = Survey{.reached = {{0.1F, 0, 0.9F}, in_pit}, .traps = {in_pit}}};
    const Survey infill = places_between(*solution.survey, sim, survey_spacing);

    // The player's radius keeps it out of the squares beside the wall and the spikes.
    CHECK(infill.traps.size() == 4 * 4 - 1);
    CHECK(infill.reached.size() == infill.traps.size() + std::size_t{10} * 4 - 1);
    const SearchMarks marks = mark_search(solution, desk.workspace.stage(), infill);
    CHECK(marks.strips.size() == 2 * 4);
    for (const ReachedStrip& strip : marks.strips) {
        CHECK(strip.is_trap == (strip.from.y < -8));
        CHECK(strip.from.x == near(strip.is_trap ? -0.75 : -2.25, 0.01));
        CHECK(strip.to.x == near(strip.is_trap ? 0.75 : 2.25, 0.01));
    }
}

}  // namespace fulcrum::test
