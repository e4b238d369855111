#include <fulcrum/motion/point_mass.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>

#include <tools/integrator_report/experiments.hpp>
#include <tools/integrator_report/report.hpp>

#include <fstream>
#include <numbers>
#include <sstream>

namespace fulcrum::report {
namespace {

using test::near;

constexpr std::array rates{30, 60, 120, 240, 1000};
constexpr std::array integrators{Integrator::euler, Integrator::semi_implicit, Integrator::verlet};
constexpr double omega = std::numbers::pi;
constexpr int million = 1'000'000;

int order_of(Method method) {
    constexpr std::array orders{1, 1, 2, 4};
    return orders.at(static_cast<std::size_t>(method));
}

std::array<Problem, 4> curved_problems() {
    return {linear_drag(1), oscillator(omega, 0), oscillator(omega, 0.2), circular_orbit(2)};
}

void check_stability_limit(Method method, const Problem& problem, double limit) {
    INFO(name_of(method), " on ", problem.name);
    CHECK(stays_bounded(method, problem, limit * 0.99));
    CHECK_FALSE(stays_bounded(method, problem, limit * 1.01));
}

TEST_CASE("under gravity each Euler misses by g t dt / 2, and Verlet and RK4 by nothing") {
    constexpr double time = 2;
    for (const Problem& problem : {free_fall(), projectile()}) {
        for (const int rate : rates) {
            INFO(problem.name, " at ", rate, " Hz");
            const double dt = 1.0 / rate;
            const dvec2 thrown = problem.start.velocity;
            const auto check = [&](Method method, double excess_height) {
                const State end = path(method, problem, dt, 2 * rate).back();
                const double height = thrown.y * time - gravity * time * time / 2;
                CHECK(end.position.x == near(thrown.x * time, 1e-10));
                CHECK(end.position.y == near(height + excess_height, 1e-10));
                CHECK(end.velocity.y == near(thrown.y - gravity * time, 1e-10));
            };
            check(Method::euler, gravity * time * dt / 2);
            check(Method::semi_implicit, -gravity * time * dt / 2);
            check(Method::verlet, 0);
            check(Method::rk4, 0);
        }
    }
}

TEST_CASE("allowing for the velocity's lead puts every step on the true parabola") {
    for (const Integrator method : integrators) {
        for (const int rate : rates) {
            const double dt = 1.0 / rate;
            Motion<double> motion{.velocity = 7 + gravity * dt * static_cast<double>(velocity_lead(method))};
            for (int i = 0; i < rate; ++i) {
                motion = integrate(method, motion, dt, [](double, double) { return -gravity; });
            }
            CHECK(motion.position == near(7 - gravity / 2, 1e-10));
        }
    }
}

TEST_CASE("drag scales the velocity each step by the method's share of the exponential series") {
    constexpr double drag = 3;
    for (const Method method : methods) {
        for (const int rate : rates) {
            double factor = 1;
            double term = 1;
            for (int power = 1; power <= order_of(method); ++power) {
                term *= -drag / rate / power;
                factor += term;
            }
            const Problem problem = linear_drag(drag);
            const State end = path(method, problem, 1.0 / rate, rate).back();
            CHECK(end.velocity.x == near(problem.start.velocity.x * std::pow(factor, rate), 1e-12));
        }
    }
}

TEST_CASE("drag, oscillators and an orbit keep near their closed forms") {
    // Each step errs by about (omega dt)^(order + 1) of the size, so a period errs by 2 pi (omega dt)^order.
    // Explicit Euler's orbit widens by twice that and so slows, ending up to 3 pi times as far behind.
    for (const Problem& problem : curved_problems()) {
        for (const Method method : methods) {
            for (const int rate : rates) {
                INFO(name_of(method), " on ", problem.name, " at ", rate, " Hz");
                const double per_period = 2 * std::numbers::pi * std::pow(omega / rate, order_of(method));
                const bool spirals = method == Method::euler && problem.name == "Circular orbit";
                CHECK(greatest_error(method, problem, rate, 2) <
                      per_period * (spirals ? 3 * std::numbers::pi : 1));
            }
        }
    }
}

TEST_CASE("the orders of convergence are 1, 1, 2 and 4") {
    for (const Problem& problem : curved_problems()) {
        for (const Method method : methods) {
            // The order shows only once the step is short, but RK4 must stay above rounding.
            const int first_rate = method == Method::rk4 ? 120 : 240;
            for (const int rate : {first_rate, 2 * first_rate}) {
                INFO(name_of(method), " on ", problem.name, " at ", rate, " Hz");
                CHECK(measured_order(method, problem, rate, 2) == near(order_of(method), 0.1));
            }
        }
    }
}

TEST_CASE("over a million steps explicit Euler's energy grows by the predicted factor") {
    for (const double dt : {0.001, 0.003, 0.01}) {
        const double predicted = std::pow(1 + dt * dt, million);
        CHECK(record_energy(Method::euler, 1, dt, million).last / predicted == near(1, 1e-8));
    }
}

TEST_CASE("over a million steps semi-implicit Euler's and Verlet's energy stays in its band") {
    for (const double dt : {0.01, 0.3}) {
        // Each conserves a quadratic form close to the energy, whose extremes these are.
        const double half = dt / 2;
        const EnergyRecord semi_implicit = record_energy(Method::semi_implicit, 1, dt, million);
        CHECK(semi_implicit.least == near(1 / (1 + half), 1e-8));
        CHECK(semi_implicit.greatest == near(1 / (1 - half), 1e-8));
        const EnergyRecord verlet = record_energy(Method::verlet, 1, dt, million);
        CHECK(verlet.least == near(1 - half * half, 1e-8));
        CHECK(verlet.greatest == near(1, 1e-8));
    }
}

TEST_CASE("over a million steps RK4 loses the predicted energy") {
    constexpr double dt = 0.1;
    const double per_step = 1 - std::pow(dt, 6) / 72 + std::pow(dt, 8) / 576;
    CHECK(record_energy(Method::rk4, 1, dt, million).last == near(std::pow(per_step, million), 1e-8));
}

TEST_CASE("each method is stable just below its limit and unstable just above") {
    for (const double frequency : {1.0, 20.0}) {
        const Problem spring = oscillator(frequency, 0);
        check_stability_limit(Method::semi_implicit, spring, 2 / frequency);
        check_stability_limit(Method::verlet, spring, 2 / frequency);
        check_stability_limit(Method::rk4, spring, std::sqrt(8.0) / frequency);

        // Explicit Euler is stable only where damping outweighs the energy that it adds.
        constexpr double ratio = 0.2;
        CHECK_FALSE(stays_bounded(Method::euler, spring, 0.05 / frequency));
        check_stability_limit(Method::euler, oscillator(frequency, ratio), 2 * ratio / frequency);

        constexpr double rk4_limit = 2.7853;  // The real root of x^3 - 4x^2 + 12x - 24.
        for (const Method method : methods) {
            const double limit = method == Method::rk4 ? rk4_limit : 2;
            check_stability_limit(method, linear_drag(frequency), limit / frequency);
        }
    }
}

TEST_CASE("a force accelerates a point mass by force over mass") {
    for (const Integrator method : integrators) {
        for (const double mass : {0.05, 3.0, 70.0}) {
            PointMass<double, double> point{mass};
            for (int i = 0; i < 120; ++i) {
                point.step(method, 1.0 / 60, [](double, double) { return 12.0; });
            }
            CHECK(point.motion().velocity == near(12 / mass * 2, 1e-9));
        }
    }
}

TEST_CASE("impulses act for one step, and give the same velocity at every rate") {
    const auto no_force = [](vec3, vec3) { return vec3{0}; };
    for (const Integrator method : integrators) {
        for (const float dt : {0.05F, 0.01F, 0.001F}) {
            PointMass<vec3> point{4, {.velocity = {1, 0, 0}}};
            point.add_impulse({0, 8, 0});
            point.add_impulse({0, 0, -2});
            for (int i = 0; i < 3; ++i) {
                point.step(method, dt, no_force);
                CHECK(point.motion().velocity == near(vec3{1, 2, -0.5}, 1e-5));
            }
        }
    }
}

TEST_CASE("a point mass refuses a mass that is not above zero") {
    for (const float mass : {0.0F, -1.0F, std::nanf("")}) {
        CHECK_THROWS_AS(PointMass<float>{mass}, std::invalid_argument);
    }
}

TEST_CASE("the committed page and plots are what the report writes") {
    for (const File& file : integrator_report()) {
        std::ostringstream committed;
        committed << std::ifstream{test::source_folder() / "docs" / file.path, std::ios::binary}.rdbuf();
        const bool is_current = committed.str() == file.text;
        CHECK_MESSAGE(is_current, file.path.string(),
                      " is stale: run build/bin/fulcrum-integrator-report docs");
    }
}

}  // namespace
}  // namespace fulcrum::report
