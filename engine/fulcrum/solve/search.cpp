#include <fulcrum/solve/search.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

CellKey move_key_of(const Phantom& start, const Move& move) {
    const vec3 way = move.mark ? vec3{0} : vec3{move.heading.x, 0, move.heading.y};
    return mixed_key(cell_of(start.state.feet, coarse_cell), {bearing_of(way), move.jump > 0 ? 1 : 0});
}

}  // namespace

Effort usual_effort(Space space) {
    const bool flat = space == Space::two_d;
    return {3, flat ? 0.4F : 0.75F, flat};
}

Effort utmost_effort(Space space) {
    return {6, usual_effort(space).stride * 0.6F, true, true};
}

Search::Search(Rehearsal& rehearsal, const Phantom& start, const Effort& effort, Quest quest)
    : rehearsal_(rehearsal), repertoire_(rehearsal), effort_(effort), quest_(std::move(quest)),
      frontier_(quest_.lures) {
    if (start.is_supported()) {
        settle_at(start, {}, false);
    } else {
        places_[add_place(start, {})].juncture = Juncture::flung;
        add_lead({Lead::Type::aimed_jumps});
        add_lead({Lead::Type::air_moves});
    }
}

bool Search::advance() {
    const std::optional<Lead> lead =
        arrival_ || is_full() ? std::nullopt : frontier_.take(rehearsal_.steps());
    if (lead) {
        follow(*lead);
    }
    return lead.has_value();
}

void Search::follow(const Lead& lead) {
    const Place& place = places_[lead.place];
    switch (lead.type) {
    case Lead::Type::move:
        try_move(lead);
        break;
    case Lead::Type::aimed_jumps:
        try_aimed_jumps(lead);
        break;
    case Lead::Type::blind_jumps:
        add_options(lead.place, lead.level, repertoire_.blind_jumps());
        break;
    case Lead::Type::air_moves:
        add_options(lead.place, lead.level, repertoire_.from_air(place.phantom, place.juncture));
        break;
    case Lead::Type::swerves:
        go(lead);
        break;
    }
}

bool Search::is_worth_a_jump(const Target& target, const Place& place) const {
    const CharacterState& state = place.phantom.state;
    if (target.type == Target::Type::prize) {
        return is_wanted(target.entity);
    }
    if (target.type == Target::Type::pole) {
        constexpr float in_hand = 0.7F;
        return !state.cling || glm::length(horizontal(target.point - state.feet)) > in_hand;
    }
    if (target.mark.body) {
        return !state.ground || state.ground->body != target.mark.body;
    }
    return target.type == Target::Type::finish || !place.prizes.empty() ||
           !trodden_.contains(cell_of(target.point, coarse_cell));
}

void Search::try_aimed_jumps(const Lead& lead) {
    constexpr int most_targets = 6;
    const Place& place = places_[lead.place];
    int targets = 0;
    for (const Target& target : repertoire_.targets_near(place.phantom)) {
        if (targets < most_targets && is_worth_a_jump(target, place)) {
            ++targets;
            // A foe that is only in the way is better jumped over.
            const bool is_needless = target.type == Target::Type::foe && !is_wanted(target.entity);
            add_options(lead.place, lead.level + (is_needless ? 1 : 0),
                        repertoire_.toward(target, place.phantom, place.juncture));
        }
    }
}

void Search::try_move(const Lead& lead) {
    const Place& start = places_[lead.place];
    const std::optional<Mark>& mark = lead.move.mark;
    const bool is_reached = mark && mark->is_footing && start.prizes.empty() &&
                            trodden_.contains(cell_of(mark->point, coarse_cell));
    if (is_reached || quest_.banned.contains(move_key_of(start.phantom, lead.move))) {
        return;
    }
    const Outing outing = go(lead);
    if (outing.finished) {
        arrival_ = add_place(outing.end, lead);
        return;
    }
    const bool lands = !outing.hitch.died && outing.end.is_supported();
    if (lands && quest_.minds_slack && !lead.is_known_tight && outing.prizes.empty() &&
        is_tight(lead.move, outing)) {
        add_lead(
            {Lead::Type::move, lead.place, std::min(lead.level + 2, effort_.most_level), lead.move, true});
    } else if (outing.hitch.died) {
        exits_.insert(start.footing);
    } else if (lands) {
        const std::uint32_t end = settle_at(outing.end, lead, outing.shoved);
        if (quest_.keeps_links && end != start.footing) {
            links_.emplace_back(start.footing, end);
        }
    }
    if (outing.passed_finish || lands) {
        for (const EntityId prize : outing.prizes) {
            if (is_wanted(prize)) {
                prizes_.emplace(prize, add_place(outing.end, lead));
            }
        }
    }
    if (lead.is_known_tight) {
        return;
    }
    if (outing.flew_far) {
        add_lead({Lead::Type::swerves, lead.place, std::max(lead.level, 1) + 2, lead.move});
    }
    react(lead, outing);
}

/// Adds what a player would try next, having seen how the move went.
void Search::react(const Lead& lead, const Outing& outing) {
    const Place& start = places_[lead.place];
    const Move& move = lead.move;
    const Hitch& hitch = outing.hitch;
    if (!start.phantom.state.ground) {
        return;
    }
    const bool plain_walk =
        move.is_walk() && !move.crouch && move.wait == 0 && (move.heading != vec2{0} || move.mark);
    if (plain_walk && (hitch.edge_tick || hitch.blocked || hitch.died)) {
        std::vector<Option> options = repertoire_.past(hitch, move.heading);
        for (Option& option : options) {
            option.move.mark = move.mark;
        }
        const int level = std::max(lead.level - 1, 0);
        add_options(lead.place, level, options);
        // What kills, or would be knocked about, has to be jumped from further back.
        std::uint32_t earlier = lead.place;
        for (int back = 0; back < 3 && !hitch.edge_tick && (hitch.died || outing.shoved); ++back) {
            earlier = places_[earlier].parent;
            if (places_[earlier].phantom.state.ground) {
                add_options(earlier, level, {options.front()});
            }
        }
    }

    // Where the start itself is restless, a wait there makes a new place, which tries the move again.
    const bool got_clear =
        !hitch.died && !hitch.blocked && move.is_walk() && !hitch.edge_tick && !is_restless(outing.end);
    if (outing.restless && !start.restless && !got_clear) {
        Lead later = lead;
        later.move.wait += rehearsal_.ticks_in(moment);
        const int ticks_to_a_level = rehearsal_.ticks_in(seconds_to_a_level);
        later.level =
            std::max(lead.level, 1) + later.move.wait / ticks_to_a_level - move.wait / ticks_to_a_level;
        add_lead(later);
    }
}

Lane Search::lane_of(const Lead& lead) const {
    const Place& place = places_[lead.place];
    return lead.move.wait > 0 && !place.restless && place.lane == Lane::fresh ? Lane::retry : place.lane;
}

void Search::add_options(std::uint32_t place, int level, const std::vector<Option>& options) {
    for (const Option& option : options) {
        add_lead({Lead::Type::move, place, level + option.level, option.move});
    }
}

void Search::add_lead(const Lead& lead) {
    constexpr std::size_t leads_to_a_place = 5;
    if (lead.level > effort_.most_level || frontier_.size() >= leads_to_a_place * effort_.most_places) {
        return;
    }
    const Place& place = places_[lead.place];
    const vec3 feet = place.phantom.state.feet;
    const Move& move = lead.move;
    const vec3 way = move.mark && !move.mark->body
                         ? direction_or(move.mark->point - feet, vec3{0})
                         : vec3{move.heading.x, 0, rehearsal_.is_flat() ? 0 : move.heading.y};
    const float distance = distance_to(quest_.lures, feet + way * effort_.stride);
    // In seconds. The time already spent counts a little, so that of two ways the shorter is kept.
    constexpr float weight_of_level = 0.3F;
    constexpr float weight_of_past = 0.05F;
    const float past =
        static_cast<float>(place.phantom.tick + move.wait - places_.front().phantom.tick) * rehearsal_.dt();
    const auto level = static_cast<float>(lead.level);
    frontier_.add(lead, place.district, lane_of(lead),
                  distance / std::max(rehearsal_.speed(), 0.1F) + weight_of_past * past +
                      weight_of_level * level * (1 + level / 3));
}

Way Search::way_to(std::uint32_t place) {
    std::vector<std::uint32_t> line;
    for (std::uint32_t index = place; index != 0; index = places_[index].parent) {
        line.push_back(index);
    }
    Way way;
    std::for_each(line.rbegin(), line.rend(), [&](std::uint32_t index) {
        const Place& end = places_[index];
        Phantom phantom = places_[end.parent].phantom;
        const CellKey key = move_key_of(phantom, end.move);
        Pilot pilot{end.move, phantom, rehearsal_};
        while (phantom.tick < end.phantom.tick) {
            const Input input = pilot.next(phantom);
            rehearsal_.step(phantom, input);
            way.push_back(
                {input, phantom.state.feet, phantom.tick == end.phantom.tick && phantom.is_supported(), key});
        }
    });
    return way;
}

}  // namespace fulcrum::solving
