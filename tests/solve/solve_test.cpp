#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/props/influence.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>
#include <fulcrum/solve/solve.hpp>
#include <support/folders.hpp>

#include <fmt/format.h>
#include <solve/course.hpp>
#include <solve/solving.hpp>

#include <algorithm>
#include <cstdlib>

using namespace fulcrum;
using namespace fulcrum::test;

TEST_CASE("a gap is crossed if a held, late jump would do it, and a wider one is not") {
    at_60_hz([](Stage& stage) {
        lay_gap(stage, 4.6F);
        check_solved(stage);
    });
    Stage wider{Space::two_d, 60};
    lay_gap(wider, 7);
    const Solution solution = solve_stage(wider);
    CHECK(solution.outcome == Solution::Outcome::exhausted);
    CHECK(solution.nearest.x == near(0, 0.5));
    CHECK(solution.route.back() == solution.nearest);
    CHECK(describe(solution, Space::two_d).starts_with("No way found"));
}

TEST_CASE("a second jump, a dash, a ledge, a wall, a ladder and a pole are each used") {
    const std::vector<std::function<void(Stage&)>> scenes{
        [](Stage& stage) { lay_gap(stage, 7, "abilities: [double_jump]"); },
        [](Stage& stage) { lay_gap(stage, 7, "abilities: [dash]"); },
        [](Stage& stage) { lay_gap(stage, 2, "abilities: [climb]", 2.8F); },
        [](Stage& stage) {
            lay_gap(stage, 0, "abilities: [wall_jump]", 7);
            stage.slab(0, 4, -1, 6);
            stage.slab(-4, -3, 0, 9);
        },
        [](Stage& stage) {
            lay_gap(stage, 0, "abilities: [climb]", 7);
            stage.slab(0, 4, -1, 6);
            stage.add("ladder", "ladder", {-0.3F, 3.5F, 0}, "size: [0.7, 7, 0.6], rotation: [0, -90, 0]");
        },
        [](Stage& stage) {
            lay_gap(stage, 2, "abilities: [climb]", 7);
            stage.add("pole", "block", {-0.5F, 4, 0}, "shape: cylinder, size: [0.2, 8, 0.2]");
        }};
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        INFO(index);
        at_60_hz([&](Stage& stage) {
            scenes[index](stage);
            check_solved(stage);
        });
    }
}

TEST_CASE("it crawls under a wall, jumps a walker, and waits for a crusher") {
    at_60_hz([](Stage& stage) {
        stage.floor(-2, 30);
        stage.hero();
        stage.add("low", "block", {3, 6.3F, 0}, "size: [2, 10, 20]");
        stage.add("guard", "walker", {10, 0, 0}, "range: 3");
        stage.add("press", "platform", {20, 2.1F, 0},
                  "size: [3, 4, 20], path: [[0, 0, 0], [0, 2.5, 0]], speed: 1.5");
        stage.add("exit", "goal", {28, 1, 0});
        check_solved(stage);
    });
}

TEST_CASE("the wiring tells it what to work, and what to leave") {
    at_60_hz([](Stage& stage) {
        lay_gate(stage, "both.on");
        stage.add("decoy", "lever", {1, 0.3F, 0}, "start: -45, ignores: [character]");
        stage.add("lamp", "lamp", {1, 3, 0}, "input: decoy.travel");
        stage.add("lever", "lever", {-3, 0.3F, 0}, "start: -45, ignores: [character]");
        stage.add("button", "button", {-6, 2.6F, 0}, "mode: toggle");
        stage.add("both", "and", {0, 5, 0}, "a: lever.travel, b: button.pressed");
        std::vector<std::string> deeds = check_solved(stage).deeds;
        std::ranges::sort(deeds);
        CHECK(fmt::format("{}", fmt::join(deeds, "; ")) == "press `button`; turn `lever` to its upper limit");
    });
}

TEST_CASE("a button in the floor is pressed by standing on it") {
    at_60_hz([](Stage& stage) {
        lay_gate(stage, "button.pressed");
        stage.add("button", "button", {-5, 0.06F, 0}, "size: [4, 0.12, 4], mode: timed, time: 5");
        CHECK(check_solved(stage).deeds == std::vector<std::string>{"press `button`"});
    });
}

TEST_CASE("a crate that has fallen out of the level is not fetched from where it was") {
    Stage stage{Space::two_d, 60};
    lay_gate(stage, "plate.pressed");
    stage.floor(-30, -8);
    stage.add("plate", "plate", {-2, 0.05F, 0}, "min_mass: 200");
    stage.add("lost", "crate", {-30.8F, 1, 0}, "respawn: false");
    CHECK(solve_stage(stage).outcome == Solution::Outcome::exhausted);
}

TEST_CASE("a game's own goal is reached though it has no output") {
    struct Portal : Prop, Influential {
        explicit Portal(Setup& setup) : sim(setup.sim()), id(setup.id()) {}
        std::optional<Influence> influence() const override {
            return FinishLine{place(Box{{1, 4, 20}}, sim.pose(id))};
        }
        void sense() override {
            for (const EntityId player : sim.players()) {
                if (sim.pose(player).position.x > sim.pose(id).position.x - 1) {
                    sim.emit({"goal", id});
                }
            }
        }

        Simulation& sim;
        EntityId id;
    };
    at_60_hz([](Stage& stage) {
        stage.kinds().add(
            {{.name = "game:portal"}, {}, [](Setup& setup) { return std::make_unique<Portal>(setup); }});
        stage.floor(-2, 8);
        stage.hero();
        stage.add("portal", "game:portal", {5, 1, 0});
        const Solution solution = check_solved(stage);
        CHECK(solution.route.back().x > 4);
        CHECK(solution.run.expectations.size() == 1);
    });
}

TEST_CASE("it fetches as many crates as a plate needs") {
    at_60_hz([](Stage& stage) {
        lay_gate(stage, "plate.pressed");
        stage.add("plate", "plate", {-2, 0.05F, 0}, "size: [2.4, 0.1, 2.4], min_mass: 75");
        stage.add("near", "crate", {2, 0.3F, 0}, "size: [0.6, 0.6, 0.6], mass: 40");
        stage.add("far", "crate", {-6, 0.3F, 0}, "size: [0.6, 0.6, 0.6], mass: 40");
        check_solved(stage);
    });
}

TEST_CASE("it stands in a trigger until the gate that this holds open can be passed") {
    at_60_hz([](Stage& stage) {
        lay_gate(stage, "porch.inside");
        stage.add("porch", "trigger", {5, 1, 0}, "size: [3, 2, 3]");
        check_solved(stage);
    });
}

TEST_CASE("an unwired door is opened by hand") {
    in_3d(
        [](Stage& stage) {
            stage.floor(-3, 8);
            stage.hero();
            stage.add("left", "block", {3, 3, -5.75F}, "size: [0.3, 6, 10]");
            stage.add("right", "block", {3, 3, 5.75F}, "size: [0.3, 6, 10]");
            stage.add("door", "door", {3, 2.05F, -0.65F}, "size: [1.3, 4, 0.08], rotation: [0, -90, 0]");
            stage.add("exit", "goal", {6, 1, 0});
            check_solved(stage);
        },
        {60});
}

TEST_CASE("the same level gives the same run, at any rate") {
    for (const int rate : {30, 144}) {
        Stage stage{Space::two_d, rate};
        lay_course(stage, 3);
        const auto text = [&] {
            Solution solution = solve(stage.level(), stage.kinds(), {.rate = rate, .budget = ample});
            REQUIRE(solution.is_solved());
            solution.run.level = "level.yaml";
            return format_run(solution.run, "found.run.yaml");
        };
        CHECK(text() == text());
    }
}

TEST_CASE("it can be cancelled or run out of time, and refuses a level with nothing to search") {
    Stage stage{Space::three_d, 60};
    lay_gap(stage, 9);
    const auto cancel = [](const SolveProgress& /*progress*/) { return false; };
    CHECK(solve(stage.level(), stage.kinds(), {.budget = ample, .on_progress = cancel}).outcome ==
          Solution::Outcome::cancelled);
    CHECK(solve(stage.level(), stage.kinds(), {.budget = 0}).outcome == Solution::Outcome::out_of_time);

    Stage empty = stage.twin();
    empty.floor();
    CHECK_THROWS_WITH_AS(solve_stage(empty), doctest::Contains("no player"), FileError);
    empty.hero();
    CHECK_THROWS_WITH_AS(solve_stage(empty), doctest::Contains("no goal"), FileError);
}

TEST_CASE("a search that is cancelled part way stops at once, with the way to the nearest place") {
    Stage stage{Space::three_d, 60};
    lay_gap(stage, 9);
    int calls_since = -1;
    const auto cancel_later = [&](const SolveProgress& progress) {
        calls_since += progress.places > 20 ? 1 : 0;
        return calls_since < 0;
    };
    const Solution solution =
        solve(stage.level(), stage.kinds(), {.budget = ample, .survey = true, .on_progress = cancel_later});
    CHECK(solution.outcome == Solution::Outcome::cancelled);
    CHECK(calls_since == 0);
    CHECK(!solution.survey);
    CHECK(solution.nearest.x > -1);
    CHECK(glm::distance(solution.nearest, vec3{11, 1, 0}) == near(solution.progress.distance, 1e-3));
}

TEST_CASE("no way found names what it did not get to, and claims no ground beyond a gate that shuts") {
    Stage stage{Space::two_d, 60};
    lay_gate(stage, "either.on");
    stage.add("plate", "plate", {-6, 0.05F, 0});
    stage.add("high", "lever", {0, 9, 0}, "start: -45");
    stage.add("either", "or", {0, 5, 0}, "a: plate.pressed, b: high.travel");
    const Solution solution = solve_stage(stage);
    CHECK(solution.outcome == Solution::Outcome::exhausted);
    CHECK(solution.nearest.x == near(5.5, 0.3));
    CHECK(solution.untried.front() == "to turn `high` to its upper limit, which it did not get to");
}

TEST_CASE("at least 95% of the seeded courses are solved") {
    const char* asked = std::getenv("FULCRUM_COURSES");  // NOLINT(concurrency-mt-unsafe)
    const int seeds = asked != nullptr ? std::stoi(asked) : 4;
    int solved = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        for (const Space space : {Space::two_d, Space::three_d}) {
            Stage stage{space, 60};
            lay_course(stage, seed);
            const Solution solution = solve_stage(stage);
            solved += solution.is_solved() ? 1 : 0;
            WARN_MESSAGE(solution.is_solved(), "seed " << seed << (stage.flat() ? " in 2D: " : " in 3D: ")
                                                       << describe(solution, space));
        }
    }
    MESSAGE(solved << " of " << 2 * seeds << " solved");
    CHECK(solved >= 0.95 * 2 * seeds);
}

TEST_CASE("Three rooms is solved in both spaces, with no hints") {
    const Kinds kinds = builtin_kinds();
    for (const char* name : {"three-rooms-2d.yaml", "three-rooms-3d.yaml"}) {
        const Level level = load_level(source_folder() / "levels" / name, kinds);
        const Solution solution = solve(level, kinds, {.budget = ample});
        CHECK_MESSAGE(solution.is_solved(), describe(solution, level.space));
    }
}

TEST_CASE("the quick ones of the shipped jumping levels are solved") {
    const Kinds kinds = builtin_kinds();
    for (const char* name :
         {"first-steps-2d.yaml", "chimneys-2d.yaml", "toadstool-hollow-2d.yaml", "rooftops-3d.yaml"}) {
        const Level level = load_level(source_folder() / "levels" / name, kinds);
        const Solution solution = solve(level, kinds, {.budget = ample});
        CHECK_MESSAGE(solution.is_solved(), name << ": " << describe(solution, level.space));
    }
}
