#include <fulcrum/character/steering.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// Accelerates straight toward `target`, and holds it once it is reached.
Motion<vec3> approach(const Motion<vec3>& from, vec3 target, float rate, float time) {
    if (target == from.velocity) {
        return {from.position + target * time, target};
    }
    const vec3 gap = target - from.velocity;
    const float needed = glm::length(gap) / rate;
    if (needed <= time) {
        return {from.position + target * time - gap * (needed / 2), target};
    }
    const vec3 change = gap * (time / needed);
    return {from.position + (from.velocity + change / 2.0F) * time, from.velocity + change};
}

}  // namespace

SteeringRates::SteeringRates(const Handling& handling, float run_speed, float traction) {
    // One who cannot run must still be able to stop.
    const float scale = std::max(run_speed, 1.0F) * traction;
    constexpr float instant = 1e-5F;
    speed_up = scale / std::max(handling.speed_up, instant);
    brake = scale / std::max(handling.brake, instant);
    turn = scale / std::max(handling.turn, instant);
}

[[gnu::flatten]] Motion<vec3> steer(vec3 velocity, vec3 wish, const SteeringRates& rates, float dt) {
    Motion<vec3> motion{vec3{0}, velocity};
    const float against = -glm::dot(velocity, wish);
    if (against > 0) {
        const float gained_per_second = rates.turn * glm::dot(direction_or(wish - velocity, vec3{0}), wish);
        const float turning = std::min(against / gained_per_second, dt);
        motion = approach(motion, wish, rates.turn, turning);
        dt -= turning;
    }
    constexpr float rounding = 1.001F;
    const bool too_fast = length_squared(motion.velocity) > length_squared(wish) * rounding;
    return approach(motion, wish, too_fast ? rates.brake : rates.speed_up, dt);
}

Motion<vec3> steer_launched(vec3 velocity, vec3 wish, const SteeringRates& rates, float dt) {
    const vec3 heading = direction_or(wish, vec3{0});
    const float along = glm::dot(velocity, heading);
    const float wished_speed = glm::length(wish);
    if (along >= wished_speed) {
        return {velocity * dt, velocity};
    }
    const vec3 target = velocity + heading * (wished_speed - along);
    Motion<vec3> motion = approach({vec3{0}, velocity}, target, along < 0 ? rates.turn : rates.speed_up, dt);
    // Or circling the stick would add speed without end.
    const float most = std::max(glm::length(velocity), wished_speed);
    return {clamp_length(motion.position, most * dt), clamp_length(motion.velocity, most)};
}

}  // namespace fulcrum
