// How well a crate is held, against its mass.

#include <bench/benchmark.hpp>
#include <bench/lift/response.hpp>
#include <fmt/core.h>

#include <cmath>
#include <limits>

namespace fulcrum::bench {
namespace {

constexpr double millimetres_per_metre = 1000;
constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();

/// What one way of holding does with one load.
struct Outcome {
    LiftResponse lifted;
    LiftResponse lowered;  ///< Gravity helps to stop a lift, and hinders here.
    PressResponse pressed;
    std::vector<std::string> faults;
};

Outcome try_hold(Load load, const std::function<std::unique_ptr<Rig>(const Load&)>& make_rig) {
    const std::optional<LiftResponse> lifted = measure_lift(*make_rig(load));
    const std::optional<LiftResponse> lowered = measure_lift(*make_rig(load), -y_axis);
    load.has_wall = true;
    const std::optional<PressResponse> pressed = measure_press(*make_rig(load));

    constexpr LiftResponse diverged{unmeasured, unmeasured, unmeasured};
    Outcome outcome{lifted.value_or(diverged),
                    lowered.value_or(diverged),
                    pressed.value_or(PressResponse{unmeasured, unmeasured}),
                    {}};
    if (!lifted || !lowered || !pressed) {
        outcome.faults.emplace_back("diverges");
    }
    if (std::isinf(outcome.lifted.settling_time) || std::isinf(outcome.lowered.settling_time)) {
        outcome.faults.emplace_back("never settles");
    }
    return outcome;
}

Row side_by_side(const Load& load, const Outcome& ours, const std::string& peer_name, const Outcome& theirs) {
    const auto length = [](const char* name, double fulcrum, double peer) {
        return Measure{name, "mm", fulcrum * millimetres_per_metre, peer * millimetres_per_metre};
    };
    const std::string name =
        fmt::format("hold {} kg in {}", load.mass, load.space == Space::two_d ? "2D" : "3D");
    return {.headline = {name, "s to settle", ours.lifted.settling_time, theirs.lifted.settling_time},
            .peer_name = peer_name,
            .details = {length("overshoot", ours.lifted.overshoot, theirs.lifted.overshoot),
                        length("sag", ours.lifted.sag, theirs.lifted.sag),
                        {"lowering", "s to settle", ours.lowered.settling_time, theirs.lowered.settling_time},
                        length("undershoot", ours.lowered.overshoot, theirs.lowered.overshoot),
                        length("wall depth", ours.pressed.depth, theirs.pressed.depth),
                        length("wall jitter", ours.pressed.jitter, theirs.pressed.jitter)},
            .faults = ours.faults,
            .peer_faults = theirs.faults};
}

void add_hold_rows(const Load& load, std::vector<Row>& rows) {
    const Outcome ours = try_hold(load, make_hand_rig);
    const auto add = [&](const std::string& name, const PeerHold& hold) {
        const Outcome theirs = try_hold(load, [&](const Load& held) { return make_peer_rig(held, hold); });
        rows.push_back(side_by_side(load, ours, name, theirs));
    };
    const std::string joint = load.space == Space::two_d ? "Box2D mouse joint" : "Bullet point-to-point";
    add(joint + ", our cap", {PeerHold::Kind::joint, hand_force(load.mass)});
    add(joint + ", own cap", {PeerHold::Kind::joint, std::nullopt});
    add("explicit spring, our cap", {PeerHold::Kind::spring, hand_force(load.mass)});
    add("explicit spring, no cap", {PeerHold::Kind::spring, std::nullopt});
}

std::vector<Row> hold_rows() {
    std::vector<Row> rows;
    for (const Space space : {Space::two_d, Space::three_d}) {
        for (const float mass : {0.05F, 0.2F, 1.0F, 10.0F, 40.0F, 50.0F}) {
            add_hold_rows({space, mass}, rows);
        }
    }
    return rows;
}

}  // namespace

void add_hold_benchmarks(std::vector<Benchmark>& list) {
    list.push_back({"hold", hold_rows});
}

}  // namespace fulcrum::bench
