#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>
#include <support/folders.hpp>

#include <stage/stage.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

Run run_with(const std::string& rows) {
    return parse_run("fulcrum: 1\nlevel: a.yaml\nduration: 1\nset:\n" + rows, "a.run.yaml");
}

/// All that is wrong with a run that sets fields of a hero and a lamp.
std::string complaints_at(const std::string& rows) {
    Stage stage{Space::two_d, 60};
    stage.hero();
    stage.add("note", "sign", vec3{0});
    try {
        play(run_with(rows), stage.level(), stage.kinds());
    } catch (const FileError& error) {
        return error.what();
    }
    return "";
}

}  // namespace

TEST_CASE("a set acts in the step that starts at its tick, whatever the order of the rows") {
    Stage stage{Space::two_d, 60};
    stage.add("post", "block", vec3{0});
    std::vector<float> places;
    play(
        run_with(
            "- {time: 0.5, post.at: [2, 0]}\n- {TIME: 0.1, post.AT: [9, 0]}\n- {time: 0.1, post.at: [1, 0]}"),
        stage.level(), stage.kinds(),
        [&](const Simulation& sim) { places.push_back(sim.pose(sim.find("post")).position.x); });
    CHECK(places.at(6) == 0);
    CHECK(places.at(7) == 1);
    CHECK(places.at(30) == 1);
    CHECK(places.at(31) == 2);
}

TEST_CASE("a set's value is read as a level's would be") {
    CHECK(complaints_at("- {time: 0, hero.integrator: VERLET, note.text: 123, hero.mass: null}") == "");
}

TEST_CASE("each mistake in a set is named with its line") {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"- {hero.mass: 2}", "5:3: error: a row of `set` needs `time`"},
        {"- {time: 0}", "5:3: error: a row of `set` needs `time` and at least one"},
        {"- {time: -1, hero.mass: 2}", "5:4: error: `time`"},
        {"- {time: null, hero.mass: 2}", "5:4: error: `time`"},
        {"- {time: 0, mass: 2}", "5:13: error: a row of `set` takes `time` and `entity.field`, not `mass`"},
        {"- {time: 0, hero.mass: 2, hero.MASS: 3}", "5:27: error: `hero.MASS` is written twice"},
        {"- {time: 0, her.mass: 2}", "5:13: error: the level has no entity `her`; did you mean `hero`?"},
        {"- {time: 0, hero.mas: 2}", "5:13: error: `hero` has no field `mas`; did you mean `mass`?"},
        {"- {time: 0, hero.at: [1, 2, 3]}", "5:13: error: `at`"},
        {"- {time: 0.5, hero.radius: 5}", "5:15: error: cannot set `hero.radius` at 0.5 s: "},
        {"- hero", "5:3: error: `set` must be a list of rows"}};
    for (const auto& mistake : mistakes) {
        const std::string said = complaints_at(mistake.first);
        CAPTURE(said);
        CHECK(said.starts_with("a.run.yaml:" + mistake.second));
    }
}

TEST_CASE("a run of format 1 that sets fields still passes") {
    Stage stage{Space::two_d, 60};
    const Run run = load_run(source_folder() / "tests/run/format_1/set.run.yaml");
    REQUIRE(run.changes.size() == 4);
    const std::string failures =
        FileError(play(run, load_level_of(run, stage.kinds()), stage.kinds())).what();
    CHECK(failures == "");
}
