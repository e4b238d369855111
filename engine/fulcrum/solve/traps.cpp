#include <fulcrum/solve/patience.hpp>
#include <fulcrum/solve/traps.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

/// Knows which cells lead to safety.
class TrapFinder {
public:
    TrapFinder(const Search& search, std::span<const Site> sites, Rehearsal& rehearsal)
        : sites_(sites), rehearsal_(rehearsal) {
        const auto& places = search.places();
        for (const auto& [from, to] : search.links()) {
            comes_from_.emplace_back(survey_cell(places[to].phantom), survey_cell(places[from].phantom));
        }
        std::ranges::sort(comes_from_);
        spread_from(places.front().phantom);
        for (const std::uint32_t exit : search.exits()) {
            spread_from(places[exit].phantom);
        }
    }

    bool is_safe(const Phantom& phantom) const { return safe_.contains(survey_cell(phantom)); }

    /// A search does not jump to where it has been, so a place with no known way back gets one of its own.
    void look_for_way_out(const Phantom& from) {
        if (is_safe(from) || stuck_.contains(survey_cell(from))) {
            return;
        }
        constexpr std::int64_t most_idle_steps = 200'000;
        Patience patience{most_idle_steps, rehearsal_.steps()};
        std::unordered_set<CellKey> seen;
        const auto on_place = [&](std::uint32_t /*place*/, const Phantom& phantom) {
            if (seen.insert(survey_cell(phantom)).second) {
                patience.renew(rehearsal_.steps());
            }
            return is_safe(phantom) || std::ranges::any_of(sites_, [&](const Site& site) {
                       return site.holds(phantom, rehearsal_);
                   });
        };
        Effort effort = usual_effort(rehearsal_.forecast().space());
        effort.most_places /= 4;  // The survey's own search is still in memory.
        Search search{rehearsal_, from, effort, {.on_place = on_place}};
        while (search.exits().empty() && !patience.is_out(rehearsal_.steps()) && search.advance()) {
        }
        // A crate that lies there could be made a step, which no search tries.
        if (search.arrival() || !search.exits().empty() || !search.shoved().empty() || search.is_full()) {
            spread_from(from);
        } else {
            stuck_.merge(seen);
        }
    }

private:
    void spread_from(const Phantom& phantom) {
        std::vector<CellKey> waiting{survey_cell(phantom)};
        while (!waiting.empty()) {
            const CellKey cell = waiting.back();
            waiting.pop_back();
            if (!safe_.insert(cell).second) {
                continue;
            }
            auto link = std::lower_bound(comes_from_.begin(), comes_from_.end(), std::pair{cell, CellKey{0}});
            for (; link != comes_from_.end() && link->first == cell; ++link) {
                waiting.push_back(link->second);
            }
        }
    }

    std::span<const Site> sites_;
    Rehearsal& rehearsal_;
    std::vector<std::pair<CellKey, CellKey>> comes_from_;  ///< Where a move ended and began, in order.
    std::unordered_set<CellKey> safe_;
    std::unordered_set<CellKey> stuck_;
};

}  // namespace

CellKey survey_cell(const Phantom& phantom) {
    return cell_of(phantom.state.feet, 0.5F);
}

bool is_on_fixed_ground(const Phantom& phantom) {
    return phantom.state.ground && phantom.state.ground->type == BodyType::fixed;
}

std::vector<Phantom> traps_among(const Search& search, std::span<const Site> sites, Rehearsal& rehearsal) {
    TrapFinder finder{search, sites, rehearsal};
    for (const Search::Place& place : search.places()) {
        if (is_on_fixed_ground(place.phantom)) {
            finder.look_for_way_out(place.phantom);
        }
    }
    std::vector<Phantom> traps;
    for (const Search::Place& place : search.places()) {
        if (is_on_fixed_ground(place.phantom) && !finder.is_safe(place.phantom)) {
            traps.push_back(place.phantom);
        }
    }
    return traps;
}

}  // namespace fulcrum::solving
