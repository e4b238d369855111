#include <fulcrum/base/hasher.hpp>
#include <fulcrum/solve/search.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

/// Where things move, moments this far apart are different places, and a move is tried again this much later.
constexpr float moment = 0.25F;

/// Waiting grows one level more far-fetched for each of these many seconds.
constexpr float seconds_to_a_level = 8;

constexpr float coarse_cell = 1;

CellKey mixed_key(CellKey key, std::initializer_list<std::int64_t> more) {
    Hasher hasher;
    hasher.add(key);
    for (const std::int64_t number : more) {
        hasher.add(number);
    }
    return hasher.value();
}

/// One of nine: each of x and z is plainly up, plainly down, or neither.
std::int64_t bearing_of(vec3 velocity) {
    const float least = std::max(0.38F * glm::length(horizontal(velocity)), 0.5F);
    const auto third = [least](float part) { return part > least ? 2 : (part < -least ? 0 : 1); };
    return 3 * third(velocity.x) + third(velocity.z);
}

CellKey move_key_of(const Phantom& start, const Move& move) {
    const vec3 way = move.mark ? vec3{0} : vec3{move.heading.x, 0, move.heading.y};
    return mixed_key(cell_of(start.state.feet, coarse_cell), {bearing_of(way), move.jump > 0 ? 1 : 0});
}

}  // namespace

CellKey cell_of(vec3 point, float size) {
    // The shift keeps floors and walls at round numbers off the borders of cells.
    const glm::vec<3, std::int64_t> cell{glm::floor(point / size + 0.37F)};
    return mixed_key(0, {cell.x, cell.y, cell.z});
}

Effort effort_at(int grade, Space space) {
    const bool flat = space == Space::two_d;
    const float stride = flat ? 0.4F : 0.75F;
    const std::array<Effort, hardest_effort + 1> efforts{
        {{1, stride, flat, 2'000'000}, {3, stride, flat, 3'000'000}, {6, stride * 0.6F, true, 30'000'000}}};
    return efforts.at(grade);
}

Search::Search(Rehearsal& rehearsal, const Phantom& start, const Effort& effort, Quest quest)
    : rehearsal_(rehearsal), repertoire_(rehearsal), effort_(effort), quest_(std::move(quest)),
      last_step_(rehearsal.steps() + effort.most_steps) {
    if (start.is_supported()) {
        settle_at(start, {}, false);
    } else {
        add_options(add_place(start, {}), 0, repertoire_.from_air(start, Juncture::flung));
    }
}

bool Search::advance() {
    const bool is_spent = rehearsal_.steps() >= last_step_ || places_.size() >= most_places;
    const std::optional<Lead> lead = arrival_ || is_spent ? std::nullopt : frontier_.take();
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
    }
}

void Search::try_aimed_jumps(const Lead& lead) {
    constexpr int most_jumps = 6;
    const Place& place = places_[lead.place];
    const CharacterState& state = place.phantom.state;
    const bool can_jump =
        place.phantom.is_supported() || (rehearsal_.tuning().abilities.double_jump && state.air_jump_ready);
    const CellKey from = key_of(place.phantom, place.restless);
    int jumps = 0;
    for (const Mark& mark : repertoire_.marks_near(place.phantom)) {
        const bool is_known = mark.body ? state.ground && state.ground->body == mark.body
                                        : trodden_.contains(cell_of(mark.point, coarse_cell));
        if (is_known ||
            !aimed_.insert(mixed_key(from, {static_cast<std::int64_t>(cell_of(mark.point, coarse_cell))}))
                 .second) {
            continue;
        }
        const int jump = can_jump && place.juncture != Juncture::flung ? repertoire_.full_jump() : 0;
        add_lead({Lead::Type::move, lead.place, lead.level, {.jump = jump, .mark = mark}});
        if (state.ground) {
            // A walk that finds an edge is followed by a jump from there.
            add_lead({Lead::Type::move, lead.place, lead.level, {.mark = mark}});
        }
        if (++jumps == most_jumps) {
            break;
        }
    }
}

void Search::try_move(const Lead& lead) {
    const Place& start = places_[lead.place];
    const std::optional<Mark>& mark = lead.move.mark;
    if (quest_.banned.contains(move_key_of(start.phantom, lead.move)) ||
        (mark && !mark->body && trodden_.contains(cell_of(mark->point, coarse_cell)))) {
        return;
    }
    const Outing outing = go(lead);
    if (outing.finished) {
        arrival_ = add_place(outing.end, lead);
        return;
    }
    if (outing.hitch.died) {
        exits_.insert(start.footing);
    } else if (outing.end.is_supported()) {
        const std::uint32_t end = settle_at(outing.end, lead, outing.shoved);
        if (end != start.footing) {
            links_.emplace_back(start.footing, end);
        }
        for (const EntityId prize : outing.prizes) {
            if (!prizes_.contains(prize)) {
                prizes_.emplace(prize, add_place(outing.end, lead));
            }
        }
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

std::uint32_t Search::settle_at(const Phantom& phantom, const Lead& lead, bool shoved) {
    const bool restless = is_restless(phantom);
    const auto [known, fresh] =
        known_.try_emplace(key_of(phantom, restless), static_cast<std::uint32_t>(places_.size()));
    if (!fresh) {
        return known->second;
    }
    const std::uint32_t index = add_place(phantom, lead);
    places_[index].restless = restless;
    places_[index].footing = index;
    const std::optional<Touch>& ground = phantom.state.ground;
    if (ground && ground->type == BodyType::fixed) {
        trodden_.insert(cell_of(phantom.state.feet, coarse_cell));
    }
    if (quest_.on_place && quest_.on_place(index, phantom)) {
        arrival_ = index;
        return index;
    }

    const int visits = restless ? visits_[key_of(phantom, false)]++ : 0;
    const int level = static_cast<int>(static_cast<float>(visits) * moment * 2 / seconds_to_a_level);
    add_options(index, level + (shoved && level == 0 && effort_.most_level > 1 ? 1 : 0),
                repertoire_.from_support(phantom, restless));
    add_lead({Lead::Type::aimed_jumps, index, level + 1});
    if (ground) {
        add_lead({Lead::Type::blind_jumps, index, level + (rehearsal_.is_flat() ? 2 : 3)});
    }
    return index;
}

void Search::branch_in_air(const Phantom& phantom, const Lead& lead, Juncture juncture) {
    const int level = std::max(lead.level, 1) + (juncture == Juncture::none ? 2 : 0);
    if (level > effort_.most_level) {
        return;
    }
    const CellKey key =
        mixed_key(key_of(phantom, is_restless(phantom)), {static_cast<std::int64_t>(juncture)});
    if (known_.try_emplace(key, static_cast<std::uint32_t>(places_.size())).second) {
        const std::uint32_t index = add_place(phantom, lead);
        places_[index].juncture = juncture;
        add_lead({Lead::Type::air_moves, index, level});
        if (juncture == Juncture::flung || juncture == Juncture::crest) {
            add_lead({Lead::Type::aimed_jumps, index, level});
        }
    }
}

std::uint32_t Search::add_place(const Phantom& phantom, const Lead& lead) {
    const std::uint32_t footing = places_.empty() ? 0 : places_[lead.place].footing;
    places_.push_back({.phantom = phantom, .parent = lead.place, .move = lead.move, .footing = footing});
    return static_cast<std::uint32_t>(places_.size() - 1);
}

void Search::add_options(std::uint32_t place, int level, const std::vector<Option>& options) {
    for (const Option& option : options) {
        add_lead({Lead::Type::move, place, level + option.level, option.move});
    }
}

void Search::add_lead(const Lead& lead) {
    if (lead.level > effort_.most_level || frontier_.size() >= most_leads) {
        return;
    }
    const Phantom& phantom = places_[lead.place].phantom;
    const Move& move = lead.move;
    const vec3 ahead = phantom.state.feet +
                       vec3{move.heading.x, 0, rehearsal_.is_flat() ? 0 : move.heading.y} * effort_.stride;
    float distance = quest_.lures.empty() ? 0 : unlimited;
    for (const vec3 lure : quest_.lures) {
        distance = std::min(distance, glm::distance(ahead, lure));
    }
    // In seconds. The time already spent counts a little, so that of two ways the shorter is kept.
    constexpr float weight_of_level = 0.15F;
    constexpr float weight_of_past = 0.25F;
    const float past =
        static_cast<float>(phantom.tick + move.wait - places_.front().phantom.tick) * rehearsal_.dt();
    frontier_.add(lead, distance / std::max(rehearsal_.speed(), 0.1F) + weight_of_past * past +
                            weight_of_level * static_cast<float>(lead.level * lead.level));
}

bool Search::is_restless(const Phantom& phantom) {
    constexpr float margin = 0.2F;
    rehearsal_.forecast().seek(phantom.tick);
    return rehearsal_.forecast().is_restless(
        capsule_of(phantom.state, rehearsal_.tuning()).bounds().grown(margin));
}

CellKey Search::key_of(const Phantom& phantom, bool restless) {
    constexpr float slippery = 0.4F;
    const CharacterState& state = phantom.state;
    const bool supported = phantom.is_supported();
    const bool minds_speed =
        effort_.minds_speed || !supported || (state.ground && state.ground->surface.friction < slippery);
    const int stance =
        state.cling ? 2 + static_cast<int>(state.cling->type) : static_cast<int>(state.climbing);
    const int spare = static_cast<int>(state.air_jump_ready) + 2 * static_cast<int>(state.dash_ready);
    return mixed_key(cell_of(state.feet, effort_.stride * (supported ? 0.7F : 1.2F)),
                     {stance, minds_speed ? bearing_of(state.own_velocity) : 0,
                      supported ? -1 : 2 * spare + static_cast<int>(state.own_velocity.y > 0),
                      restless ? 1 + phantom.tick / rehearsal_.ticks_in(moment) : 0});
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
            way.push_back({input, phantom, phantom.tick == end.phantom.tick, key});
        }
    });
    return way;
}

}  // namespace fulcrum::solving
