#include <fulcrum/run/play.hpp>
#include <fulcrum/run/recorder.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/solve/planner.hpp>
#include <fulcrum/solve/surveyor.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace fulcrum {
namespace {

using solving::Planner;
using solving::Tape;

/// Plays the tape once more, to write it down, with the route and what to expect of it.
void transcribe(const Level& level, const Kinds& kinds, int rate, const Tape& tape, Solution& solution) {
    Simulation sim{level, kinds, {rate}};
    const EntityId player = sim.players().front();
    Recorder recorder{level.file};
    std::string goal;
    solution.route = {sim.pose(player).position};
    for (const Input& input : tape) {
        sim.set_input(player, without_noise(input));
        recorder.record(sim);
        sim.step();
        solution.route.push_back(sim.pose(player).position);
        for (const Event& event : sim.events()) {
            if (event.name == "goal") {
                goal = sim.name(event.entity) + '.' + sim.kind(event.entity).outputs.at(0).name;
            }
        }
    }
    if (solution.is_solved()) {
        solution.run = recorder.run();
        solution.run.expectations = {
            {.signal = goal, .time = solution.run.duration},
            {.signal = sim.name(player) + ".deaths", .type = Expectation::Type::always, .wanted = {}}};
    }
}

/// What is reported as solved has been through a file's text and the ordinary playback.
void verify(const Level& level, const Kinds& kinds, const Run& run) {
    Run nameless = run;
    nameless.level = "level.yaml";
    const std::filesystem::path file = "found.run.yaml";
    if (!play(parse_run(format_run(nameless, file), file), level, kinds).empty()) {
        throw std::logic_error(
            "a way was found that does not replay: a kind in this level is not deterministic");
    }
}

Survey survey_along(const Planner& planner, std::size_t last, solving::Watch& watch) {
    solving::Surveyor surveyor{watch};
    Tape tape;
    const std::vector<const Planner::Situation*> history = planner.history_of(last);
    for (const Planner::Situation* situation : history) {
        tape.insert(tape.end(), situation->inputs.begin(), situation->inputs.end());
        // A survey of a long level does not reach its far end from the start, so it looks back from there
        // too.
        const bool is_last = situation == history.back();
        if (situation->parent && situation->deed.empty() && !is_last) {
            continue;
        }
        solving::Performer performer = planner.perform(tape);
        std::vector<solving::Site> sites;
        for (const auto& [errand, site] : planner.sites_in(*situation, performer)) {
            sites.push_back(site);
        }
        solving::Outlook outlook{std::move(performer)};
        surveyor.look(outlook, sites);
    }
    return surveyor.survey();
}

std::string point_text(vec3 point, Space space) {
    return space == Space::two_d ? fmt::format("[{:.1f}, {:.1f}]", point.x, point.y)
                                 : fmt::format("[{:.1f}, {:.1f}, {:.1f}]", point.x, point.y, point.z);
}

std::string listed(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) {
        text += (text.empty() ? "" : "; ") + item;
    }
    return text;
}

}  // namespace

Solution solve(const Level& level, const Kinds& kinds, const SolveOptions& options) {
    solving::Watch watch{options};
    Planner planner{level, kinds, options, watch};
    Solution solution{.untried = planner.untried()};
    std::optional<std::size_t> won;
    try {
        won = planner.plan();
        solution.outcome = won ? Solution::Outcome::solved : Solution::Outcome::exhausted;
        if (options.survey) {
            solution.survey = survey_along(planner, won.value_or(planner.nearest_situation()), watch);
        }
    } catch (const solving::Interruption& interruption) {
        solution.outcome = won ? Solution::Outcome::solved : interruption.outcome;
    }

    const std::size_t last = won.value_or(planner.nearest_situation());
    Tape tape = planner.tape_of(last);
    if (!won) {
        tape.insert(tape.end(), planner.nearest_way().begin(), planner.nearest_way().end());
    }
    for (const Planner::Situation* situation : planner.history_of(last)) {
        solution.jumps.insert(solution.jumps.end(), situation->jumps.begin(), situation->jumps.end());
        if (!situation->deed.empty()) {
            solution.deeds.push_back(situation->deed);
        }
    }
    transcribe(level, kinds, options.rate, tape, solution);
    if (won) {
        verify(level, kinds, solution.run);
    }
    solution.nearest = won ? solution.route.back() : planner.nearest();
    solution.progress = watch.progress;
    solution.progress.distance = won ? 0 : watch.progress.distance;
    return solution;
}

std::string describe(const Solution& solution, Space space) {
    const SolveProgress& progress = solution.progress;
    const std::string deeds = solution.deeds.empty() ? "" : "On the way: " + listed(solution.deeds) + ".\n";
    if (solution.is_solved()) {
        return fmt::format("Solved in {:.2f} s: the goal is reached after {:.2f} s of play.\n{}",
                           progress.seconds, solution.run.duration, deeds);
    }
    const char* why =
        solution.outcome == Solution::Outcome::exhausted
            ? "it had nothing more to try"
            : (solution.outcome == Solution::Outcome::cancelled ? "it was cancelled" : "its time ran out");
    const std::string nearest = std::isfinite(progress.distance)
                                    ? fmt::format("It came within {:.1f} m of a goal, at {}.\n",
                                                  progress.distance, point_text(solution.nearest, space))
                                    : "";
    return fmt::format(
        "No way found in {:.2f} s and {} places: {}. There may still be one.\n{}{}Not tried: {}.\n",
        progress.seconds, progress.places, why, nearest, deeds, listed(solution.untried));
}

}  // namespace fulcrum
