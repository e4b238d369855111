#include <editor/core/advisor.hpp>
#include <editor/core/fixes.hpp>

#include <editor_kinds/desk.hpp>

#include <thread>

using namespace fulcrum;
using namespace fulcrum::editor;
using namespace fulcrum::test;

namespace {

constexpr const char* sound_entities = "\n  floor: {kind: block, at: [0, -0.5], size: [20, 1]}\n"
                                       "  lever: {kind: lever, at: [3, 1]}\n";

std::vector<Advice> all_problems(const Workspace& workspace) {
    Advisor advisor;
    for (advisor.update(workspace); !advisor.is_current(workspace); advisor.update(workspace)) {
        std::this_thread::yield();
    }
    std::vector<Advice> all = advisor.advice();
    for (const Diagnostic& problem : workspace.problems()) {
        all.push_back({problem});
    }
    return all;
}

/// The labels of the fixes for the level's one problem, each of which must leave it with none.
std::string offered_fixes(const std::string& entities) {
    Desk desk{Space::two_d, sound_entities + entities};
    Workspace& workspace = desk.workspace;
    const std::vector<Advice> problems = all_problems(workspace);
    REQUIRE(problems.size() == 1);
    std::string labels;
    for (const Fix& fix : fixes_for(workspace, problems[0])) {
        INFO(fix.label);
        labels += (labels.empty() ? "" : "; ") + fix.label;
        workspace.document.apply(fix.make(workspace.document.level()));
        CHECK(all_problems(workspace).empty());
        workspace.document.undo();
    }
    return labels;
}

std::string fixes_of_one(const std::string& entity) {
    return offered_fixes("  hero: {kind: player}\n  one: " + entity + "\n");
}

}  // namespace

TEST_CASE("a level with no player is given one, and one inside a wall is let out") {
    CHECK(offered_fixes("") == "Add a player");
    CHECK(offered_fixes("  hero: {kind: player, at: [0, -1]}\n") == "Move it into the open");
}

TEST_CASE("a dangling wire is led to what was meant, or cut") {
    CHECK(fixes_of_one("{kind: not, input: levr.travel}") == "Wire it to `lever.travel`; Cut the wire");
    CHECK(fixes_of_one("{kind: not, input: lever.travl}") == "Wire it to `lever.travel`; Cut the wire");
    CHECK(fixes_of_one("{kind: not, input: nobody.travel}") == "Cut the wire");
    CHECK(fixes_of_one("{kind: lamp, parent: flor}") == "Use `floor`; Clear `parent`");
    CHECK(fixes_of_one("{kind: checkpoint, at: [6, 1], resets: [floor, levr]}") ==
          "Use `lever`; Leave out `levr`");
    CHECK(fixes_of_one("{kind: lamp, parent: one}") == "Free it from its parent");
}

TEST_CASE("slips in a kind, a field or a value are mended") {
    CHECK(fixes_of_one("{kind: crat, at: [6, 1]}") == "Make it a `crate`");
    CHECK(fixes_of_one("{kind: crate, at: [6, 1], mas: 3}") == "Call it `mass`; Remove `mas`");
    CHECK(fixes_of_one("{kind: crate, at: [6, 1], friction: 50}") == "Make it `10`; Reset `friction`");
    CHECK(fixes_of_one("{kind: crate, at: [6, 1], shape: bal}") == "Make it `ball`; Reset `shape`");
    CHECK(fixes_of_one("{kind: tilemap, at: [6, 3], rows: ['#x']}").empty());
}

TEST_CASE("an unknown key outside the entities is removed") {
    CHECK(offered_fixes("  hero: {kind: player}\ncolour: red") == "Remove unknown keys");
}

TEST_CASE("a jammed door and too stiff a plate are found in the background") {
    CHECK(fixes_of_one("{kind: door, at: [6, 0.1], limits: [-90, 0]}").starts_with("Swing it the other way"));
    CHECK(fixes_of_one("{kind: plate, at: [6, 0.05], min_mass: 500}") == "Let 70 kg press it");
}
