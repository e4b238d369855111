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

/// By how many steps the velocity that moves a body leads the one that is stored. Starting with the stored
/// velocity less `acceleration * dt * lead` puts every step exactly on the true parabola.
constexpr float velocity_lead(Integrator method) {
    if (method == Integrator::verlet) {
        return 0;
    }
    return method == Integrator::euler ? -0.5F : 0.5F;
}

}  // namespace fulcrum
