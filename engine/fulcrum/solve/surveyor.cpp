#include <fulcrum/solve/surveyor.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

CellKey survey_cell(const Phantom& phantom) {
    return cell_of(phantom.state.feet, 0.5F);
}

bool is_on_fixed_ground(const Phantom& phantom) {
    return phantom.state.ground && phantom.state.ground->type == BodyType::fixed;
}

/// Thorough in 2D, where that is cheap.
Effort survey_effort(const Rehearsal& rehearsal) {
    return effort_at(rehearsal.is_flat() ? 1 : 0, rehearsal.forecast().space());
}

}  // namespace

void Surveyor::look(Outlook& outlook, std::span<const Site> sites) {
    Rehearsal& rehearsal = outlook.rehearsal();
    std::vector<std::uint32_t> safe{0};
    const auto on_place = [&](std::uint32_t place, const Phantom& phantom) {
        if (is_on_fixed_ground(phantom)) {
            reached_.try_emplace(survey_cell(phantom), phantom.state.feet);
        }
        if (std::ranges::any_of(sites, [&](const Site& site) { return site.holds(phantom, rehearsal); })) {
            safe.push_back(place);
        }
        return false;
    };
    Search search{rehearsal,
                  outlook.start(),
                  survey_effort(rehearsal),
                  {.ends_at_finish = false, .on_place = on_place}};
    while (search.advance()) {
        watch_.check();
    }

    const Simulation& sim = rehearsal.forecast().simulation();
    // One that is missed has been there, and out of reach, at every look. The route itself may have taken it.
    std::set<std::string> out_of_reach;
    for (const EntityId prize : outlook.prizes()) {
        if (sim.contains(prize) && !search.prizes().contains(prize) &&
            (!missed_ || missed_->contains(sim.name(prize)))) {
            out_of_reach.insert(sim.name(prize));
        }
    }
    missed_ = std::move(out_of_reach);
    safe.insert(safe.end(), search.exits().begin(), search.exits().end());
    for (const std::uint32_t place : find_traps(outlook, search, std::move(safe))) {
        const Phantom& phantom = search.places()[place].phantom;
        traps_.try_emplace(survey_cell(phantom), phantom.state.feet);
    }
}

std::vector<std::uint32_t> Surveyor::find_traps(Outlook& outlook, const Search& search,
                                                std::vector<std::uint32_t> safe) {
    const auto& places = search.places();
    std::unordered_multimap<CellKey, CellKey> comes_from;
    for (const auto& [from, to] : search.links()) {
        comes_from.emplace(survey_cell(places[to].phantom), survey_cell(places[from].phantom));
    }
    std::unordered_set<CellKey> safe_cells;
    const auto spread_from = [&](std::uint32_t place) {
        std::vector<CellKey> waiting{survey_cell(places[place].phantom)};
        while (!waiting.empty()) {
            const CellKey cell = waiting.back();
            waiting.pop_back();
            if (safe_cells.insert(cell).second) {
                const auto [first, last] = comes_from.equal_range(cell);
                std::transform(first, last, std::back_inserter(waiting),
                               [](const auto& link) { return link.second; });
            }
        }
    };
    std::ranges::for_each(safe, spread_from);

    // A search does not jump to where it has been, so a place with no known way back is given a search of its
    // own.
    std::unordered_set<CellKey> stuck_cells;
    std::vector<std::uint32_t> traps;
    for (std::uint32_t place = 0; place < places.size(); ++place) {
        const Phantom& phantom = places[place].phantom;
        const CellKey cell = survey_cell(phantom);
        if (!is_on_fixed_ground(phantom) || safe_cells.contains(cell)) {
            continue;
        }
        if (!stuck_cells.contains(cell) && escapes(outlook, phantom, safe_cells, stuck_cells)) {
            spread_from(place);
        } else {
            traps.push_back(place);
        }
    }
    std::erase_if(
        traps, [&](std::uint32_t place) { return safe_cells.contains(survey_cell(places[place].phantom)); });
    return traps;
}

bool Surveyor::escapes(Outlook& outlook, const Phantom& from, const std::unordered_set<CellKey>& safe_cells,
                       std::unordered_set<CellKey>& stuck_cells) {
    const auto is_safe = [&](std::uint32_t /*place*/, const Phantom& phantom) {
        return safe_cells.contains(survey_cell(phantom));
    };
    Search search{outlook.rehearsal(),
                  from,
                  effort_at(1, outlook.rehearsal().forecast().space()),
                  {.on_place = is_safe}};
    while (search.exits().empty() && search.advance()) {
        watch_.check();
    }
    if (search.arrival() || !search.exits().empty()) {
        return true;
    }
    for (const Search::Place& place : search.places()) {
        stuck_cells.insert(survey_cell(place.phantom));
    }
    return false;
}

Survey Surveyor::survey() const {
    Survey made;
    for (const auto& [cell, point] : reached_) {
        made.reached.push_back(point);
    }
    for (const auto& [cell, point] : traps_) {
        made.traps.push_back(point);
    }
    if (missed_) {
        made.missed.assign(missed_->begin(), missed_->end());
    }
    return made;
}

}  // namespace fulcrum::solving
