#include <fulcrum/run/recorder.hpp>
#include <fulcrum/run/steadier.hpp>

#include <cmath>
#include <utility>

namespace fulcrum {
namespace {

/// A full push stays one, since the simulation shortens a move that is too long.
vec2 in_hundredths(vec2 move) {
    constexpr float parts = 100;
    constexpr float full_push = 0.999F;
    vec2 whole = glm::round(move * parts);
    if (glm::length(move) > full_push && glm::length(whole) < parts) {
        float& larger = std::abs(whole.x) > std::abs(whole.y) ? whole.x : whole.y;
        larger += std::copysign(1.0F, larger);
    }
    return whole / parts + 0.0F;  // Adding 0 turns -0 into 0.
}

}  // namespace

Input Steadier::next(const Input& wanted, const Simulation& sim, EntityId player) {
    constexpr float least_glance = 0.1F;
    const Input& held = sim.input(player);
    const PlayerView view = sim.view_of(player, 1);
    Input input = without_noise(wanted);
    input.move = next_move(wanted.move, held.move, sim.dt());

    // A grab that took nothing does not look again until the next press.
    if (input.grab && held.grab && !view.grabbed && !input.throwing) {
        input.aim = held.aim;
    }
    // With empty hands, `look` only chooses which crate to mark.
    if (!view.carried && !input.carry && glm::distance(input.look, held.look) < least_glance) {
        input.look = held.look;
    }
    return input;
}

vec2 Steadier::next_move(vec2 wanted, vec2 held, float dt) {
    constexpr float large_change = 0.2F;
    constexpr float small_change = 0.03F;
    constexpr float least_hold = 0.049F;  // s
    constexpr float least_rest = 0.099F;  // s

    wanted = in_hundredths(wanted);
    at_rest_for_ = std::exchange(last_wanted_, wanted) == wanted ? at_rest_for_ + dt : 0;
    held_for_ += dt;

    const float change = glm::distance(wanted, held);
    const bool is_urgent = wanted == vec2{0} || held == vec2{0} || change >= large_change;
    const bool is_due = held_for_ >= least_hold && (change >= small_change || at_rest_for_ >= least_rest);
    if (wanted == held || !(is_urgent || is_due)) {
        return held;
    }
    held_for_ = 0;
    return wanted;
}

}  // namespace fulcrum
