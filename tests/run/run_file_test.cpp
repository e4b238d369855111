#include <fulcrum/base/files.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <support/folders.hpp>

#include <doctest/doctest.h>

namespace fulcrum::test {
namespace {

namespace fs = std::filesystem;

const std::string heading = "fulcrum: 1\nlevel: ../a.yaml\nrate: 60\nduration: 8\n";

std::string complaints(const std::string& text) {
    try {
        parse_run(text, "a.run.yaml");
        return {};
    } catch (const FileError& error) {
        return error.what();
    }
}

void check_refused(const std::string& text, const std::string& place, const char* cause) {
    const std::string said = complaints(text);
    INFO(text, " gave ", said);
    CHECK(said.starts_with("a.run.yaml:" + place + ": error: "));
    CHECK(said.find(cause) != std::string::npos);
}

}  // namespace

TEST_CASE("a run is written as it was read") {
    const std::string text = heading +
                             "inputs:\n"
                             "  - {time: 0, move: [1, -0.25]}\n"
                             "  - {time: 1.5, player: \"true\", jump: true, aim: [1, 2, 3], grab: false}\n"
                             "expect:\n"
                             "  - {signal: exit.reached, by: 8}\n"
                             "  - {signal: gate.travel, by: 2, is: [0.9, .inf]}\n"
                             "  - {signal: hero.grounded, at: 1, is: true}\n"
                             "  - {signal: hero.deaths, always: 0}\n"
                             "  - {signal: trap.pressed, never: true}\n";
    const Run run = parse_run(text, "game/runs/a.run.yaml");
    CHECK(run.level == "game/a.yaml");
    CHECK(run.steps() == 480);
    CHECK(format_run(run, "game/runs/b.run.yaml") == text);
}

TEST_CASE("a run takes the YAML that a level takes") {
    const Run run = parse_run("\xef\xbb\xbf"
                              "Fulcrum: 1\r\nLEVEL: 7\r\nDuration: 010\r\ninputs:\r\n"
                              "- &go {Time: 0, Jump: TRUE}\r\n- <<: *go\r\n  time: .5\r\n",
                              "a.run.yaml");
    CHECK(format_run(run, "a.run.yaml") == "fulcrum: 1\nlevel: \"7\"\nrate: 60\nduration: 10\ninputs:\n"
                                           "  - {time: 0, jump: true}\n  - {time: 0.5, jump: true}\n");
}

TEST_CASE("the level's path is kept relative to the run, through linked folders too") {
    const ScratchFolder folder;
    fs::create_directories(folder.path() / "deep" / "runs");
    fs::create_directory_symlink("deep/runs", folder.path() / "link");
    const Run run{.level = folder.path() / "a.yaml"};
    write_file(run.level, "fulcrum: 1\nname: Found\n");

    save_run(run, folder.path() / "link" / "a.run.yaml");
    CHECK(read_file(folder.path() / "link" / "a.run.yaml").find("level: ../../a.yaml\n") !=
          std::string::npos);
    CHECK(load_level_of(load_run(folder.path() / "link" / "a.run.yaml"), Schema{}).name == "Found");
}

TEST_CASE("a level that is not there is blamed on the run's line") {
    const Run run = parse_run(heading, "no/such/folder/a.run.yaml");
    CHECK_THROWS_WITH_AS(load_level_of(run, Schema{}),
                         doctest::Contains("a.run.yaml:2:1: error: cannot open"), FileError);
}

TEST_CASE("a mistake in a run's heading is named") {
    check_refused("fulcrum: 2\n", "1:1", "format 2");
    check_refused("fulcrum: 1\nentities: {}\n", "1:1", "a level, not a run");
    check_refused("fulcrum: 1\nduration: 1\n", "1:1", "needs `level`");
    check_refused("fulcrum: 1\nlevel: a\n", "1:1", "needs `duration`");
    check_refused("fulcrum: 1\nlevel:\nduration: 1\n", "2:1", "empty");
    check_refused("fulcrum: 1\nlevel: a\nduration: 1e9\n", "3:1", "from 0 to 86400 s");
    check_refused("fulcrum: 1\nlevel: a\nduration: 1\nrate: 19\n", "4:1", "from 20 to 1000");
    check_refused("fulcrum: 1\nlevel: a\nduration: 1\nrate: 59.94\n", "4:1", "whole number");
    check_refused(heading + "input: []\n", "5:1", "did you mean `inputs`?");
    check_refused(heading + "inputs: {time: 0}\n", "5:1", "list of rows");
}

TEST_CASE("a mistake in an input is named") {
    const std::string start = heading + "inputs:\n  - ";
    check_refused(start + "jump", "6:5", "list of rows");
    check_refused(start + "{jump: true}", "6:5", "needs `time`");
    check_refused(start + "{time: -1}", "6:6", "from 0");
    check_refused(start + "{time: 0, jmup: true}", "6:15", "did you mean `jump`?");
    check_refused(start + "{time: 0, teleport: true}", "6:15", "no key `teleport`");
    check_refused(start + "{time: 0, jump: 1}", "6:15", "true or false");
    check_refused(start + "{time: 0, move: [1, 0, 0]}", "6:15", "two numbers");
    check_refused(start + "{time: 0, aim: [.nan, 0]}", "6:15", "`aim`");
    check_refused(start + "{time: 0, Time: 1}", "6:15", "twice");
}

TEST_CASE("an expectation that could not be checked is refused") {
    const std::string start = heading + "expect:\n  - ";
    check_refused(start + "{by: 1}", "6:5", "needs `signal`");
    check_refused(start + "{signal: exit, by: 1}", "6:6", "`entity.output`");
    check_refused(start + "{signal: a.b}", "6:5", "exactly one");
    check_refused(start + "{signal: a.b, by: 1, never: 1}", "6:5", "exactly one");
    check_refused(start + "{signal: a.b, at: 1}", "6:5", "needs `is`");
    check_refused(start + "{signal: a.b, by: 9}", "6:19", "ends at 8 s");
    check_refused(start + "{signal: a.b, never: [2, 1]}", "6:19", "[low, high]");
    check_refused(start + "{signal: a.b, never: .nan}", "6:19", "[low, high]");
    check_refused(start + "{signal: a.b, never: 1, is: 1}", "6:29", "only with");
}

TEST_CASE("a tick's short time leads back to it at every rate") {
    int misses = 0;
    for (int rate = min_step_rate; rate <= max_step_rate; ++rate) {
        const Run run{.rate = rate};
        const auto last = static_cast<std::int64_t>(max_run_duration) * rate;
        for (std::int64_t tick = last - rate; tick <= last; ++tick) {
            misses += run.tick_at(run.time_at(tick)) == tick ? 0 : 1;
        }
    }
    CHECK(misses == 0);
    CHECK(Run{.rate = 60}.time_at(1) == 0.017);
}

}  // namespace fulcrum::test
