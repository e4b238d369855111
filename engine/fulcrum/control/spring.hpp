#pragma once

#include <fulcrum/geometry/math.hpp>

namespace fulcrum {

/// A damped spring, stepped by implicit Euler, which is stable for every stiffness, mass and step.
/// It has no state. `T` is a float or a glm vector, and an `error` runs from the mass to its target.
class Spring {
public:
    /// A damping ratio of 1 arrives soonest without overshooting.
    static constexpr Spring from_frequency(float hertz, float damping_ratio = 1) {
        const float angular_frequency = 2 * pi * hertz;
        return {angular_frequency * angular_frequency, 2 * damping_ratio * angular_frequency};
    }

    /// In N/m, N·s/m and kg.
    static constexpr Spring from_stiffness(float stiffness, float damping, float mass) {
        return {stiffness / mass, damping / mass};
    }

    /// The velocity to move with for the next `dt` seconds. It is what to ask of a motor.
    template <typename T>
    T next_velocity(const T& error, const T& velocity, float dt, const T& target_velocity = T{0}) const {
        return target_velocity + (velocity - target_velocity + error * (stiffness_ * dt)) / resistance(dt);
    }

    /// The fraction of a difference in velocity that one step removes, from 0 to 1.
    constexpr float response(float dt) const { return 1 - 1 / resistance(dt); }

private:
    constexpr Spring(float stiffness, float damping) : stiffness_(stiffness), damping_(damping) {}

    constexpr float resistance(float dt) const { return 1 + (damping_ + stiffness_ * dt) * dt; }

    float stiffness_;  ///< For each kilogram.
    float damping_;    ///< Likewise.
};

/// A value that trails its target on a spring, as a camera does.
template <typename T>
struct Smoothed {
    T value{0};
    T velocity{0};

    /// Given the target's own velocity, it follows steady motion with no lag.
    void follow(const T& target, const Spring& spring, float dt, const T& target_velocity = T{0}) {
        velocity = spring.next_velocity(target - value, velocity, dt, target_velocity);
        value += velocity * dt;
    }
};

}  // namespace fulcrum
