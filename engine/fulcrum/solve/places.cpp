// The places that a search keeps, and what tells one from another.

#include <fulcrum/solve/search.hpp>

#include <algorithm>

namespace fulcrum::solving {

std::uint32_t Search::settle_at(const Phantom& phantom, const Lead& lead, bool shoved) {
    const bool restless = is_restless(phantom);
    const auto index = static_cast<std::uint32_t>(places_.size());
    const auto [known, fresh] = known_.try_emplace(key_of(phantom, restless), index);
    // While anything is still to happen, such as a door's closing, it may matter to be here sooner.
    const bool is_sooner =
        !fresh && rehearsal_.forecast().is_restless() &&
        phantom.tick + rehearsal_.ticks_in(2 * moment) < places_[known->second].phantom.tick;
    if (!fresh && !is_sooner) {
        return known->second;
    }
    known->second = index;
    const int visits = restless ? visits_[key_of(phantom, false)]++ : 0;
    Place& place = places_[add_place(phantom, lead)];
    place.restless = restless;
    place.footing = index;
    place.district = frontier_.district_at(phantom.state.feet, place.travelled);
    place.lane = visits > 0 || is_sooner ? Lane::revisit : Lane::fresh;
    const std::optional<Touch>& ground = phantom.state.ground;
    if (ground && ground->type == BodyType::fixed) {
        trodden_.insert(cell_of(phantom.state.feet, coarse_cell));
    }
    if (quest_.on_place && quest_.on_place(index, phantom)) {
        arrival_ = index;
    }
    if (arrival_ || quest_.in_one_flight) {
        return index;
    }

    const int level = static_cast<int>(static_cast<float>(visits) * moment * 2 / seconds_to_a_level);
    add_options(index, level + (shoved && level == 0 ? 1 : 0), repertoire_.from_support(phantom, restless));
    add_lead({Lead::Type::aimed_jumps, index, level + 1});
    if (ground) {
        add_lead({Lead::Type::blind_jumps, index, level + (rehearsal_.is_flat() ? 2 : 3)});
    }
    return index;
}

void Search::branch_in_air(const Outing& outing, const Lead& lead, Juncture juncture) {
    const Phantom& phantom = outing.end;
    const bool restless = is_restless(phantom);
    const auto key_if = [&](bool timed) {
        return mixed_key(key_of(phantom, timed), {static_cast<std::int64_t>(juncture),
                                                  outing.prizes.empty() ? 0 : tag_of(outing.prizes.back())});
    };
    if (!known_.try_emplace(key_if(restless), static_cast<std::uint32_t>(places_.size())).second) {
        return;
    }
    const std::uint32_t index = add_place(phantom, lead);
    Place& place = places_[index];
    place.juncture = juncture;
    place.prizes = outing.prizes;
    if (juncture != Juncture::none && juncture != Juncture::crest) {
        // From a wall or a pad a flight can go on and on, and so it is making its own way.
        place.district = frontier_.district_at(phantom.state.feet, place.travelled);
        place.lane = restless && visits_[key_if(false)]++ > 0 ? Lane::revisit : Lane::fresh;
    }
    const int level = std::max(lead.level, 1);
    add_lead({Lead::Type::air_moves, index, level});
    if (juncture == Juncture::flung || juncture == Juncture::crest) {
        add_lead({Lead::Type::aimed_jumps, index, level});
    }
}

std::uint32_t Search::add_place(const Phantom& phantom, const Lead& lead) {
    Place place{.phantom = phantom, .parent = lead.place, .move = lead.move};
    if (places_.empty()) {
        place.district = frontier_.district_at(phantom.state.feet, 0);
    } else {
        const Place& parent = places_[lead.place];
        place.footing = parent.footing;
        place.district = parent.district;
        place.lane = lane_of(lead);
        place.travelled = parent.travelled + glm::distance(parent.phantom.state.feet, phantom.state.feet);
    }
    places_.push_back(std::move(place));
    return static_cast<std::uint32_t>(places_.size() - 1);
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
                      restless ? 1 + phantom.tick / rehearsal_.ticks_in(moment) : 0,
                      restless && phantom.flattened[0] ? 1 + phantom.flattened[0].index : 0});
}

}  // namespace fulcrum::solving
