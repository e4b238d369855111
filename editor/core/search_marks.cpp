#include <editor/core/search_marks.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>
#include <span>

namespace fulcrum::editor {
namespace {

using SurveyCell = std::array<int, 3>;

SurveyCell survey_cell_of(vec3 point) {
    const glm::ivec3 cell{glm::floor(point / survey_spacing)};
    return {cell.x, cell.y, cell.z};
}

Aabb box_round_places(std::span<const vec3> points) {
    Aabb box{points.front(), points.front()};
    for (const vec3 point : points) {
        box = {glm::min(box.low, point), glm::max(box.high, point)};
    }
    return box;
}

/// Joins one row of places, in the order of x, into strips.
void join_places(const std::vector<ReachedStrip>& places, std::vector<ReachedStrip>& strips) {
    constexpr float level_within = 0.03F;
    constexpr float steepest = 1.3F;
    std::vector<std::size_t> open;
    for (const ReachedStrip& place : places) {
        const vec3 at = place.to;
        std::erase_if(open, [&](std::size_t row) { return at.x - strips[row].to.x > 2 * survey_spacing; });
        const auto leads_here = std::ranges::find_if(open, [&](std::size_t row) {
            const vec3 step = at - strips[row].to;
            return strips[row].is_trap == place.is_trap &&
                   std::abs(step.y) <= std::min(step.x, survey_spacing) * steepest + level_within;
        });
        if (leads_here == open.end()) {
            open.push_back(strips.size());
            strips.push_back(place);
            continue;
        }
        ReachedStrip& strip = strips[*leads_here];
        const bool is_level =
            std::abs(strip.from.y - at.y) < level_within && std::abs(strip.to.y - at.y) < level_within;
        if (is_level || strip.from == strip.to) {
            strip.to = at;
        } else {
            const ReachedStrip next{strip.to, at, place.is_trap};
            *leads_here = strips.size();
            strips.push_back(next);
        }
    }
}

std::vector<ReachedStrip> strips_of(const Survey& survey, Space space) {
    std::set<SurveyCell> traps;
    for (const vec3 point : survey.traps) {
        traps.insert(survey_cell_of(point));
    }
    std::map<int, std::vector<ReachedStrip>> rows;
    for (vec3 point : survey.reached) {
        const SurveyCell cell = survey_cell_of(point);
        const int row = space == Space::two_d ? 0 : cell[2];
        point.z = space == Space::two_d ? 0 : (static_cast<float>(row) + 0.5F) * survey_spacing;
        rows[row].push_back({point, point, traps.contains(cell)});
    }
    std::vector<ReachedStrip> strips;
    for (auto& [row, places] : rows) {
        std::ranges::stable_sort(places, {}, [](const ReachedStrip& place) { return place.to.x; });
        join_places(places, strips);
    }
    return strips;
}

/// The places, in groups that hang together.
std::vector<std::vector<vec3>> pits_of(std::vector<vec3> places) {
    constexpr float neighbourhood = 4 * survey_spacing;
    std::vector<std::vector<vec3>> pits;
    while (!places.empty()) {
        std::vector<vec3> pit{places.front()};
        places.erase(places.begin());
        for (std::size_t next = 0; next < pit.size(); ++next) {
            const vec3 at = pit[next];
            const auto near = std::stable_partition(places.begin(), places.end(), [at](vec3 other) {
                return glm::distance(at, other) > neighbourhood;
            });
            pit.insert(pit.end(), near, places.end());
            places.erase(near, places.end());
        }
        pits.push_back(std::move(pit));
    }
    return pits;
}

SearchFinding pit_finding(const std::vector<vec3>& pit, Space space) {
    const Aabb box = box_round_places(pit);
    const vec3 at = std::ranges::min(pit, {}, [&](vec3 place) { return glm::distance(place, box.centre()); });
    const std::string depth = space == Space::two_d ? "" : fmt::format(", {:.1f}", at.z);
    return {.type = SearchFinding::Type::trap,
            .words = fmt::format("No way found out of the pit at [{:.1f}, {:.1f}{}]", at.x, at.y, depth),
            .label = "No way out found",
            .at = at,
            .bounds = box};
}

SearchFinding jump_finding(const RouteJump& jump, const Run& run) {
    using Timing = SearchFinding::Timing;
    const double slack = static_cast<double>(jump.slack()) / run.rate;
    const std::string ticks = fmt::format("{} {}", jump.slack(), jump.slack() == 1 ? "tick" : "ticks");
    return {.words = fmt::format("Jump at {:.1f} s: {} ticks sooner, {} later", run.time_at(jump.tick),
                                 jump.early, jump.late),
            .label = ticks,
            .at = jump.from,
            .bounds = box_round_places(std::array{jump.from, jump.to}),
            .timing = slack < very_tight_slack ? Timing::very_tight
                                               : (slack < tight_slack ? Timing::tight : Timing::easy)};
}

}  // namespace

SearchMarks mark_search(const Solution& solution, const Stage& stage, Survey infill) {
    SearchMarks marks{.route = solution.route, .arrives = solution.is_solved()};
    if (!solution.is_solved() && std::isfinite(solution.progress.distance)) {
        marks.findings.push_back({.type = SearchFinding::Type::nearest,
                                  .words = fmt::format("The nearest that it came: {:.1f} m from a goal",
                                                       solution.progress.distance),
                                  .label = "Nearest",
                                  .at = solution.nearest,
                                  .bounds = {solution.nearest, solution.nearest}});
    }
    if (solution.survey) {
        std::ranges::copy(solution.survey->reached, std::back_inserter(infill.reached));
        std::ranges::copy(solution.survey->traps, std::back_inserter(infill.traps));
        marks.strips = strips_of(infill, stage.space());
        for (const std::vector<vec3>& pit : pits_of(solution.survey->traps)) {
            marks.findings.push_back(pit_finding(pit, stage.space()));
        }
        for (const std::string& prize : solution.survey->missed) {
            if (const StageItem* item = stage.find(prize)) {
                marks.findings.push_back({.type = SearchFinding::Type::missed,
                                          .words = "No way found to " + prize,
                                          .label = "Not reached",
                                          .at = item->centre(),
                                          .bounds = item->bounds});
            }
        }
    }
    for (const RouteJump& jump : solution.jumps) {
        marks.findings.push_back(jump_finding(jump, solution.run));
    }
    return marks;
}

}  // namespace fulcrum::editor
