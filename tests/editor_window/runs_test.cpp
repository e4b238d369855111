#include "designer.hpp"

#include <fulcrum/base/files.hpp>

#include <doctest/doctest.h>

namespace fulcrum::test {
namespace {

const std::string hall = "fulcrum: 1\nentities:\n  floor: {kind: block, at: [5, -0.5], size: [30, 1]}\n"
                         "  hero: {kind: player}\n  exit: {kind: goal, at: [2, 1]}\n";

}  // namespace

TEST_CASE("a designer saves a play as a run, breaks the level, opens the failure, and searches") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "hall.yaml";
    write_file(file, hall);
    Designer designer{editor_command({file.string(), "--select", "exit"}), Space::two_d};
    designer.press("F5");
    designer.hold("Right", true);
    designer.wait_until("the goal", [&] { return designer.position("hero").x > 2; });
    designer.hold("Right", false);
    designer.press("F5");
    designer.click("check/Save the play as a run");
    designer.wait_for("run/hall", "passed");

    designer.click("number/expect/0/time");
    designer.press("ctrl+a");
    designer.type_line("30");
    CHECK(read_file(folder.path() / "runs/hall.run.yaml").find("{signal: exit.reached, by: 30}") !=
          std::string::npos);
    designer.click("check/undo");

    designer.enter("at/0", "-6");
    designer.wait_for("run/hall", "failed");
    designer.click("check/expect/0/failure");
    designer.wait_until("the failure", [&] { return designer.position("hero").x > 2; });
    CHECK(designer.reported("paused") == "true");
    designer.press("F5");

    designer.press("F4");
    designer.wait_for("search", "done");
    designer.click("check/Save the way as a run");
    designer.wait_for("run/hall-solved", "passed");
}

TEST_CASE("a click on another level's failing run asks about unsaved work, and opens it at its tick") {
    const ScratchFolder folder;
    write_file(folder.path() / "hall.yaml", hall);
    write_file(folder.path() / "cellar.yaml", hall + "  barrel: {kind: crate, at: [9, 0.4]}\n");
    write_file(folder.path() / "idle.run.yaml", "fulcrum: 1\nlevel: cellar.yaml\nduration: 2\n"
                                                "expect: [{signal: exit.reached, by: 1.5}]\n");
    Designer designer{editor_command({folder.path() / "hall.yaml", "--select", "exit"}), Space::two_d};
    designer.enter("at/0", "4");
    designer.press("ctrl+t");
    designer.wait_for("run/idle", "failed");

    designer.click("run/idle");
    designer.click("dialog/Cancel");
    CHECK(designer.reported("mode") == "edit");
    CHECK(designer.position("exit").x == 4);

    designer.click("run/idle");
    designer.click("dialog/Save");
    designer.wait_for("tick", "90");
    CHECK(designer.reported("paused") == "true");
    CHECK(designer.position("barrel").x == near(9, 0.01));
    CHECK(saved_field(folder.path() / "hall.yaml", "exit", "at") == "[4, 1]");
}

TEST_CASE("a designer is told at once of a run that expects nothing") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "void.yaml";
    write_file(file, "fulcrum: 1\nentities: {}\n");
    Designer designer{editor_command({file}), Space::two_d};
    designer.press("F5");
    designer.play_for(0.1F);
    designer.press("F5");
    designer.press("ctrl+r");
    designer.wait_until("the notice", [&] { return !designer.reported("notice").empty(); });
    CHECK(designer.reported("notice").find("add an expectation") != std::string::npos);
}

TEST_CASE("Save the play, in a level that has just restarted, keeps the play that reached the goal") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "hall.yaml";
    write_file(file, hall + "  again: {kind: goal, at: [2, 1], restart: true}\n");
    Designer designer{editor_command({file}), Space::two_d};
    designer.press("F5");
    designer.hold("Right", true);
    designer.wait_until("the goal", [&] { return designer.position("hero").x > 2; });
    designer.hold("Right", false);
    designer.wait_until("the restart", [&] { return designer.position("hero").x < 0.1F; });
    designer.click("menu/Test");
    designer.click("menu/Save the play as a run");
    designer.wait_for("run/hall", "passed");
    CHECK(read_file(folder.path() / "runs/hall.run.yaml").find(".reached") != std::string::npos);
}

}  // namespace fulcrum::test
