// One move of a search, played out step by step.

#include <fulcrum/solve/search.hpp>

namespace fulcrum::solving {
namespace {

constexpr float longest_flight = 6;      // s
constexpr float fair_slack = 0.085F;     // s
constexpr float air_sample_time = 0.1F;  // s

/// By then every timer of a character at rest has run out, so the rest of a wait need not be stepped.
constexpr float settling_time = 0.5F;

}  // namespace

Search::Outing Search::go(const Lead& lead) {
    const Place& start = places_[lead.place];
    const Move& move = lead.move;
    Outing outing{.end = start.phantom, .prizes = start.prizes};
    Phantom& phantom = outing.end;
    Pilot pilot{move, phantom, rehearsal_};
    bool has_flown = !phantom.is_supported();
    float progress = 0;
    int stalled = 0;
    int since_branch = 0;

    while (pilot.ticks_under_way() < rehearsal_.ticks_in(longest_flight)) {
        const bool has_settled = phantom.tick - start.phantom.tick > rehearsal_.ticks_in(settling_time);
        if (const int left = -pilot.ticks_under_way();
            left > 0 && has_settled && phantom.state.velocity() == vec3{0} && !start.restless) {
            pilot.skip(left);
            phantom.tick += left;
        }
        const Phantom before = phantom;
        const Incident incident = rehearsal_.step(phantom, pilot.next(phantom));
        const std::size_t prizes_before = outing.prizes.size();
        note(incident, outing);
        if (before.state.ground && !outing.press_delay && (incident.jumped || !phantom.state.ground)) {
            outing.takeoff = before;
        }
        if (incident.jumped && outing.takeoff && !outing.press_delay) {
            outing.press_delay = static_cast<int>(before.tick - outing.takeoff->tick);
        }
        outing.hitch.died = incident.died || (incident.struck && !effort_.takes_blows);
        if (outing.hitch.died || (incident.finished && quest_.ends_at_finish)) {
            outing.finished = !outing.hitch.died;
            return outing;
        }
        if (incident.finished) {
            exits_.insert(start.footing);
            outing.passed_finish = true;
        }

        if (!phantom.is_supported()) {
            if (!std::exchange(has_flown, true) && !incident.flung) {
                outing.hitch.edge_tick = std::max(pilot.ticks_under_way() - 1, 0);
            }
            // With a prize in hand, it is time to think of getting back.
            const bool has_scored = outing.prizes.size() > prizes_before && !incident.flung;
            const Juncture juncture = has_scored ? Juncture::crest : juncture_at(before, phantom, incident);
            outing.flew_far = outing.flew_far || since_branch >= rehearsal_.ticks_in(air_sample_time);
            const bool is_due =
                ++since_branch >= rehearsal_.ticks_in(air_sample_time) && lead.type == Lead::Type::swerves;
            if (pilot.has_acted() && (is_due || juncture != Juncture::none)) {
                since_branch = 0;
                branch_in_air(outing, lead, juncture);
            }
            continue;
        }
        const float stepped = glm::length(phantom.state.feet - before.state.feet -
                                          phantom.state.frame_velocity * rehearsal_.dt());
        const bool under_way = pilot.ticks_under_way() > 0;
        progress += under_way ? stepped : 0;
        stalled = under_way && incident.bumped && stepped < 0.8F * rehearsal_.speed() * rehearsal_.dt()
                      ? stalled + 1
                      : 0;
        outing.hitch.blocked = outing.hitch.blocked || (stalled > 1 && !has_flown);
        const bool only_waits = move.is_walk() && move.heading == vec2{0} && !move.mark && !move.crouch;
        if (only_waits
                ? pilot.ticks_under_way() >= 0
                : pilot.has_acted() && (has_flown || has_walked_enough(pilot, phantom, progress, stalled))) {
            break;
        }
    }
    return outing;
}

/// Whether a jump to a new place would miss it if it were a little sooner, and also if a little later.
bool Search::is_tight(const Move& move, const Outing& outing) {
    if (!outing.press_delay || known_.contains(key_of(outing.end, is_restless(outing.end)))) {
        return false;
    }
    const auto lands_alike = [&](Phantom phantom, int run_up) {
        constexpr float near_enough = 1.2F;
        Move shifted = move;
        shifted.wait = 0;
        shifted.run_up = run_up;
        Pilot pilot{shifted, phantom, rehearsal_};
        do {
            if (rehearsal_.step(phantom, pilot.next(phantom)).died) {
                return false;
            }
        } while ((!pilot.has_acted() || !phantom.is_supported()) &&
                 pilot.ticks_under_way() < rehearsal_.ticks_in(longest_flight));
        return glm::distance(phantom.state.feet, outing.end.state.feet) < near_enough;
    };
    const int shift = rehearsal_.ticks_in(fair_slack);
    const int delay = *outing.press_delay;
    if (lands_alike(*outing.takeoff, delay + shift)) {
        return false;
    }
    const std::optional<Phantom> sooner =
        delay >= shift ? outing.takeoff : rehearsal_.run_back(*outing.takeoff, shift - delay);
    return !sooner || !lands_alike(*sooner, std::max(delay - shift, 0));
}

void Search::note(const Incident& incident, Outing& outing) {
    for (const EntityId prize : incident.prizes) {
        if (is_wanted(prize) && std::ranges::count(outing.prizes, prize) == 0) {
            outing.prizes.push_back(prize);
        }
    }
    if (incident.shoved) {
        shoved_.insert(incident.shoved);
        outing.shoved = true;
    }
    outing.restless = outing.restless || ((outing.end.tick % 2 == 0 || incident.died || incident.struck) &&
                                          is_restless(outing.end));
}

bool Search::has_walked_enough(const Pilot& pilot, const Phantom& now, float progress, int stalled) const {
    constexpr float patience = 0.5F;  // s
    constexpr int most_stalled = 3;
    const bool mantling = now.state.cling && now.state.cling->type == Cling::Type::mantle;
    const bool dashing = now.state.since_dash < rehearsal_.tuning().dash_time;
    const float time = patience + effort_.stride / std::max(rehearsal_.speed(), 0.1F);
    return !mantling && !dashing &&
           (progress >= effort_.stride || stalled >= most_stalled ||
            pilot.ticks_under_way() >= rehearsal_.ticks_in(time));
}

Juncture Search::juncture_at(const Phantom& before, const Phantom& now, const Incident& incident) const {
    const CharacterTuning& tuning = rehearsal_.tuning();
    if (incident.flung) {
        return Juncture::flung;
    }
    if (tuning.abilities.climb && now.ladder && now.state.own_velocity.y <= 0) {
        return Juncture::ladder;
    }
    // From a wall, height is gained by jumping near the top of the rise.
    const float slow = JumpArc{tuning}.takeoff_speed() / 2;
    if (tuning.abilities.wall_jump && incident.at_wall && std::abs(now.state.own_velocity.y) < slow) {
        return Juncture::wall;
    }
    // A second jump goes highest from the crest, and furthest from partway down.
    const auto passes = [&](float speed) {
        return before.state.own_velocity.y >= speed && now.state.own_velocity.y < speed;
    };
    return repertoire_.has_air_move(now.state) && (passes(0) || passes(-2 * slow)) ? Juncture::crest
                                                                                   : Juncture::none;
}

}  // namespace fulcrum::solving
