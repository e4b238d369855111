#include <fulcrum/solve/patience.hpp>
#include <fulcrum/solve/surveyor.hpp>
#include <fulcrum/solve/traps.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

/// A search for one prize alone, from the nearest place that another search has stood in.
bool gets_prize(EntityId prize, vec3 point, const Search& wider, Rehearsal& rehearsal) {
    constexpr float furthest = 15;
    constexpr std::int64_t most_steps = 40'000;
    const Phantom* nearest = nullptr;
    float least = furthest;
    for (const Search::Place& place : wider.places()) {
        if (const float distance = glm::distance(place.phantom.state.feet, point);
            distance < least && place.phantom.is_supported()) {
            least = distance;
            nearest = &place.phantom;
        }
    }
    if (nearest == nullptr) {
        return false;
    }
    const std::int64_t last_step = rehearsal.steps() + most_steps;
    Search search{rehearsal,
                  *nearest,
                  usual_effort(rehearsal.forecast().space()),
                  {.ends_at_finish = false, .lures = {point}, .wanted = {prize}}};
    while (search.prizes().empty() && rehearsal.steps() < last_step && search.advance()) {
    }
    return !search.prizes().empty();
}

}  // namespace

std::map<EntityId, vec3> Surveyor::still_to_get(Outlook& outlook) {
    const Simulation& sim = outlook.rehearsal().forecast().simulation();
    std::map<EntityId, vec3> prizes;
    std::set<std::string> names;
    for (const auto& [prize, point] : outlook.prizes()) {
        if (sim.contains(prize) && !had_.contains(sim.name(prize))) {
            prizes.emplace(prize, point);
            names.insert(sim.name(prize));
        }
    }
    // What was missed, and is no longer there, has been taken by the route itself.
    keep_missing(std::move(names));
    return prizes;
}

void Surveyor::keep_missing(std::set<std::string> names) {
    std::ranges::set_difference(missed_, names, std::inserter(had_, had_.end()));
    missed_ = std::move(names);
}

void Surveyor::look(Outlook& outlook, std::span<const Site> sites) {
    Rehearsal& rehearsal = outlook.rehearsal();
    const Simulation& sim = rehearsal.forecast().simulation();
    std::map<EntityId, vec3> prizes = still_to_get(outlook);

    // With no prize to find, only new ground is worth going on for.
    const std::int64_t most_idle_steps = prizes.empty() ? 40'000 : 120'000;
    Patience patience{most_idle_steps, rehearsal.steps()};
    Quest quest{.ends_at_finish = false, .keeps_links = true, .lures = outlook.goals()};
    for (const auto& [prize, point] : prizes) {
        quest.wanted.insert(prize);
    }
    std::unordered_set<CellKey> seen;
    quest.on_place = [&](std::uint32_t /*place*/, const Phantom& phantom) {
        const vec3 feet = phantom.state.feet;
        if (is_on_fixed_ground(phantom)) {
            reached_.try_emplace(survey_cell(phantom), feet);
        }
        if (const CellKey cell = cell_of(feet, coarse_cell); trodden_.insert(cell).second) {
            constexpr int worth_of_new_ground = 20;
            patience.extend(rehearsal.steps(), worth_of_new_ground);
        } else if (!prizes.empty() && seen.insert(cell).second) {
            patience.extend(rehearsal.steps());
        }
        return false;
    };
    Search search{rehearsal, outlook.start(), usual_effort(sim.space()), std::move(quest)};

    constexpr std::int64_t steps_to_a_review = 5'000;
    std::int64_t next_review = 0;
    for (bool goes_on = true; goes_on;) {
        goes_on = !patience.is_out(rehearsal.steps()) && search.advance();
        if (goes_on && rehearsal.steps() < next_review) {
            continue;
        }
        const auto is_had = [&](const auto& prize) { return search.prizes().contains(prize.first); };
        if (std::erase_if(prizes, is_had) > 0 || next_review == 0) {
            patience.renew(rehearsal.steps());
            std::vector<vec3> lures;
            std::ranges::transform(prizes, std::back_inserter(lures),
                                   [](const auto& prize) { return prize.second; });
            search.set_side_lures(std::move(lures));
        }
        next_review = rehearsal.steps() + steps_to_a_review;
    }

    std::erase_if(
        prizes, [&](const auto& prize) { return gets_prize(prize.first, prize.second, search, rehearsal); });
    std::set<std::string> left;
    for (const auto& [prize, point] : prizes) {
        if (sim.contains(prize)) {
            left.insert(sim.name(prize));
        }
    }
    keep_missing(std::move(left));
    for (const Phantom& phantom : traps_among(search, sites, rehearsal)) {
        traps_.try_emplace(survey_cell(phantom), phantom.state.feet);
    }
}

Survey Surveyor::survey() const {
    Survey made;
    for (const auto& [cell, point] : reached_) {
        made.reached.push_back(point);
    }
    for (const auto& [cell, point] : traps_) {
        made.traps.push_back(point);
    }
    made.missed.assign(missed_.begin(), missed_.end());
    return made;
}

}  // namespace fulcrum::solving
