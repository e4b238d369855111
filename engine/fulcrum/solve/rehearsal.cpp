#include <fulcrum/physics/world.hpp>
#include <fulcrum/solve/rehearsal.hpp>

#include <algorithm>

namespace fulcrum::solving {

Rehearsal::Rehearsal(Forecast& forecast, const CharacterTuning& tuning, const QueryFilter& filter, float pace)
    : forecast_(forecast), tuning_(tuning), filter_(filter), pace_(pace), dt_(forecast.simulation().dt()),
      gravity_(forecast.simulation().world().gravity()), fall_limit_(forecast.simulation().fall_limit()) {}

Incident Rehearsal::step(Phantom& phantom, const Input& input) {
    ++steps_;
    forecast_.seek(++phantom.tick);
    const UprightCapsule before = capsule_of(phantom.state, tuning_);
    const vec2 move = pace_ < 1 ? input.move * vec2{pace_, is_flat() ? 1 : pace_} : input.move;
    const CharacterInput wish{move, input.jump, input.crouch, input.dash,
                              std::exchange(phantom.ladder, std::nullopt)};
    const StepReport& report =
        controller_.step(phantom.state, wish, tuning_, {forecast_, filter_, gravity_}, dt_);

    Incident incident{.died = report.crushed || phantom.state.feet.y < fall_limit_,
                      .bumped = !report.touches.empty()};
    for (const Touch& touch : report.touches) {
        constexpr float upright = 0.3F;
        incident.at_wall = incident.at_wall || std::abs(touch.normal.y) < upright;
        if (touch.type != BodyType::fixed && forecast_.is_loose(touch.body)) {
            incident.shoved = touch.body;
        }
    }
    const Aabb passed = merged(before.bounds(), capsule_of(phantom.state, tuning_).bounds());
    for (const Forecast::Active& active : forecast_.influences_in(passed)) {
        feel(active, before, report, phantom, incident);
    }
    return incident;
}

void Rehearsal::feel(const Forecast::Active& active, const UprightCapsule& before, const StepReport& report,
                     Phantom& phantom, Incident& incident) const {
    CharacterState& state = phantom.state;
    if (const auto* board = std::get_if<Springboard>(active.influence)) {
        const auto is_on_it = [&](const Touch& touch) {
            return touch.tag == tag_of(active.entity) && board->is_top(touch.normal);
        };
        if ((state.ground && is_on_it(*state.ground)) || std::ranges::any_of(report.touches, is_on_it)) {
            board->fling(state, tuning_);
            incident.flung = true;
        }
        return;
    }
    const Convex& volume = *volume_of(*active.influence);
    const UprightCapsule now = capsule_of(state, tuning_);
    const UprightCapsule start{before.feet, now.radius, now.height};
    if (separation(now, volume, forecast_.space()).distance >= 0 &&
        !time_of_impact(start, now.feet - start.feet, volume, 0, forecast_.space())) {
        return;
    }
    incident.died = incident.died || std::holds_alternative<Harm>(*active.influence);
    incident.finished = incident.finished || std::holds_alternative<FinishLine>(*active.influence);
    if (std::holds_alternative<Prize>(*active.influence)) {
        incident.prize = active.entity;
    } else if (const auto* rungs = std::get_if<Rungs>(active.influence)) {
        phantom.ladder = rungs->ladder;
    }
}

}  // namespace fulcrum::solving
