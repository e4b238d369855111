#pragma once

#include <fulcrum/geometry/math.hpp>

namespace fulcrum {

/// The methods that can move a character.
enum class Integrator { euler, semi_implicit, verlet };

/// Where something is and how fast it goes. `Vector` is a number or a glm vector, of float or double.
template <typename Vector>
struct Motion {
    Vector position{0};
    Vector velocity{0};
};

/// One step of `dt` seconds under `acceleration(position, velocity)`.
template <typename Vector, typename Scalar, typename Acceleration>
Motion<Vector> integrate(Integrator method, const Motion<Vector>& now, Scalar dt,
                         Acceleration&& acceleration) {
    const Vector start = acceleration(now.position, now.velocity);
    const Vector velocity = now.velocity + start * dt;
    if (method == Integrator::euler) {
        return {now.position + now.velocity * dt, velocity};
    }
    if (method == Integrator::semi_implicit) {
        return {now.position + velocity * dt, velocity};
    }
    // Euler's guess at the final velocity keeps Verlet second order under drag.
    const Vector position = now.position + (now.velocity + start * (dt / 2)) * dt;
    const Vector end = acceleration(position, velocity);
    return {position, now.velocity + (start + end) * (dt / 2)};
}

/// One step of the classic fourth-order Runge-Kutta method, as a reference. It cannot move a character: it
/// samples places inside the step that a sweep has not cleared.
template <typename Vector, typename Scalar, typename Acceleration>
Motion<Vector> integrate_rk4(const Motion<Vector>& now, Scalar dt, Acceleration&& acceleration) {
    struct Slope {
        Vector velocity;
        Vector acceleration;
    };
    const auto slope_after = [&](const Slope& slope, Scalar time) {
        const Vector velocity = now.velocity + slope.acceleration * time;
        return Slope{velocity, acceleration(now.position + slope.velocity * time, velocity)};
    };
    const Slope start{now.velocity, acceleration(now.position, now.velocity)};
    const Slope early = slope_after(start, dt / 2);
    const Slope late = slope_after(early, dt / 2);
    const Slope end = slope_after(late, dt);
    const auto change = [&](Vector Slope::*part) {
        return (start.*part + (early.*part + late.*part) * Scalar{2} + end.*part) * (dt / 6);
    };
    return {now.position + change(&Slope::velocity), now.velocity + change(&Slope::acceleration)};
}

/// By how many steps the velocity that moves a body leads the one that is stored. Starting with the stored
/// velocity less `acceleration * dt * lead` puts every step exactly on the true parabola.
constexpr float velocity_lead(Integrator method) {
    if (method == Integrator::verlet) {
        return 0;
    }
    return method == Integrator::euler ? -0.5F : 0.5F;
}

}  // namespace fulcrum
