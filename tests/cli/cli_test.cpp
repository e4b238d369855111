#include <fulcrum/level/level_file.hpp>
#include <support/terminal.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace fulcrum::test {
namespace {

const std::string level = "fulcrum: 1\nentities:\n"
                          "  floor: {kind: block, at: [0, -0.5], size: [40, 1]}  # ground\n"
                          "  hero: {kind: player}\n"
                          "  exit: {kind: goal, at: [3, 1], size: [1, 2]}\n";
const std::string idle_run = "fulcrum: 1\nlevel: ../a.yaml\nduration: 1\n";
const std::string failing_run = idle_run + "expect: [{signal: exit.reached, by: 1}]\n";
const std::string passing_run = failing_run + "inputs: [{time: 0, move: [1, 0]}]\n";

/// A folder with a level in it.
struct Project : Terminal {
    Project() { write("a.yaml", level); }
};

}  // namespace

TEST_CASE_FIXTURE(Project, "help and the version succeed") {
    CHECK(fulcrum({"--help"}) == 0);
    CHECK(mentions(out, "check"));
    CHECK(fulcrum({"sim", "--help"}) == 0);
    CHECK(mentions(out, "--trace"));
    CHECK(fulcrum({"--version"}) == 0);
    CHECK(out.starts_with("fulcrum "));
}

TEST_CASE_FIXTURE(Project, "a command line that cannot be used gives 2, and does nothing") {
    const std::vector<std::vector<std::string>> lines{{},
                                                      {"sim"},
                                                      {"--fast"},
                                                      {"solve", path("a.yaml"), "--budget", "nan"},
                                                      {"fmt", path("a.yaml"), "-o", ""},
                                                      {"fmt", path("a.yaml"), "-o", path("b.yaml"), "extra"}};
    for (const auto& line : lines) {
        CHECK(fulcrum(line) == 2);
        CHECK(err.starts_with("fulcrum: error: "));
    }
    CHECK_FALSE(std::filesystem::exists(path("b.yaml")));
    CHECK(fulcrum({"chekc", "a.yaml"}) == 2);
    CHECK(mentions(err, "did you mean `check`?"));
}

TEST_CASE_FIXTURE(Project, "check reports on every file, and warnings alone succeed") {
    CHECK(fulcrum({"check", path("a.yaml")}) == 0);
    CHECK(err == "");
    CHECK(fulcrum({"check", write("empty.yaml", "fulcrum: 1\n")}) == 0);
    CHECK(mentions(err, "warning: the level has no player"));
    CHECK(fulcrum({"check", path("no.yaml"), write("b.yaml", level + "  x: {kind: blok}\n"),
                   path("a.yaml")}) == 2);
    CHECK(err.starts_with(path("no.yaml").string() + ":1:1: error: "));
    CHECK(mentions(err, path("b.yaml").string() + ":6:7: error: "));
}

TEST_CASE_FIXTURE(Project, "check says that a folder must hold a project") {
    CHECK(fulcrum({"check", path("")}) == 2);
    CHECK(mentions(err, "holds no project"));
}

TEST_CASE_FIXTURE(Project, "check refuses a level that is valid but cannot be built") {
    const std::string file = write("b.yaml", level + "  arm: {kind: lever, parent: hero}\n");
    REQUIRE(read_level(file, kinds).diagnostics.empty());
    CHECK(fulcrum({"check", file}) == 2);
    CHECK(err.starts_with(file + ":6:3: error: "));
    CHECK(mentions(err, "cannot be built"));
}

TEST_CASE_FIXTURE(Project, "fmt keeps what it does not know, and leaves a newer level alone") {
    const std::string own = level + "  boss: {kind: dragon, moods: [calm, 7]}\n";
    CHECK(fulcrum({"fmt", write("own.yaml", own), "-o", path("saved.yaml")}) == 0);
    CHECK(mentions(err, "warning: `boss`"));
    CHECK(read_file(path("saved.yaml")) == own);
    CHECK(fulcrum({"fmt", write("new.yaml", "fulcrum: 2\n"), "-o", path("saved.yaml")}) == 2);
    CHECK(read_file(path("saved.yaml")) == own);
}

TEST_CASE_FIXTURE(Project, "sim traces every tick, even of a run that fails") {
    CHECK(fulcrum({"sim", write("runs/idle.run.yaml", idle_run)}) == 0);
    CHECK(out.starts_with("60 steps, hash "));
    CHECK(fulcrum({"sim", write("runs/bad.run.yaml", failing_run), "--trace", path("trace")}) == 1);
    const std::string trace = read_file(path("trace"));
    CHECK(std::count(trace.begin(), trace.end(), '\n') == 61);
}

TEST_CASE_FIXTURE(Project, "test searches folders, and gives the worst status") {
    write("runs/good.run.yaml", passing_run);
    write("a-folder.run.yaml/notes.txt", "");
    CHECK(fulcrum({"test", path("")}) == 0);
    CHECK(out.ends_with("1 passed, 0 failed, 0 could not be played\n"));
    write("runs/a<&>.run.yaml", failing_run);
    CHECK(fulcrum({"test", path("")}) == 1);
    CHECK(mentions(err, "a<&>.run.yaml:4:11: error: expected `exit.reached`"));

    CHECK(fulcrum({"test", path("runs"), path("no.run.yaml"), "--junit", path("report.xml")}) == 2);
    const std::string report = read_file(path("report.xml"));
    CHECK(mentions(report, R"(tests="3" failures="1" errors="1")"));
    CHECK(mentions(report, "a&#60;&#38;&#62;.run.yaml"));
    CHECK(mentions(report, "<failure message=\"expected `exit.reached`"));
}

TEST_CASE_FIXTURE(Project, "a test that would check nothing is an error") {
    CHECK(fulcrum({"test", path("")}) == 2);
    CHECK(mentions(err, "holds no run"));
    CHECK(fulcrum({"test", write("runs/idle.run.yaml", idle_run)}) == 2);
    CHECK(mentions(err, "no `expect`"));
}

TEST_CASE_FIXTURE(Project, "a write that fails, or would replace an input, is an error") {
    const auto run = write("runs/good.run.yaml", passing_run);
    for (const std::string output : {path("no/such/file"), path("runs"), run, path("a.yaml")}) {
        CHECK(fulcrum({"sim", run, "--trace", output}) == 2);
        CHECK(err.starts_with(output + ":1:1: error: "));
        CHECK(fulcrum({"test", run, "--junit", output}) == 2);
    }
    CHECK(read_file(run) == passing_run);
    CHECK(read_file(path("a.yaml")) == level);
    CHECK(fulcrum({"fmt", path("a.yaml"), "-o", path("no/such/file")}) == 2);

    std::ostream broken(nullptr);
    std::ostringstream messages;
    CHECK(run_cli(2, std::array{"fulcrum", "reference"}.data(), kinds, broken, messages) == 2);
}

TEST_CASE_FIXTURE(Project, "no output takes the place of a level or a run, whatever its name or its state") {
    const std::string run = write("runs/good.run.yaml", passing_run);
    const std::vector<std::pair<std::string, std::string>> works{{"other.yaml", level},
                                                                 {"odd.txt", level},
                                                                 {"broken.YML", "fulcrum: 1\nentities: {"},
                                                                 {"other.run.yaml", idle_run}};
    for (const auto& [name, text] : works) {
        CHECK(fulcrum({"sim", run, "--trace", write(name, text)}) == 2);
        CHECK(mentions(err, "would write over"));
        CHECK(fulcrum({"test", run, "--junit", path(name)}) == 2);
        CHECK(read_file(path(name)) == text);
    }
    CHECK(fulcrum({"fmt", path("a.yaml"), "-o", run}) == 2);
    CHECK(read_file(run) == passing_run);

    // An older output of the same sort is replaced.
    for (int time = 0; time < 2; ++time) {
        CHECK(fulcrum({"sim", run, "--trace", path("trace.json")}) == 0);
        CHECK(fulcrum({"test", run, "--junit", path("report.xml")}) == 0);
        CHECK(fulcrum({"fmt", path("a.yaml"), "-o", path("other.yaml")}) == 0);
    }
}

TEST_CASE_FIXTURE(Project, "the reference covers a game's own kinds") {
    kinds.Schema::add({.name = "game:fan",
                       .help = "It blows.",
                       .fields = {{.name = "wind",
                                   .type = FieldType::vector,
                                   .fallback = Value::List{0, 2, 1},
                                   .min = -5,
                                   .max = 5,
                                   .unit = "m/s",
                                   .help = "Up | down."}},
                       .outputs = {{"turning", OutputType::flag, "While it runs."}},
                       .presets = {{"gale", {{"wind", Value::List{0, 5, 0}}}}}});
    CHECK(fulcrum({"reference"}) == 0);
    CHECK(mentions(out, "\n## player\n"));
    CHECK(mentions(out, "\n## game:fan\n\nIt blows.\n"));
    CHECK(mentions(
        out, "| `wind` | vector | `[0, 2]` in 2D, `[0, 2, 1]` in 3D | -5 to 5 | m/s | Up \\| down. |\n"));
    CHECK(mentions(out, "| `turning` | signal: on or off | While it runs. |\n"));
    CHECK(mentions(out, "| `gale` | `{wind: [0, 5, 0]}` |\n"));
}

}  // namespace fulcrum::test
