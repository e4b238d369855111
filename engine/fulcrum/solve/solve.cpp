#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/solve/planner.hpp>
#include <fulcrum/solve/slack.hpp>
#include <fulcrum/solve/surveyor.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace fulcrum {
namespace {

using solving::Planner;
using solving::Watch;
using solving::Way;

/// What is reported as solved has been through a file's text and the ordinary playback.
void verify(const Level& level, const Kinds& kinds, const Run& run, Watch& watch) {
    Run nameless = run;
    nameless.level = "level.yaml";
    const std::filesystem::path file = "found.run.yaml";
    const auto keep_watch = [&](const Simulation& /*sim*/) { watch.check(); };
    if (!play(parse_run(format_run(nameless, file), file), level, kinds, keep_watch).empty()) {
        throw std::logic_error(
            "a way was found that does not replay: a kind in this level is not deterministic");
    }
}

/// `way` is the whole route, which may go on past the last situation.
std::vector<RouteJump> jumps_on(const Way& way, Planner& planner, std::size_t last) {
    std::vector<RouteJump> jumps;
    const std::vector<std::size_t> history = planner.history_of(last);
    std::size_t first = 0;
    for (std::size_t index = 0; index < history.size(); ++index) {
        const std::size_t count = index + 1 < history.size()
                                      ? planner.situation(history[index + 1]).way.size()
                                      : way.size() - first;
        const std::span<const solving::Footstep> rest = std::span{way}.subspan(first);
        if (std::ranges::any_of(rest.first(count),
                                [](const auto& footstep) { return footstep.input.jump; })) {
            solving::Outlook outlook{planner.perform(history[index]),
                                     planner.situation(history[index]).presence()};
            std::ranges::copy(jumps_along(rest, count, outlook.start(), outlook.rehearsal()),
                              std::back_inserter(jumps));
        }
        first += count;
    }
    return jumps;
}

Survey survey_along(Planner& planner, std::size_t last) {
    solving::Surveyor surveyor;
    for (const std::size_t index : planner.history_of(last)) {
        const Planner::Situation& situation = planner.situation(index);
        // A survey of a long level may not reach its far end from the start, so it looks back from there too.
        if (situation.parent && situation.deed.empty() && index != last) {
            continue;
        }
        solving::Performer performer = planner.perform(index);
        std::vector<solving::Site> sites;
        for (const solving::Errand& errand : planner.errands()) {
            if (const std::optional<solving::Site> site = site_of(errand, performer, false)) {
                sites.push_back(*site);
            }
        }
        solving::Outlook outlook{std::move(performer), situation.presence()};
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
    Watch watch{options};
    Planner planner{level, kinds, options, watch};
    Solution solution;
    std::optional<std::size_t> won;
    bool is_interrupted = false;
    try {
        won = planner.plan();
        if (won) {
            verify(level, kinds, planner.run(), watch);
            solution.run = planner.run();
            solution.outcome = Solution::Outcome::solved;
        }
    } catch (const solving::Interruption& interruption) {
        solution.outcome = interruption.outcome;
        is_interrupted = true;
    }

    const std::size_t last = won.value_or(planner.nearest_situation());
    Way way = planner.way_to(last);
    if (!won) {
        way.insert(way.end(), planner.nearest_way().begin(), planner.nearest_way().end());
    }
    for (const std::size_t index : planner.history_of(last)) {
        if (const std::string& deed = planner.situation(index).deed; !deed.empty()) {
            solution.deeds.push_back(deed);
        }
    }
    solution.route = {planner.start()};
    std::ranges::transform(way, std::back_inserter(solution.route), &solving::Footstep::feet);
    solution.nearest = solution.route.back();
    solution.untried = planner.untried();
    watch.progress.distance = won ? 0 : watch.progress.distance;
    solution.progress = watch.progress;

    if (options.survey && !is_interrupted) {
        try {
            solution.jumps = jumps_on(way, planner, last);
            solution.survey = survey_along(planner, last);
        } catch (const solving::Interruption&) {
            // The answer stands without its survey.
        }
    }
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
