#include "studio.hpp"

#include <editor/core/search_sketch.hpp>
#include <editor/core/searching.hpp>
#include <fulcrum/run/play.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

using namespace editor;

struct SearchStudio : Studio {
    explicit SearchStudio(Space level_space = Space::two_d) : Studio(level_space) {}

    void finish() {
        keep_at([&] { return search.update(); });
    }

    /// A field so wide that the search would take minutes to give up on its goal.
    void open_wide_field() {
        workspace.open(write("field.yaml", "fulcrum: 1\nspace: 3d\nentities:\n  hero: {kind: player}\n"
                                           "  floor: {kind: block, at: [0, -0.5, 0], size: [900, 1, 900]}\n"
                                           "  exit: {kind: goal, at: [0, 50, 0]}\n"));
    }

    Searching search{workspace};
};

std::vector<SearchFinding> findings_of(const SearchMarks& marks, SearchFinding::Type type) {
    std::vector<SearchFinding> found = marks.findings;
    std::erase_if(found, [type](const SearchFinding& it) { return it.type != type; });
    return found;
}

}  // namespace

TEST_CASE_FIXTURE(SearchStudio,
                  "the search marks the jump, the pit and the coin, until an edit makes it stale") {
    workspace.open(write_level(
        "a.yaml", box("near", "block", {0, -4}, {6, 8}) + box("far", "block", {9, -4}, {6, 8}) +
                      box("bottom", "block", {4.5, -7.5}, {3, 1}) + box("exit", "goal", {10, 1}, {1, 2}) +
                      box("low", "coin", {1, 1}, {1, 1}) + box("high", "coin", {1, 9}, {1, 1})));
    search.start(600);
    CHECK(search.is_busy());
    finish();
    REQUIRE(search.result() != nullptr);
    const auto& [solution, marks] = *search.result();
    CHECK(play(solution.run, search.level(), kinds).empty());
    CHECK_FALSE(findings_of(marks, SearchFinding::Type::jump).empty());
    const auto pits = findings_of(marks, SearchFinding::Type::trap);
    REQUIRE(pits.size() == 1);
    CHECK(pits[0].at.y == doctest::Approx(-7).epsilon(0.01));
    const auto missed = findings_of(marks, SearchFinding::Type::missed);
    REQUIRE(missed.size() == 1);
    CHECK(missed[0].words == "No way found to high");
    for (const ReachedStrip& strip : marks.strips) {
        CHECK(strip.is_trap == (strip.from.y < -6));
        CHECK((strip.is_trap || strip.to.x < 4 || strip.from.x > 5));
    }

    CHECK_FALSE(search.is_stale());
    move("far", x_axis);
    CHECK(search.is_stale());
    workspace.document.undo();
    CHECK_FALSE(search.is_stale());
}

TEST_CASE_FIXTURE(SearchStudio, "a level with no goal is refused in words") {
    workspace.open(write_level("a.yaml", box("floor", "block", {0, -0.5}, {6, 1})));
    search.start(600);
    finish();
    CHECK(search.refusal().find("goal") != std::string::npos);
    CHECK_FALSE(search.is_busy());
}

TEST_CASE_FIXTURE(SearchStudio,
                  "a search is cancelled, gives way to another level's, and ends with the editor") {
    open_wide_field();
    search.start(3600);
    search.cancel();
    finish();
    CHECK(search.result()->solution.outcome == Solution::Outcome::cancelled);

    search.start(3600);
    workspace.open(write_level("a.yaml", corridor(8)));
    search.forget();
    CHECK_FALSE(search.is_busy());
    search.start(600);
    finish();
    CHECK(search.result()->solution.is_solved());

    open_wide_field();
    search.start(3600);
}

TEST_CASE_FIXTURE(SearchStudio, "places are joined along a slope, but not across a gap or between floors") {
    Solution solution{.survey = Survey{}};
    for (const float x : {0.1F, 0.6F, 1.1F}) {
        solution.survey->reached.insert(solution.survey->reached.end(),
                                        {{x, 0, 0}, {x, 3, 0}, {x + 4, x, 0}});
    }
    const SearchMarks marks = mark_search(solution, workspace.stage());
    REQUIRE(marks.strips.size() == 4);
    CHECK(marks.strips[0].to == vec3{1.1F, 0, 0});
    CHECK(marks.strips[1].from == vec3{0.1F, 3, 0});
    CHECK(marks.strips[1].to == vec3{1.1F, 3, 0});
    CHECK(marks.strips[2].from.x == 4.1F);
    CHECK(marks.strips[2].to == marks.strips[3].from);
}

TEST_CASE("labels of slack never overlap, and the tightest jump keeps its own") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        SearchStudio studio(space);
        studio.workspace.start_new(space);
        Solution solution{.outcome = Solution::Outcome::solved};
        for (int jump = 0; jump < 30; ++jump) {
            const vec3 from{static_cast<float>(jump) * 0.1F, 0, 0};
            solution.jumps.push_back({.from = from, .to = from + x_axis, .early = jump == 29 ? 1 : 20});
        }
        const SearchMarks marks = mark_search(solution, studio.workspace.stage());
        Sketch sketch;
        sketch.begin(studio.workspace.camera);
        sketch_search(marks, space, false, 1, sketch);
        REQUIRE(sketch.notes.size() > 2);
        CHECK(sketch.notes[0].text == "1 tick");
        CHECK(sketch.notes[0].color == search_colors::very_tight);
        CHECK(sketch.notes[1].color == search_colors::easy);
        for (const Note& a : sketch.notes) {
            const auto touches = [&a](const Note& b) {
                const vec2 room = (label_room(a.text) + label_room(b.text)) / 2.0F - 0.01F;
                return std::abs(a.at.x - b.at.x) < room.x && std::abs(a.at.y - b.at.y) < room.y;
            };
            CHECK(std::ranges::count_if(sketch.notes, touches) == 1);
        }
    }
}

}  // namespace fulcrum::test
