#include <support/check.hpp>

#include <bench/lift/response.hpp>
#include <bench/report.hpp>

#include <limits>
#include <utility>

namespace fulcrum::bench {
namespace {

using test::near;

constexpr PeerHold plain_spring{.kind = PeerHold::Kind::spring};
constexpr PeerHold sample_joint{.kind = PeerHold::Kind::joint};
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// Stays at the origin until the target steps, and then follows a formula of the time since.
class FormulaRig final : public Rig {
public:
    explicit FormulaRig(std::function<Pose(double)> formula) : formula_(std::move(formula)) {}

    Pose step(vec3 target) override { return target == vec3{0} ? Pose{} : formula_(++ticks_ / 60.0); }

private:
    std::function<Pose(double)> formula_;
    int ticks_ = 0;
};

std::optional<LiftResponse> lift_along(const std::function<double(double)>& height) {
    FormulaRig rig{[&](double time) { return Pose{vec3{0, height(time), 0}}; }};
    return measure_lift(rig);
}

/// Every comparison fails if the crate diverged.
LiftResponse figures(const std::optional<LiftResponse>& response) {
    return response.value_or(LiftResponse{not_a_number, not_a_number, not_a_number});
}

PressResponse pressed_by(Rig& rig) {
    return measure_press(rig).value_or(PressResponse{not_a_number, not_a_number});
}

double overshoot_at(double damping_ratio) {
    return std::exp(-pi * damping_ratio / std::sqrt(1 - damping_ratio * damping_ratio));
}

TEST_CASE("an exponential approach settles at the first tick within 2 cm of its own rest") {
    const LiftResponse response = figures(lift_along([](double t) { return 0.9 * (1 - std::exp(-3 * t)); }));
    CHECK(response.settling_time == near(std::ceil(60 * std::log(0.9 / 0.02) / 3) / 60, 1e-9));
    CHECK(response.overshoot == near(0, 1e-6));
    CHECK(response.sag == near(0.1, 1e-6));
}

TEST_CASE("a damped swing overshoots by the textbook amount, and settles after its last peak over 2 cm") {
    // With a peak each second, the nth is overshoot^n from rest: 37, 14, 5.2 and then 1.9 cm.
    const double ratio = 0.3;
    const double decay = -std::log(overshoot_at(ratio));
    const auto error = [&](double t) {
        return std::exp(-decay * t) * (std::cos(pi * t) + decay / pi * std::sin(pi * t));
    };
    const LiftResponse response = figures(lift_along([&](double t) { return 1 - error(t); }));
    CHECK(response.overshoot == near(0.37233, 1e-5));
    CHECK(response.sag == near(0, 1e-6));
    CHECK(response.settling_time == near(3.5, 0.5));
    CHECK(std::abs(error(response.settling_time)) <= 0.02);
    CHECK(std::abs(error(response.settling_time - 1 / 60.0)) > 0.02);
}

TEST_CASE("an endless swing never settles, and a runaway diverges") {
    CHECK(std::isinf(figures(lift_along([](double t) { return 1 - std::cos(2 * pi * t); })).settling_time));
    CHECK_FALSE(lift_along([](double t) { return std::expm1(t); }));
    CHECK_FALSE(lift_along([](double) { return not_a_number; }));
}

TEST_CASE("the depth in the wall is that of the deepest corner, and the jitter is from peak to peak") {
    FormulaRig rig{[](double t) {
        return Pose{vec3{0.5 + 0.01 * std::cos(2 * pi * t), 0, 0}, glm::angleAxis(pi / 4, z_axis)};
    }};
    const PressResponse response = pressed_by(rig);
    CHECK(response.depth == near(0.01 + 0.2 * (std::sqrt(2) - 1), 1e-5));
    CHECK(response.jitter == near(0.02, 1e-5));
}

TEST_CASE("on both libraries the explicit spring behaves as its equation says") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        CAPTURE(space);
        for (const float mass : {10.0F, 50.0F}) {
            CAPTURE(mass);
            for (const vec3 direction : {y_axis, -y_axis}) {
                const LiftResponse response =
                    figures(measure_lift(*make_peer_rig({space, mass}, plain_spring), direction));
                CHECK(response.sag == near(mass * 9.81 / 800, 1e-4));
                CHECK(response.overshoot == near(overshoot_at(50 / (2 * std::sqrt(800 * mass))), 0.02));
            }
        }
        // Semi-implicit Euler is stable while k h² + 2 c h < 4 m, which is above 0.472 kg.
        CHECK(measure_lift(*make_peer_rig({space, 0.48F}, plain_spring)));
        CHECK_FALSE(measure_lift(*make_peer_rig({space, 0.46F}, plain_spring)));
    }
}

TEST_CASE("the mouse joint sags as a 5 Hz spring, and the constraint closes a fifth of its error each tick") {
    const LiftResponse mouse = figures(measure_lift(*make_peer_rig({Space::two_d}, sample_joint)));
    CHECK(mouse.sag == near(9.81 / std::pow(2 * pi * 5, 2), 1e-4));

    const LiftResponse point = figures(measure_lift(*make_peer_rig({Space::three_d}, sample_joint)));
    CHECK(point.settling_time == near(std::ceil(std::log(0.02) / std::log(0.8)) / 60, 1e-9));
}

TEST_CASE("a peer with our cap starts a heavy crate with 800 N, and a light one at 100 m/s²") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        for (const PeerHold::Kind kind : {PeerHold::Kind::spring, PeerHold::Kind::joint}) {
            for (const auto& [mass, acceleration] : {std::pair{40.0F, 20}, std::pair{1.0F, 100}}) {
                const auto rig = make_peer_rig({space, mass}, {kind, hand_force(mass)});
                CHECK(rig->step(2.0F * y_axis).position.y == near((acceleration - 9.81) / 3600, 1e-6));
            }
        }
    }
}

TEST_CASE("the wall stops every side halfway") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        const Load load{.space = space, .mass = 10, .has_wall = true};
        for (const auto& rig : {make_hand_rig(load), make_peer_rig(load, plain_spring)}) {
            CHECK(pressed_by(*rig).depth < 0.02);
            CHECK(rig->step(x_axis).position.x == near(0.5, 0.02));
        }
    }
}

TEST_CASE("the hand holds every mass, and the peers that do not are named") {
    std::vector<Benchmark> list;
    add_hold_benchmarks(list);
    const std::vector<Row> rows = list.front().run();
    CHECK(rows.size() == 2 * 6 * 4);
    for (const Row& row : rows) {
        CAPTURE(row.headline.name);
        CAPTURE(row.peer_name);
        CHECK(row.faults.empty());
        if (row.peer_name == "explicit spring, no cap") {
            const bool is_light = row.headline.name.starts_with("hold 0.");
            CHECK((row.peer_faults == std::vector<std::string>{"diverges"}) == is_light);
        }
        if (std::isinf(row.headline.peer)) {
            CHECK(row.peer_faults == std::vector<std::string>{"never settles"});
        }
    }
}

TEST_CASE("a table gives Fulcrum one line for each name, and words for what is not a figure") {
    const std::vector<Row> rows{{.headline = {"1 kg", "s", 0.35, std::numeric_limits<double>::infinity()},
                                 .peer_name = "joint",
                                 .details = {{"sag", "mm", -0.001, 12.26}}},
                                {.headline = {"1 kg", "s", 0.35, not_a_number},
                                 .peer_name = "spring",
                                 .details = {{"sag", "mm", -0.001, not_a_number}},
                                 .peer_faults = {"diverges"}}};
    CHECK("\n" + as_table(rows) == R"(
                                                     sag
                                           s          mm
1 kg
  Fulcrum                               0.35        0.00
  joint                                never       12.26
  spring                                   -           -  diverges
)");
}

}  // namespace
}  // namespace fulcrum::bench
