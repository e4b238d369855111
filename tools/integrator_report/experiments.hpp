#pragma once

#include <fulcrum/motion/integrator.hpp>

#include <array>
#include <functional>
#include <string_view>
#include <vector>

namespace fulcrum::report {

using glm::dvec2;
using State = Motion<dvec2>;

enum class Method { euler, semi_implicit, verlet, rk4 };

inline constexpr std::array methods{Method::euler, Method::semi_implicit, Method::verlet, Method::rk4};

std::string_view name_of(Method method);

/// A motion in the plane whose path is known in closed form.
struct Problem {
    std::string_view name;
    State start;
    std::function<dvec2(dvec2 position, dvec2 velocity)> acceleration;
    std::function<dvec2(double time)> exact_position;
};

inline constexpr double gravity = 9.81;

Problem free_fall();
Problem projectile();
/// The projectile, slowed by `drag` times its velocity.
Problem linear_drag(double drag);
/// Let go from 1 m. The damping ratio is below 1.
Problem oscillator(double angular_frequency, double damping_ratio);
/// Of radius 1 m, under an inverse-square pull.
Problem circular_orbit(double period);

State step(Method method, const Problem& problem, const State& now, double dt);

/// The start, and the state after each step.
std::vector<State> path(Method method, const Problem& problem, double dt, int steps);

/// The furthest that the method strays from the closed form, at `rate` steps a second.
double greatest_error(Method method, const Problem& problem, int rate, int seconds);

/// The power of the step that the error goes with, between `rate` and twice that.
double measured_order(Method method, const Problem& problem, int rate, int seconds);

/// An undamped oscillator's energy, as a multiple of what it began with.
struct EnergyRecord {
    double least = 1;
    double greatest = 1;
    double last = 1;
};

double relative_energy(const State& state, double angular_frequency);
EnergyRecord record_energy(Method method, double angular_frequency, double dt, int steps);

/// Whether, over many steps, the speed stays within a hundred times the scale of the start.
bool stays_bounded(Method method, const Problem& problem, double dt);

}  // namespace fulcrum::report
