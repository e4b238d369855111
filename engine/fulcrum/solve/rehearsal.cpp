#include <fulcrum/physics/world.hpp>
#include <fulcrum/solve/rehearsal.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

/// A foe is given this much room, as it would not walk just the same with the player beside it.
constexpr float foe_berth = 0.08F;

/// Of an influence that has one.
const Convex& volume_of(const Influence& influence) {
    const auto find = [](const auto& each) -> const Convex* {
        if constexpr (requires { each.volume; }) {
            return &each.volume;
        } else {
            return nullptr;
        }
    };
    return *std::visit(find, influence);
}

}  // namespace

Rehearsal::Rehearsal(Forecast& forecast, const CharacterTuning& tuning, const QueryFilter& filter, float pace)
    : forecast_(forecast), tuning_(tuning), filter_(filter), pace_(pace), dt_(forecast.simulation().dt()),
      gravity_(forecast.simulation().world().gravity()), fall_limit_(forecast.simulation().fall_limit()) {}

Incident Rehearsal::step(Phantom& phantom, const Input& input) {
    constexpr int steps_to_a_check = 32;
    if (++steps_ % steps_to_a_check == 0) {
        forecast_.watch().check();
    }
    forecast_.seek(++phantom.tick);
    const UprightCapsule before = capsule_of(phantom.state, tuning_);
    const vec3 frame_before = phantom.state.frame_velocity;
    const vec2 move = pace_ < 1 ? input.move * vec2{pace_, is_flat() ? 1 : pace_} : input.move;
    const CharacterInput wish{move, input.jump, input.crouch, input.dash,
                              std::exchange(phantom.ladder, std::nullopt)};
    const QueryFilter filter{filter_.filter, phantom.flattened[0], phantom.flattened[1]};
    const StepReport& report =
        controller_.step(phantom.state, wish, tuning_, {forecast_, filter, gravity_}, dt_);

    Incident incident{.died = report.crushed || is_lost(phantom.state),
                      .jumped = report.jumped,
                      .bumped = !report.touches.empty()};
    for (const Touch& touch : report.touches) {
        constexpr float upright = 0.3F;
        incident.at_wall = incident.at_wall || std::abs(touch.normal.y) < upright;
        if (touch.type != BodyType::fixed && forecast_.is_loose(touch.body)) {
            constexpr float hard_blow = 1.5F;  // m/s
            const vec3 velocity =
                forecast_.find_state(touch.body).value_or(BodyState{}).velocity_at(touch.point);
            incident.struck = incident.struck || std::min(glm::length(velocity),
                                                          glm::distance(velocity, frame_before)) > hard_blow;
            incident.shoved = touch.body;
        }
    }
    const Aabb passed = merged(before.bounds(), capsule_of(phantom.state, tuning_).bounds());
    for (const Forecast::Active& active : forecast_.influences_in(passed.grown(foe_berth))) {
        feel(active, before, report, phantom, incident);
    }
    return incident;
}

std::optional<Phantom> Rehearsal::run_back(Phantom phantom, int ticks) {
    constexpr float as_expected = 0.1F;
    CharacterState& state = phantom.state;
    const vec3 stick = horizontal(state.own_velocity) / std::max(speed(), 0.1F);
    // On what moves, only the place is taken back, as the state has the ground's present pose.
    const bool is_still = !state.ground || state.ground->type == BodyType::fixed;
    const vec3 stride = horizontal(is_still ? state.velocity() : state.own_velocity) * dt_;
    state.feet -= stride * static_cast<float>(ticks + 1);
    phantom.tick = is_still ? std::max(phantom.tick - ticks - 1, forecast_.first_tick()) : phantom.tick;
    const vec3 expected = state.feet + state.velocity() * dt_;
    const bool is_sound = !step(phantom, {.move = {stick.x, stick.z}}).died && state.ground &&
                          glm::length(horizontal(state.feet - expected)) < as_expected;
    return is_sound ? std::optional{phantom} : std::nullopt;
}

/// A fall is over as soon as nothing could end it, which is long before the level says so.
bool Rehearsal::is_lost(const CharacterState& state) const {
    const float spare =
        (tuning_.abilities.double_jump && state.air_jump_ready ? tuning_.jump_height : 0) +
        (tuning_.abilities.dash && state.dash_ready ? tuning_.dash_distance + tuning_.jump_height : 0);
    const float highest_reach = state.feet.y + 1.1F * tuning_.height + spare;
    return state.feet.y < fall_limit_ ||
           (highest_reach < forecast_.bottom() && state.velocity().y < 0 && !state.ground);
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
    if (const auto* foe = std::get_if<Foe>(active.influence)) {
        meet(active.entity, *foe, report, phantom, incident);
        return;
    }
    const Convex& volume = volume_of(*active.influence);
    const UprightCapsule now = capsule_of(state, tuning_);
    const UprightCapsule start{before.feet, now.radius, now.height};
    if (separation(now, volume, forecast_.space()).distance >= 0 &&
        !time_of_impact(start, now.feet - start.feet, volume, 0, forecast_.space())) {
        return;
    }
    incident.died = incident.died || std::holds_alternative<Harm>(*active.influence);
    incident.finished = incident.finished || std::holds_alternative<FinishLine>(*active.influence);
    if (std::holds_alternative<Prize>(*active.influence)) {
        incident.prizes.try_add(active.entity);
    } else if (const auto* rungs = std::get_if<Rungs>(active.influence)) {
        phantom.ladder = rungs->ladder;
    }
}

void Rehearsal::meet(EntityId entity, const Foe& foe, const StepReport& report, Phantom& phantom,
                     Incident& incident) const {
    CharacterState& state = phantom.state;
    const PlacedCapsule solid{foe.capsule.lower_centre(), foe.capsule.upper_centre(), foe.capsule.radius};
    const float gap = separation(capsule_of(state, tuning_), solid, forecast_.space()).distance;
    const bool touches = gap < skin - 2 * skin_slack || (state.ground && state.ground->body == foe.body) ||
                         std::ranges::find(report.touches, foe.body, &Touch::body) != report.touches.end();
    if (std::ranges::find(phantom.flattened, foe.body) != phantom.flattened.end() ||
        (!touches && gap > foe_berth)) {
        return;
    }
    if (!foe.gives_way_to(state, tuning_)) {
        incident.died = incident.died || foe.deadly;
        return;
    }
    constexpr float squarely = 0.75F;
    const vec3 apart = capsule_of(state, tuning_).lower_centre() - foe.capsule.upper_centre();
    incident.struck = incident.struck || apart.y < squarely * glm::length(apart);
    if (touches) {
        state.bounce(foe.bounce_speed(state, tuning_));
        phantom.flattened = {foe.body, phantom.flattened[0]};
        incident.flung = true;
        incident.prizes.try_add(entity);
    }
}

}  // namespace fulcrum::solving
