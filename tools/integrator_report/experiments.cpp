#include <tools/integrator_report/experiments.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fulcrum::report {
namespace {

constexpr dvec2 fall{0, -gravity};
constexpr dvec2 launch{6, 10};

Problem thrown(std::string_view name, dvec2 velocity) {
    return {name,
            {.velocity = velocity},
            [](dvec2, dvec2) { return fall; },
            [=](double time) { return velocity * time + fall * (time * time / 2); }};
}

}  // namespace

std::string_view name_of(Method method) {
    constexpr std::array names{"Explicit Euler", "Semi-implicit Euler", "Velocity Verlet", "RK4"};
    return names.at(static_cast<std::size_t>(method));
}

Problem free_fall() {
    return thrown("Free fall", {0, 0});
}

Problem projectile() {
    return thrown("Projectile", launch);
}

Problem linear_drag(double drag) {
    const dvec2 terminal = fall / drag;
    return {"Linear drag",
            {.velocity = launch},
            [=](dvec2, dvec2 velocity) { return fall - velocity * drag; },
            [=](double time) {
                return terminal * time + (launch - terminal) * ((1 - std::exp(-drag * time)) / drag);
            }};
}

Problem oscillator(double angular_frequency, double damping_ratio) {
    const double stiffness = angular_frequency * angular_frequency;
    const double decay = damping_ratio * angular_frequency;
    const double ringing = std::sqrt(stiffness - decay * decay);
    return {damping_ratio > 0 ? "Damped oscillator" : "Harmonic oscillator",
            {.position = {1, 0}},
            [=](dvec2 position, dvec2 velocity) { return -position * stiffness - velocity * (2 * decay); },
            [=](double time) {
                const double swing = std::cos(ringing * time) + decay / ringing * std::sin(ringing * time);
                return dvec2{std::exp(-decay * time) * swing, 0};
            }};
}

Problem circular_orbit(double period) {
    const double speed = 2 * std::numbers::pi / period;
    return {"Circular orbit",
            {.position = {1, 0}, .velocity = {0, speed}},
            [=](dvec2 position, dvec2) {
                return -position * (speed * speed / std::pow(glm::length(position), 3));
            },
            [=](double time) { return dvec2(std::cos(speed * time), std::sin(speed * time)); }};
}

State step(Method method, const Problem& problem, const State& now, double dt) {
    if (method == Method::rk4) {
        return integrate_rk4(now, dt, problem.acceleration);
    }
    constexpr std::array integrators{Integrator::euler, Integrator::semi_implicit, Integrator::verlet};
    return integrate(integrators.at(static_cast<std::size_t>(method)), now, dt, problem.acceleration);
}

std::vector<State> path(Method method, const Problem& problem, double dt, int steps) {
    std::vector<State> states{problem.start};
    for (int i = 0; i < steps; ++i) {
        states.push_back(step(method, problem, states.back(), dt));
    }
    return states;
}

double greatest_error(Method method, const Problem& problem, int rate, int seconds) {
    const std::vector<State> states = path(method, problem, 1.0 / rate, rate * seconds);
    double greatest = 0;
    for (std::size_t i = 0; i < states.size(); ++i) {
        const dvec2 exact = problem.exact_position(static_cast<double>(i) / rate);
        greatest = std::max(greatest, glm::distance(states[i].position, exact));
    }
    return greatest;
}

double measured_order(Method method, const Problem& problem, int rate, int seconds) {
    return std::log2(greatest_error(method, problem, rate, seconds) /
                     greatest_error(method, problem, 2 * rate, seconds));
}

double relative_energy(const State& state, double angular_frequency) {
    const dvec2 scaled_velocity = state.velocity / angular_frequency;
    return glm::dot(state.position, state.position) + glm::dot(scaled_velocity, scaled_velocity);
}

EnergyRecord record_energy(Method method, double angular_frequency, double dt, int steps) {
    const Problem problem = oscillator(angular_frequency, 0);
    State state = problem.start;
    EnergyRecord record;
    for (int i = 0; i < steps; ++i) {
        state = step(method, problem, state, dt);
        record.last = relative_energy(state, angular_frequency);
        record.least = std::min(record.least, record.last);
        record.greatest = std::max(record.greatest, record.last);
    }
    return record;
}

bool stays_bounded(Method method, const Problem& problem, double dt) {
    constexpr int steps = 20'000;
    constexpr double allowed_growth = 100;
    const auto size = [](const State& state) { return glm::length(state.velocity); };

    State state = step(method, problem, problem.start, dt);
    const double first = std::max({size(problem.start), size(state), glm::length(problem.start.position)});
    for (int i = 1; i < steps; ++i) {
        state = step(method, problem, state, dt);
        if (size(state) > allowed_growth * first) {
            return false;
        }
    }
    return true;
}

}  // namespace fulcrum::report
