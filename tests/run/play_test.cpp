#include <fulcrum/base/random.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/playback.hpp>
#include <fulcrum/run/recorder.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/run/trace.hpp>
#include <support/folders.hpp>

#include <doctest/doctest.h>

namespace fulcrum::test {
namespace {

const Kinds& kinds() {
    static const Kinds all = builtin_kinds();
    return all;
}

Level yard(Space space = Space::two_d) {
    const char* flat = "fulcrum: 1\nentities:\n"
                       "  floor: {kind: block, at: [0, -0.5], size: [80, 1]}\n"
                       "  hero: {kind: player}\n"
                       "  друг: {kind: player, at: [-2, 0]}\n"
                       "  box: {kind: crate, at: [-1, 0.5], size: [0.5, 1]}\n"
                       "  exit: {kind: goal, at: [4, 1], size: [1, 2]}\n";
    const char* solid = "fulcrum: 1\nspace: 3d\nentities:\n"
                        "  floor: {kind: block, at: [0, -0.5, 0], size: [80, 1, 80]}\n"
                        "  hero: {kind: player}\n"
                        "  друг: {kind: player, at: [-2, 0, 0]}\n"
                        "  box: {kind: crate, at: [-1, 0.5, 0], size: [0.5, 1, 0.5]}\n";
    return parse_level(space == Space::two_d ? flat : solid, "a.yaml", kinds()).level;
}

/// Its first row is on line 5.
Run run_of(const std::string& rows) {
    return parse_run("fulcrum: 1\nlevel: a.yaml\nduration: 2\n" + rows, "a.run.yaml");
}

/// What fails when the hero runs into the goal, which takes between half a second and a second.
std::string failure_of(const std::string& expectation) {
    const Run run = run_of("expect:\n  - " + expectation + "\ninputs: [{time: 0, move: [1, 0]}]\n");
    return FileError(play(run, yard(), kinds())).what();
}

Input random_input(Input input, Random& random, Space space) {
    if (random.chance(0.1F)) {
        input.move =
            random.chance(0.3F) ? vec2{-0.0F, 0} : vec2{random.between(-1, 1), random.between(-1, 1)};
    }
    if (random.chance(0.3F)) {
        input.aim = {random.between(-1.3F, -0.7F), random.unit(),
                     space == Space::two_d ? 0 : random.between(-0.2F, 0.2F)};
    }
    for (bool* button : {&input.jump, &input.crouch, &input.dash, &input.grab}) {
        *button = *button != random.chance(0.05F);
    }
    return input;
}

}  // namespace

TEST_CASE("an input first acts at its nearest tick, and holds until it is changed") {
    const Run run = run_of("inputs:\n"
                           "  - {time: 1, move: [0, 0]}\n"
                           "  - {time: 0.16, move: [1, 0], jump: true}\n"
                           "  - {time: 0.17, jump: false}\n"
                           "  - {time: 0.5, player: друг, crouch: true}\n");
    Simulation sim(yard(), kinds());
    Playback playback(run, sim);
    while (!playback.finished(sim)) {
        playback.feed(sim);
        const bool moving = sim.tick() >= 10 && sim.tick() < 60;
        REQUIRE(sim.input(sim.find("hero")) == Input{.move = {moving ? 1 : 0, 0}});
        REQUIRE(sim.input(sim.find("друг")) == Input{.crouch = sim.tick() >= 30});
        sim.step();
    }
    CHECK(sim.tick() == 120);
}

TEST_CASE("a recording of several players replays from its text to the same hashes") {
    for (const auto& [space, rate] :
         {std::pair{Space::two_d, 60}, {Space::three_d, 144}, {Space::two_d, 997}}) {
        Random random(rate);
        Simulation sim(yard(space), kinds(), {.rate = rate});
        Recorder recorder("a.yaml");
        std::vector<std::uint64_t> played{sim.hash()};
        for (int step = 0; step < 200; ++step) {
            for (const EntityId player : sim.players()) {
                sim.set_input(player, random_input(sim.input(player), random, space));
            }
            recorder.record(sim);
            sim.step();
            played.push_back(sim.hash());
        }

        std::vector<std::uint64_t> replayed;
        const Run run = parse_run(format_run(recorder.run(), "a.run.yaml"), "a.run.yaml");
        play(run, yard(space), kinds(),
             [&replayed](const Simulation& again) { replayed.push_back(again.hash()); });
        CHECK(replayed == played);
    }
}

TEST_CASE("a recording holds only changes, and none of an idle pointer's") {
    Simulation sim(yard(), kinds());
    Recorder recorder("a.yaml");
    for (int tick = 0; tick < 30; ++tick) {
        const vec3 aim{tick < 20 ? static_cast<float>(tick) : 1.23456F, 1, 0};
        sim.set_input(sim.find("hero"),
                      without_noise({.move = {0.70711F, -0.0F}, .aim = aim, .grab = tick >= 20}));
        sim.set_input(sim.find("друг"), {.jump = tick == 1});
        recorder.record(sim);
        sim.step();
    }
    CHECK(format_run(recorder.run(), "a.run.yaml") ==
          "fulcrum: 1\nlevel: a.yaml\nrate: 60\nduration: 0.5\ninputs:\n"
          "  - {time: 0, move: [0.707, 0]}\n"
          "  - {time: 0.017, player: друг, jump: true}\n"
          "  - {time: 0.033, player: друг, jump: false}\n"
          "  - {time: 0.333, aim: [1.235, 1], grab: true}\n");
}

TEST_CASE("what the level lacks is all reported at the run's lines") {
    const Run run =
        run_of("inputs:\n  - {time: 0, player: heor}\n  - {time: 0, aim: [1, 2]}\n"
               "expect:\n  - {signal: hero.death, always: 0}\n  - {signal: exit.reached, by: 1}\n");
    CHECK_THROWS_WITH_AS(play(run, yard(Space::three_d), kinds()),
                         "a.run.yaml:5:15: error: the level has no player `heor`; did you mean `hero`?\n"
                         "a.run.yaml:6:15: error: `aim` must be [x, y, z] in a 3d level, not `[1, 2]`\n"
                         "a.run.yaml:8:6: error: `hero` has no signal `death`; did you mean `deaths`?\n"
                         "a.run.yaml:9:6: error: the level has no entity `exit`",
                         FileError);
    CHECK_THROWS_WITH_AS(play(run_of("inputs: [{time: 0}]"), Level{}, kinds()),
                         doctest::Contains("no player"), FileError);
}

TEST_CASE("expectations that hold say nothing") {
    for (const char* met :
         {"{signal: exit.reached, by: 1}", "{signal: exit.reached, at: 0.4, is: false}",
          "{signal: exit.reached, at: 2, is: 1}", "{signal: exit.reached, by: 2, is: false}",
          "{signal: hero.deaths, always: [0, 0]}", "{signal: hero.deaths, never: true}"}) {
        CHECK(failure_of(met) == "");
    }
}

TEST_CASE("a failure says what was expected, what happened and when") {
    CHECK(failure_of("{signal: exit.reached, by: 0.4}")
              .starts_with(
                  "a.run.yaml:5:6: error: expected `exit.reached` to be on by 0.4 s, but it was off at 0.4 s "
                  "(tick 24), and was first on at 0."));
    CHECK(failure_of("{signal: hero.deaths, at: 2, is: 3}")
              .ends_with("to be 3 at 2 s, but it was 0 at 2 s (tick 120), and was never 3"));
    CHECK(failure_of("{signal: hero.deaths, by: 2, is: [1, 3]}")
              .ends_with("(tick 120), and was never in that range"));
    CHECK(failure_of("{signal: hero.deaths, always: [1, 2]}")
              .ends_with("always to be from 1 to 2, but it was 0 at 0 s (tick 0)"));
    CHECK(failure_of("{signal: exit.reached, never: true}").find("never to be on, but it was on at 0.") !=
          std::string::npos);
}

TEST_CASE("a trace holds what moves or has outputs, and no orientation for a player") {
    const Simulation sim(yard(), kinds());
    const std::string line = trace_line(sim);
    const auto state_of = [&line](const std::string& name) {
        const std::size_t start = line.find('"' + name + "\": {");
        return start == std::string::npos ? "" : line.substr(start, line.find('}', start) + 1 - start);
    };
    const std::string start = R"({"tick": 0, "time": 0, "hash": ")";
    REQUIRE(line.starts_with(start));
    CHECK(std::stoull(line.substr(start.size(), 16), nullptr, 16) == sim.hash());
    CHECK(line.ends_with("}}}\n"));
    CHECK(state_of("floor").empty());
    CHECK(
        state_of("box") ==
        R"("box": {"at": [-1, 0.5, 0], "velocity": [0, 0, 0], "orientation": [0, 0, 0, 1], "broken": false})");
    CHECK(state_of("exit").ends_with(R"("reached": false})"));
    CHECK(state_of("друг").find(R"("holding": null)") != std::string::npos);
    CHECK(state_of("hero").find("orientation") == std::string::npos);
}

TEST_CASE("a trace's numbers read back exactly") {
    Level level;
    level.put({"box", "crate", {{"at", Value::List{1234.5678, 1.0 / 3}}}});
    Simulation sim(level, kinds());
    for (int step = 0; step < 50; ++step) {
        sim.step();
        const std::string line = trace_line(sim);
        const std::string numbers = line.substr(line.find('[') + 1);
        const vec3 at = sim.pose(sim.find("box")).position;
        REQUIRE(std::stof(numbers) == at.x);
        REQUIRE(std::stof(numbers.substr(numbers.find(',') + 1)) == at.y);
    }
}

TEST_CASE("a level with prefabs in format 1 still plays") {
    const Run run = load_run(source_folder() / "tests/run/format_1/prefabs.run.yaml");
    REQUIRE(run.expectations.size() == 4);
    const std::string failures = FileError(play(run, load_level_of(run, kinds()), kinds())).what();
    CHECK(failures == "");
}

TEST_CASE("a level and a run in format 1 still play") {
    const Run run = load_run(source_folder() / "tests/run/format_1/level.run.yaml");
    REQUIRE(run.expectations.size() == 5);
    const std::string failures = FileError(play(run, load_level_of(run, kinds()), kinds())).what();
    CHECK(failures == "");
}

}  // namespace fulcrum::test
