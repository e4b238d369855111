#include <fulcrum/control/pid.hpp>
#include <fulcrum/control/spring.hpp>
#include <support/check.hpp>

#include <algorithm>
#include <complex>

namespace fulcrum::test {
namespace {

constexpr float fine_step = 0.0005F;

/// The greatest gap, over two seconds, between `expected(time)` and something that moves at the Pid's output
/// plus `drift`, from 0 toward 1.
template <typename Expected>
float gap_from(Pid<float> pid, float drift, Expected expected) {
    float position = 0;
    float greatest = 0;
    for (int i = 1; i <= 4000; ++i) {
        position += (pid.update(1, position, fine_step) + drift) * fine_step;
        greatest = std::max(greatest, std::abs(position - expected(static_cast<float>(i) * fine_step)));
    }
    return greatest;
}

TEST_CASE("kp alone closes the error exponentially") {
    for (const float kp : {2.0F, 10.0F}) {
        CHECK(gap_from(Pid<float>{{.kp = kp}}, 0, [&](float t) { return 1 - std::exp(-kp * t); }) < 0.002F);
    }
}

TEST_CASE("kp alone leaves an offset under a steady drift, and ki removes it") {
    constexpr float drift = -2;
    const auto with_offset = [](float t) { return (1 + drift / 10) * (1 - std::exp(-10 * t)); };
    CHECK(gap_from(Pid<float>{{.kp = 10}}, drift, with_offset) < 0.002F);

    // The error obeys e'' + 10 e' + 25 e = 0, from e = 1 and e' = -10 - drift.
    const auto without_offset = [](float t) { return 1 - (1 + (-5 - drift) * t) * std::exp(-5 * t); };
    CHECK(gap_from(Pid<float>{{.kp = 10, .ki = 25}}, drift, without_offset) < 0.002F);
}

TEST_CASE("kd slows the approach by one plus kd") {
    const Pid<float> pid{{.kp = 10, .kd = 1.5F}, 0.001F};
    CHECK(gap_from(pid, 0, [](float t) { return 1 - std::exp(-4 * t); }) < 0.006F);
}

TEST_CASE("a jump of the target gives no derivative kick") {
    Pid<float> pid{{.kp = 3, .kd = 50}};
    CHECK(pid.update(7, 7, 0.01F) == 0);
    CHECK(pid.update(9, 7, 0.01F) == 6);
}

TEST_CASE("the derivative takes up a ramp with the filter's time constant") {
    constexpr float filter_time = 0.1F;
    Pid<float> pid{{.kp = 0, .kd = 2}, filter_time};
    for (int i = 0; i <= 1000; ++i) {
        const float time = static_cast<float>(i) * fine_step;
        const float expected = -2 * 3 * (1 - std::exp(-time / filter_time));
        REQUIRE(pid.update(0, 3 * time, fine_step) == near(expected, 0.01));
    }
}

TEST_CASE("the integral does not wind up while the output is at its limit") {
    Pid<float> pid{{.kp = 1, .ki = 20}};
    float output = 0;
    for (int i = 0; i < 1000; ++i) {
        output = pid.update(1.5F, 0, 0.01F, 2);
        REQUIRE(output <= 2);
    }
    CHECK(output == near(2, 1e-6));
    // What remains at zero error is the integral: just what the limit had room for.
    CHECK(pid.update(0, 0, 0.01F, 2) == near(0.5, 1e-6));
    pid.reset();
    CHECK(pid.update(0, 0, 0.01F, 2) == 0);
}

TEST_CASE("changing ki does not jolt the output") {
    Pid<float> pid{{.kp = 0, .ki = 4}};
    CHECK(pid.update(1, 0, 0.5F) == 2);
    pid.set_gains({.kp = 0, .ki = 400});
    CHECK(pid.update(0, 0, 0.5F) == 2);
}

TEST_CASE("a vector's limit is on its length, and keeps its direction") {
    Pid<vec3> pid{{.kp = 10, .ki = 5}};
    for (int i = 0; i < 100; ++i) {
        REQUIRE(pid.update({3, 0, 4}, vec3{0}, 0.01F, 2) == near(vec3{1.2F, 0, 1.6F}, 1e-5));
    }
    CHECK(pid.update(vec3{0}, vec3{0}, 0.01F, 2) == vec3{0});
}

TEST_CASE("a rotation closes its error exponentially, the short way round") {
    const vec3 axis = glm::normalize(vec3{1, 2, -2});
    const quat start = rotation_from_degrees({20, -50, 110});
    const quat target = glm::angleAxis(radians(250), axis) * start;
    Pid<quat> pid{{.kp = 8, .kd = 1}, 0.001F};
    quat rotation = start;
    for (int i = 0; i < 1000; ++i) {
        rotation = rotation_from_vector(pid.update(target, rotation, fine_step) * fine_step) * rotation;
    }
    const float turned = radians(-110) * (1 - std::exp(-4 * 0.5F));
    CHECK(rotation_vector(rotation * glm::conjugate(start)) == near(axis * turned, 0.003));
}

/// A mass on a spring, let go at 0 with its target at 1.
double step_response(double hertz, double ratio, double time) {
    const double omega = 2 * static_cast<double>(pi) * hertz;
    if (ratio == 1) {
        return 1 - (1 + omega * time) * std::exp(-omega * time);
    }
    const std::complex<double> spread = omega * std::sqrt(std::complex<double>{ratio * ratio - 1});
    const std::complex<double> slow = -ratio * omega + spread;
    const std::complex<double> fast = -ratio * omega - spread;
    return 1 - ((fast * std::exp(slow * time) - slow * std::exp(fast * time)) / (fast - slow)).real();
}

TEST_CASE("a spring follows the closed form when under, critically and over damped") {
    for (const float ratio : {0.3F, 1.0F, 2.5F}) {
        Smoothed<float> mass;
        for (int i = 1; i <= 4000; ++i) {
            mass.follow(1, Spring::from_frequency(1.5F, ratio), fine_step);
            REQUIRE(mass.value == near(step_response(1.5, ratio, static_cast<float>(i) * fine_step), 0.005));
        }
    }
}

TEST_CASE("stiffness and damping act through the mass") {
    // 800 N/m on 8 kg is 10 rad/s, and 80 N s/m is half of critical damping.
    Smoothed<vec3> mass;
    for (int i = 1; i <= 2000; ++i) {
        mass.follow({2, 0, -1}, Spring::from_stiffness(800, 80, 8), fine_step);
        const double fraction = step_response(10 / (2 * pi), 0.5, static_cast<float>(i) * fine_step);
        REQUIRE(mass.value == near(vec3{2, 0, -1} * static_cast<float>(fraction), 0.008));
    }
}

TEST_CASE("a spring gains no energy, for any mass and step") {
    for (const float mass : {1e-4F, 0.05F, 1.0F, 1000.0F}) {
        for (const float dt : {0.001F, 1.0F / 60, 0.05F, 10.0F}) {
            for (const float damping : {0.0F, 50.0F}) {
                Smoothed<float> bob{.value = 1};
                float energy = 800.0F / 2;
                for (int i = 0; i < 200; ++i) {
                    bob.follow(0, Spring::from_stiffness(800, damping, mass), dt);
                    const float next = (800 * bob.value * bob.value + mass * bob.velocity * bob.velocity) / 2;
                    REQUIRE(next <= energy * 1.000001F + 1e-20F);
                    energy = next;
                }
            }
        }
    }
}

TEST_CASE("a spring trails steady motion unless it is told the target's velocity") {
    constexpr float dt = 1.0F / 60;
    constexpr float speed = 5;
    const Spring spring = Spring::from_frequency(2);
    Smoothed<float> told;
    Smoothed<float> untold;
    for (int i = 0; i < 180; ++i) {
        const float target = speed * static_cast<float>(i) * dt;
        told.follow(target, spring, dt, speed);
        untold.follow(target, spring, dt);
    }
    CHECK(told.value == near(speed * 3, 1e-3));
    // The stretch balances the damper at 2 v / omega, and is taken at the end of each step.
    CHECK(untold.value == near(speed * (3 - dt) - 2 * speed / (4 * pi), 1e-3));
}

TEST_CASE("a spring's response is the share of a velocity that one step removes") {
    const Spring spring = Spring::from_frequency(4, 0.7F);
    CHECK(spring.next_velocity(0.0F, 3.0F, 0.02F) == near(3 * (1 - spring.response(0.02F)), 1e-6));
}

}  // namespace
}  // namespace fulcrum::test
