#include "studio.hpp"

#include <editor/core/project_edits.hpp>
#include <fulcrum/run/as_test.hpp>
#include <fulcrum/run/expectation_text.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>

namespace fulcrum::test {
namespace {

using namespace editor;

const std::string to_the_right = "duration: 2\ninputs: [{time: 0, move: [1, 0]}]\n";

std::string run_of(const std::string& level) {
    return "fulcrum: 1  # mine\nlevel: " + level + "\n" + to_the_right +
           "expect:\n  - {signal: hero.deaths, always: 0}\n  - {signal: exit.reached, by: 1.5}\n";
}

Run recording(const std::string& rows) {
    return parse_run("fulcrum: 1\nlevel: a.yaml\n" + rows, "played.run.yaml");
}

std::string sentences_of(const Run& run) {
    std::string text;
    for (const Expectation& expectation : run.expectations) {
        text += expectation.signal + " " + describe(expectation) + ". ";
    }
    return text;
}

struct RunsStudio : Studio {
    explicit RunsStudio(Space level_space = Space::two_d) : Studio(level_space) {
        workspace.open(write_level("a.yaml", corridor()));
    }

    /// Each run that is shown, once all have been played: "a ok, b failed".
    std::string verdicts() {
        keep_at([&] {
            checker.update();
            return checker.is_current();
        });
        std::string text;
        for (const ListedRun* listed : checker.shown()) {
            const char* bad = listed->verdict->mistakes.empty() ? " failed" : " error";
            text += (text.empty() ? "" : ", ") + listed->name() + (listed->has_failed() ? bad : " ok");
        }
        return text;
    }

    const ListedRun& first() const { return *checker.shown().at(0); }
    const Level& level() const { return workspace.document.committed(); }
    Run test_of(const std::string& rows) const { return as_test(recording(rows), level(), kinds).run; }

    double time_of(const Run& run, const std::string& signal) const {
        double time = 0;
        play(run, level(), kinds, [&](const Simulation& sim) {
            time = time == 0 && sim.is_on(sim.signal(signal)) ? sim.time() : time;
        });
        return time;
    }

    RunChecker checker{workspace};
    RunFiles files{workspace, checker};
};

}  // namespace

TEST_CASE("a play becomes a test of its goal, with a margin that a slower player can use") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        RunsStudio studio(space);
        const Run run =
            studio.test_of("duration: 9\ninputs: [{time: 0, move: [1, 0]}, {time: 1.1, move: [-1, 0]}]");
        const double goal = studio.time_of(run, "exit.reached");
        REQUIRE(run.expectations.size() == 2);
        CHECK(run.expectations[0].time >= goal * 1.1 + 0.499);
        CHECK(run.expectations[0].time <= goal * 1.1 + 0.601);
        CHECK(run.duration == run.expectations[0].time);
        CHECK(sentences_of(run).ends_with(" s. hero.deaths always to be 0. "));
        studio.move("exit", x_axis * 2.5F);
        CHECK(play(run, studio.level(), studio.kinds).empty());
        studio.move("exit", x_axis * 4.0F);
        CHECK(play(run, studio.level(), studio.kinds).size() == 1);
    }
}

TEST_CASE_FIXTURE(RunsStudio, "a test of a play passes even if the margin would run into spikes") {
    workspace.open(write_level("a.yaml", corridor() + box("spikes", "hazard", {7, 0.5}, {1, 1})));
    const Run run = test_of(to_the_right);
    CHECK(sentences_of(run).ends_with("hero.deaths always to be 0. "));
    CHECK(run.duration > time_of(run, "exit.reached"));
    CHECK(play(parse_run(format_run(run, "r"), "r"), level(), kinds).empty());
}

TEST_CASE_FIXTURE(RunsStudio, "a play with no goal expects what it switched on, and no more deaths") {
    workspace.open(write_level("a.yaml", corridor() + box("gold", "coin", {1, 1}, {1, 1}) +
                                             box("spikes", "hazard", {3, 0.5}, {1, 1})));
    const Run run = test_of("duration: 2\ninputs: [{time: 0, move: [1, 0]}, {time: 0.6, move: [0, 0]}]");
    CHECK(sentences_of(run).starts_with("gold.taken to be on by "));
    CHECK(sentences_of(run).ends_with(" s. hero.deaths always to be from 0 to 1. "));
    CHECK(play(run, level(), kinds).empty());

    CHECK(describe(expectation_for("exit.reached", run, level(), kinds)) == "never to be on");
    CHECK(describe(expectation_for("hero.deaths", run, level(), kinds)) == "always to be from 0 to 1");
    CHECK(describe(expectation_for("gold.taken", run, level(), kinds)) == describe(run.expectations[0]));
    CHECK_THROWS_AS(expectation_for("nobody.on", run, level(), kinds), FileError);
}

TEST_CASE_FIXTURE(RunsStudio, "a play keeps its goal, whether an edit since has given it or taken it away") {
    const Level reachable = level();
    move("exit", y_axis * 9.0F);
    const Level unreachable = level();
    const auto test_played_on = [&](const Level& played) {
        return test_of_play(recording(to_the_right), played, level(), workspace.kinds());
    };
    CHECK(sentences_of(test_played_on(reachable)).starts_with("exit."));
    CHECK(sentences_of(test_played_on(unreachable)).starts_with("hero."));
    workspace.document.undo();
    CHECK(sentences_of(test_played_on(unreachable)).starts_with("exit."));
}

TEST_CASE("runs follow the level as it is edited, and a failure has its tick") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        RunsStudio studio(space);
        studio.write("deep/down/a.run.yaml", run_of("../../a.yaml"));
        CHECK(studio.verdicts() == "a ok");
        studio.move("exit", y_axis * 9.0F);
        CHECK_FALSE(studio.checker.is_current());
        CHECK(studio.verdicts() == "a failed");
        CHECK(studio.checker.failure_count() == 1);
        const Failure& failure = studio.first().verdict->failures.at(0);
        CHECK(failure.expectation == 1);
        CHECK(failure.tick == 90);
        studio.workspace.document.undo();
        CHECK(studio.verdicts() == "a ok");
    }
}

TEST_CASE_FIXTURE(RunsStudio, "a broken run shows its error, under its own level if it names one") {
    write_level("b.yaml", corridor());
    write("mine.run.yaml", run_of("a.yaml") + "colour: red\n");
    write("theirs.run.yaml", run_of("b.yaml") + "colour: red\n");
    write("torn.run.yaml", "fulcrum: 1\ninputs: [");
    write("orphan.run.yaml", run_of("gone.yaml"));
    write("far/away.run.yaml", run_of("gone.yaml"));  // Its level was in another folder.
    write("vars.run.yaml", run_of("a.yaml") + "variables: {keys: 1}\n");
    CHECK(verdicts() == "mine error, vars error, orphan error, torn error");
    CHECK(first().verdict->mistakes.at(0).position.line == 8);

    write("mine.run.yaml", run_of("a.yaml"));
    keep_at([&] { return verdicts().starts_with("mine ok"); });
}

TEST_CASE_FIXTURE(RunsStudio, "a change to the project's defaults shows which other level it breaks") {
    write("project.yaml", "fulcrum: 1\nlevels: [a.yaml, far/b.yaml]\n");
    write_level("far/b.yaml",
                box("floor", "block", {9, -0.5}, {30, 1}) + box("exit", "goal", {7, 1}, {1, 2}));
    write("runs/a.run.yaml", run_of("../a.yaml"));
    write("runs/b.run.yaml", run_of("../far/b.yaml"));
    workspace.reread_assets();
    CHECK(verdicts() == "a ok");

    ProjectEditor project;
    project.edit(workspace, [](Project& it) { it.set_default("player", "run_speed", 3.5); });
    CHECK(verdicts() == "a ok, b failed");
    project.undo(workspace);
    keep_at([&] { return verdicts() == "a ok, b ok"; });
    checker.cover_project(false);
    CHECK(verdicts() == "a ok");
}

TEST_CASE_FIXTURE(RunsStudio, "a new run goes beside the level's others, and replaces nothing") {
    const Run run = test_of(to_the_right);
    CHECK(files.add(run, files.place_for_new_run("")) == path("runs/a.run.yaml"));
    CHECK(files.add(run, files.place_for_new_run("")) == path("runs/a-2.run.yaml"));
    CHECK(verdicts() == "a-2 ok, a ok");
    CHECK(load_run(path("runs/a.run.yaml")).level == path("a.yaml"));
    CHECK_THROWS_AS(files.rename(first(), "a"), FileError);
    CHECK_THROWS_AS(files.rename(first(), "../out"), FileError);
    CHECK(files.rename(first(), "quick") == path("runs/quick.run.yaml"));
    CHECK(verdicts() == "a ok, quick ok");

    std::filesystem::rename(path("runs"), path("checks"));
    checker.forget();
    verdicts();
    CHECK(files.add(run, files.place_for_new_run("-solved")) == path("checks/a-solved.run.yaml"));
}

TEST_CASE_FIXTURE(RunsStudio, "changes to a run are undone, but never over another program's") {
    const auto file = write("a.run.yaml", run_of("a.yaml"));
    verdicts();
    files.put_expectation(first(), 1, {.signal = "exit.reached", .time = 0.1});
    CHECK(verdicts() == "a failed");
    files.remove_expectation(first(), 1);
    CHECK(verdicts() == "a ok");
    files.remove(first());
    CHECK(verdicts().empty());
    while (!files.undo_label().empty()) {
        files.undo();
    }
    CHECK(read_file(file) == run_of("a.yaml"));

    files.remove_expectation(first(), 0);
    write("a.run.yaml", run_of("a.yaml") + "# theirs\n");
    CHECK_THROWS_AS(files.remove_expectation(first(), 0), FileError);
    CHECK_THROWS_AS(files.undo(), FileError);
    CHECK(read_file(file).ends_with("# theirs\n"));
}

TEST_CASE_FIXTURE(RunsStudio, "runs that name a renamed entity say so, and can be brought up to date") {
    write("a.run.yaml", run_of("a.yaml"));
    for (const auto& [from, to] : {std::pair{"floor", "ground"}, {"exit", "door"}, {"door", "finish"}}) {
        verdicts();
        workspace.document.apply(editor::rename(level(), kinds, from, to));
    }
    CHECK(verdicts() == "a error");
    const std::vector<OutdatedName> names = checker.outdated_names();
    REQUIRE(names.size() == 1);
    CHECK(names[0].from == "exit");
    CHECK(names[0].to == "finish");
    files.update(names[0]);
    CHECK(verdicts() == "a ok");
    CHECK(checker.outdated_names().empty());
    CHECK(read_file(path("a.run.yaml")).starts_with("fulcrum: 1  # mine\n"));
}

TEST_CASE_FIXTURE(RunsStudio, "a run of a day does not hold up another level, or closing") {
    write("a.run.yaml", "fulcrum: 1\nlevel: a.yaml\nrate: 1000\nduration: 86400\n"
                        "expect: [{signal: hero.deaths, always: 0}]\n");
    write("b.run.yaml", run_of("b.yaml"));
    const auto begin_the_day = [&] {
        keep_at([&] {
            checker.update();
            return !checker.shown().empty() && first().name() == "a";
        });
    };
    begin_the_day();
    workspace.open(write_level("b.yaml", corridor()));
    CHECK(verdicts() == "b ok");
    workspace.open(path("a.yaml"));
    begin_the_day();
}

}  // namespace fulcrum::test
