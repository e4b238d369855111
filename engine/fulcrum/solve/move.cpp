#include <fulcrum/solve/move.hpp>

namespace fulcrum::solving {

vec2 stick_toward(vec3 direction, bool flat) {
    const vec3 unit = direction_or(horizontal(direction), vec3{0});
    // Adding 0 turns -0 into 0.
    return glm::trunc(vec2{unit.x, flat ? 0 : unit.z} * 100.0F) / 100.0F + 0.0F;
}

Pilot::Pilot(const Move& move, const Phantom& start, Rehearsal& rehearsal)
    : move_(move), rehearsal_(rehearsal), press_tick_(move.wait + move.run_up) {
    // A button that is still down must come up before it can be pressed.
    const bool held = (move.jump > 0 && start.state.jump_held) || (move.dash && start.state.dash_held);
    press_tick_ = held ? std::max(press_tick_, 1) : press_tick_;
}

Input Pilot::next(const Phantom& phantom) {
    const int tick = ticks_++;
    if (tick < move_.wait) {
        return {};
    }
    // A move that only steers does not cut short the jump that it finds under way.
    const bool goes_on_jumping = move_.jump == 0 && phantom.state.jump_held &&
                                 phantom.state.flight == Flight::held && !phantom.is_supported();
    return {.move = move_.mark ? toward_mark(phantom) : move_.heading,
            .jump = goes_on_jumping || (tick >= press_tick_ && tick < press_tick_ + move_.jump),
            .crouch = move_.crouch,
            .dash = move_.dash && tick == press_tick_};
}

vec2 Pilot::toward_mark(const Phantom& phantom) {
    rehearsal_.forecast().seek(phantom.tick);
    const std::optional<BodyState> body =
        move_.mark->body ? rehearsal_.forecast().find_state(move_.mark->body) : std::nullopt;
    const vec3 gap =
        horizontal(body.value_or(BodyState{}).pose.to_world(move_.mark->point) - phantom.state.feet);

    // The stick is let go where braking ends over the mark, and turned only for a real change, to keep runs
    // short.
    const CharacterTuning& tuning = rehearsal_.tuning();
    const float closing = std::max(glm::dot(phantom.state.own_velocity, direction_or(gap, vec3{0})), 0.0F);
    const float braking = closing * closing * tuning.air.brake / (2 * std::max(tuning.run_speed, 0.01F));
    constexpr float near_enough = 0.12F;
    if (!phantom.state.ground && glm::length(gap) < braking + near_enough) {
        return vec2{0};
    }
    constexpr float same_course = 0.97F;
    const vec2 wanted = stick_toward(gap, rehearsal_.is_flat());
    course_ = glm::dot(wanted, course_) < same_course ? wanted : course_;
    return course_;
}

}  // namespace fulcrum::solving
