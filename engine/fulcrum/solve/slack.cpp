#include <fulcrum/solve/search.hpp>
#include <fulcrum/solve/slack.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

/// A jump, from its press to its landing, that can be tried from elsewhere.
class Leap {
public:
    Leap(std::span<const Footstep> steps, const Phantom& landed, Rehearsal& rehearsal)
        : steps_(steps), landed_(landed.state), rehearsal_(rehearsal) {}

    bool succeeds_from(Phantom phantom) const {
        const Incident press = rehearsal_.step(phantom, steps_.front().input);
        return press.jumped && !press.died && (succeeds_as_played(phantom) || succeeds_somehow(phantom));
    }

private:
    bool succeeds_as_played(Phantom phantom) const {
        const std::size_t most_steps = steps_.size() + rehearsal_.ticks_in(2);
        for (std::size_t index = 1; index < most_steps && !phantom.is_supported(); ++index) {
            const Incident incident =
                rehearsal_.step(phantom, steps_[std::min(index, steps_.size() - 1)].input);
            if (incident.died || incident.finished) {
                return !incident.died;
            }
        }
        return lands_alike(phantom);
    }

    bool succeeds_somehow(const Phantom& phantom) const {
        const std::int64_t last_step =
            rehearsal_.steps() + 150 * std::max<std::int64_t>(std::ssize(steps_), rehearsal_.ticks_in(0.5F));
        const auto on_place = [this](std::uint32_t /*place*/, const Phantom& end) {
            return lands_alike(end);
        };
        Search search{rehearsal_,
                      phantom,
                      usual_effort(rehearsal_.forecast().space()),
                      {.in_one_flight = true, .lures = {landed_.feet}, .on_place = on_place}};
        while (rehearsal_.steps() < last_step && search.advance()) {
        }
        return search.arrival().has_value();
    }

    bool lands_alike(const Phantom& phantom) const {
        constexpr float same_hold = 1.2F;
        const CharacterState& state = phantom.state;
        if (!phantom.is_supported()) {
            return false;
        }
        if (landed_.ground && landed_.ground->type != BodyType::fixed) {
            return holder_of(state) == landed_.ground->body;
        }
        if (landed_.cling || landed_.climbing) {
            const bool is_no_lower = state.feet.y > landed_.feet.y - same_hold;
            return (landed_.cling ? holder_of(state) == landed_.cling->body && is_no_lower : false) ||
                   glm::distance(state.feet, landed_.feet) < same_hold;
        }
        return can_walk_on(phantom);
    }

    static BodyId holder_of(const CharacterState& state) {
        return state.ground ? state.ground->body : state.cling.value_or(Cling{}).body;
    }

    /// One entity, such as a tile map, may be both sides of the gap.
    bool can_walk_on(Phantom phantom) const {
        constexpr float there = 0.5F;
        for (int tick = rehearsal_.ticks_in(1.5F); tick > 0; --tick) {
            const vec3 gap = landed_.feet - phantom.state.feet;
            if (phantom.state.ground && glm::length(gap) < there) {
                return true;
            }
            const Incident incident =
                rehearsal_.step(phantom, {.move = stick_toward(gap, rehearsal_.is_flat())});
            if (incident.died || incident.finished) {
                return !incident.died;
            }
        }
        return false;
    }

    std::span<const Footstep> steps_;
    CharacterState landed_;
    Rehearsal& rehearsal_;
};

/// `approach` ends with the player as it is about to press.
void measure(RouteJump& jump, const Leap& leap, std::span<const Phantom> approach, vec2 stick,
             Rehearsal& rehearsal) {
    const int most = rehearsal.ticks_in(0.5F);
    const Phantom& ready = approach.back();
    // The route's own approach may be a landing or a swerve, where a player would simply run up.
    for (; jump.early < most; ++jump.early) {
        const std::ptrdiff_t index = std::ssize(approach) - 2 - jump.early;
        if (index < 0 || !leap.succeeds_from(approach[index])) {
            const std::optional<Phantom> runner = rehearsal.run_back(ready, jump.early + 1);
            if (!runner || !leap.succeeds_from(*runner)) {
                break;
            }
        }
    }
    for (Phantom later = ready; jump.late < most; ++jump.late) {
        if (rehearsal.step(later, {.move = stick}).died || !leap.succeeds_from(later)) {
            break;
        }
    }
}

}  // namespace

std::vector<RouteJump> jumps_along(std::span<const Footstep> way, std::size_t count, const Phantom& start,
                                   Rehearsal& rehearsal) {
    std::vector<RouteJump> jumps;
    std::vector<Phantom> before{start};  // Each footstep.
    const auto take_next = [&] {
        Phantom phantom = before.back();
        const Incident incident = rehearsal.step(phantom, way[before.size() - 1].input);
        before.push_back(phantom);
        return incident;
    };
    while (before.size() <= count) {
        const std::size_t press = before.size() - 1;
        const bool follows_flight = start.tick > 0 && std::ranges::none_of(before, &Phantom::is_supported);
        if (!take_next().jumped || follows_flight) {
            continue;
        }
        while (before.size() <= way.size() && !before.back().is_supported()) {
            take_next();
        }
        const std::size_t landing = before.size() - 2;
        const Leap leap{way.subspan(press, landing - press + 1), before.back(), rehearsal};
        RouteJump jump{before[press].tick, before[press].state.feet, way[landing].feet};
        measure(jump, leap, std::span{before}.first(press + 1), way[press].input.move, rehearsal);
        jumps.push_back(jump);
    }
    return jumps;
}

}  // namespace fulcrum::solving
