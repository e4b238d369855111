#include <editor/core/trail.hpp>
#include <fulcrum/view/attempt.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// The field that was set last before the step, if any was. Those before the first step are the start's.
std::optional<std::string> field_just_tuned(const Attempt& attempt) {
    const Simulation& sim = attempt.simulation();
    const std::span<const FieldChange> changes = attempt.changes();
    if (changes.empty() || sim.tick() <= 1 ||
        std::llround(changes.back().time * sim.rate()) != sim.tick() - 1) {
        return std::nullopt;
    }
    return changes.back().entity + "." + changes.back().field;
}

}  // namespace

void Trail::observe(const Attempt& attempt) {
    using Type = TrailMark::Type;
    const Simulation& sim = attempt.simulation();
    const std::optional<EntityId> player = attempt.player();
    drop_after(sim.tick() - 1);
    rate = sim.rate();
    has_player = player || (has_player && !feet.empty());
    const vec3 before = feet.empty() ? vec3{0} : feet.back();
    const vec3 now = player ? sim.pose(*player).position : before;
    feet.push_back(now);

    if (const std::optional<std::string> field = field_just_tuned(attempt)) {
        // A drag sets its field again and again, and gets one mark a second.
        const auto last = std::find_if(marks.rbegin(), marks.rend(),
                                       [](const TrailMark& mark) { return mark.type == Type::tuning; });
        if (last == marks.rend() || last->subject != *field || sim.tick() - last->tick > rate) {
            marks.push_back({Type::tuning, sim.tick(), now, *field});
        }
    }
    for (const Event& event : sim.events()) {
        if (event.name == "jumped" && event.entity == player) {
            marks.push_back({Type::jump, sim.tick(), before});
        } else if (event.name == "died" && event.entity == player) {
            marks.push_back({Type::death, sim.tick(), event.at});
        } else if (event.name == "checkpoint" && sim.contains(event.entity)) {
            marks.push_back({Type::checkpoint, sim.tick(), now, sim.name(event.entity)});
        }
    }
    if (const auto& reached = attempt.goal(); reached && reached->time == sim.time()) {
        marks.push_back({Type::goal, sim.tick(), now, reached->entity});
    }
}

void Trail::drop_after(std::int64_t tick) {
    feet.resize(std::min(feet.size(), static_cast<std::size_t>(tick + 1)));
    marks.erase(std::ranges::upper_bound(marks, tick, {}, &TrailMark::tick), marks.end());
}

const TrailMark* Trail::goal() const {
    const auto found = std::ranges::find(marks, TrailMark::Type::goal, &TrailMark::type);
    return found != marks.end() ? &*found : nullptr;
}

std::int64_t Trail::next_mark(std::int64_t tick, int way) const {
    if (way > 0) {
        const auto next = std::ranges::upper_bound(marks, tick, {}, &TrailMark::tick);
        return next != marks.end() ? next->tick : last_tick();
    }
    const auto next = std::ranges::lower_bound(marks, tick, {}, &TrailMark::tick);
    return next != marks.begin() ? (next - 1)->tick : 0;
}

std::string Trail::outcome() const {
    const TrailMark* reached = goal();
    std::string words = reached != nullptr ? fmt::format("Goal at {:.2f} s", time_at(reached->tick))
                                           : fmt::format("No goal in {:.2f} s", time_at(last_tick()));
    if (const auto deaths = std::ranges::count(marks, TrailMark::Type::death, &TrailMark::type); deaths > 0) {
        words += fmt::format(", {} {}", deaths, deaths == 1 ? "death" : "deaths");
    }
    return words;
}

std::string describe(const TrailMark& mark) {
    constexpr std::array names{"Jump", "Tuned ", "Checkpoint ", "Death", "Reached "};
    return names.at(static_cast<std::size_t>(mark.type)) + mark.subject;
}

}  // namespace fulcrum::editor
