#include "designer.hpp"

#include <fulcrum/base/files.hpp>

#include <doctest/doctest.h>

namespace fulcrum::test {

TEST_CASE("a designer saves a play as a run, breaks the level, opens the failure, and searches") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "hall.yaml";
    write_file(file, "fulcrum: 1\nentities:\n  floor: {kind: block, at: [5, -0.5], size: [30, 1]}\n"
                     "  hero: {kind: player}\n  exit: {kind: goal, at: [2, 1]}\n");
    Designer designer{editor_command({file.string(), "--select", "exit"}), Space::two_d};
    const auto wait_for = [&](const std::string& key, const std::string& value) {
        designer.wait_until(key + " to be " + value, [&] { return designer.reported(key) == value; });
    };
    designer.press("F5");
    designer.hold("Right", true);
    designer.wait_until("the goal", [&] { return designer.position("hero").x > 2; });
    designer.hold("Right", false);
    designer.press("F5");
    designer.click("check/Save the play as a run");
    wait_for("run/hall", "passed");

    designer.click("number/expect/0/time");
    designer.press("ctrl+a");
    designer.type_line("30");
    CHECK(read_file(folder.path() / "runs/hall.run.yaml").find("{signal: exit.reached, by: 30}") !=
          std::string::npos);
    designer.click("check/undo");

    designer.enter("at/0", "-6");
    wait_for("run/hall", "failed");
    designer.click("check/expect/0/failure");
    designer.wait_until("the failure", [&] { return designer.position("hero").x > 2; });
    CHECK(designer.reported("paused") == "true");
    designer.press("F5");

    designer.press("F4");
    wait_for("search", "done");
    designer.click("check/Save the way as a run");
    wait_for("run/hall-solved", "passed");
}

}  // namespace fulcrum::test
