#include <fulcrum/character/jump_arc.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace fulcrum {
namespace {

/// The hang lasts while the speed is under this part of the take-off speed.
constexpr float hang_part = 0.25F;

/// Gravity that acts until the vertical speed has come down to `until`.
struct Phase {
    float until;
    float gravity;
};

}  // namespace

JumpArc::JumpArc(const CharacterTuning& tuning) : tuning_(tuning) {
    // With speed v and gravity g, the rise takes v / g * time_factor and reaches v^2 / 2g * height_factor.
    const float extra = 1 / tuning.apex_gravity - 1;
    const float time_factor = 1 + hang_part * extra;
    const float height_factor = 1 + hang_part * hang_part * extra;
    speed_ = 2 * tuning.jump_height * time_factor / (tuning.jump_time * height_factor);
    gravity_ = speed_ * time_factor / tuning.jump_time;
}

float JumpArc::speed_to_rise(float height) const {
    return std::sqrt(2 * gravity_ * height);
}

float JumpArc::advance(Fall& fall, Flight flight, float top_speed, float dt) const {
    const float lead = velocity_lead(tuning_.integrator) * dt;
    const float true_speed = fall.speed - lead * fall.corrected_for.value_or(0);
    const float gravity = std::min(loss(true_speed, flight, dt), std::max(true_speed + top_speed, 0.0F)) / dt;
    if (fall.corrected_for) {
        fall = {true_speed + lead * gravity, gravity};
    }
    const Motion<float> next = integrate(tuning_.integrator, Motion<float>{0, fall.speed}, dt,
                                         [gravity](float /*height*/, float /*speed*/) { return -gravity; });
    fall.speed = next.velocity;
    return next.position;
}

float JumpArc::loss(float speed, Flight flight, float dt) const {
    const float hang_speed = hang_part * speed_;
    const float falling = gravity_ * tuning_.fall_gravity;
    constexpr float never = -std::numeric_limits<float>::infinity();
    std::array<Phase, 3> phases{{{speed_, gravity_}, {0, gravity_}, {never, falling}}};
    if (flight == Flight::held) {
        phases[0].until = hang_speed;
        phases[1] = {-hang_speed, gravity_ * tuning_.apex_gravity};
    } else if (flight == Flight::cut) {
        // Only the jump's own speed is cut, not what a lift or a launch added to it.
        phases[1].gravity =
            std::max(gravity_, speed_ * speed_ / (2 * tuning_.tap_height * tuning_.jump_height));
    }

    float time_left = dt;
    float lost = 0;
    for (const Phase& phase : phases) {
        const float time = std::clamp((speed - phase.until) / phase.gravity, 0.0F, time_left);
        speed -= phase.gravity * time;
        lost += phase.gravity * time;
        time_left -= time;
    }
    return lost;
}

}  // namespace fulcrum
