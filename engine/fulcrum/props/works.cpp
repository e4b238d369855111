#include <fulcrum/control/spring.hpp>
#include <fulcrum/props/works.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace fulcrum {
namespace {

// In radians for a hinge, and metres for a slider.
constexpr float touching = 0.005F;   // This near a stop or a latch, it is there.
constexpr float negligible = 1e-3F;  // A spring or a pawl lets so small an error be, and the body can sleep.
constexpr float slamming_speed = 0.5F;

constexpr Limits endless{-1e7F, 1e7F};

/// A notch draws it in briskly, whatever the gains for the hand and the servo are.
constexpr PidGains notch_gains{.kp = 20};

}  // namespace

Works::Works(Setup& setup)
    : sim_(setup.sim()), id_(setup.id()), def_(works_of(setup.fields())),
      power_input_(setup.input(def_.power_field)), release_(setup.input("release")),
      lock_(setup.input("lock")), state_{.position = def_.start} {}

void Works::fasten(BodyId body, BodyId base, vec3 anchor, vec3 axis, float position) {
    joint_ = world().add_joint({.type = def_.type,
                                .body = body,
                                .base = base,
                                .anchor = anchor,
                                .axis = axis,
                                .position = position,
                                .limits = def_.limits});
    const Pose pose = world().pose(body);
    body_ = body;
    anchor_ = pose.to_local(anchor);
    axis_ = glm::conjugate(pose.rotation) * axis;
    state_ = {.position = position, .pawl = position};
    state_.latched = def_.latch && is_at_rest();

    drives_ = {};
    servo_.reset();
    notch_.reset();
    fit_drives();
}

void Works::fit_drives() {
    const auto fit = [this](JointId& drive, bool needed) {
        if (needed && !drive) {
            drive = world().add_drive(joint_);
        } else if (!needed && drive) {
            world().command(drive, {});
        }
    };
    const auto tune = [](std::optional<JointDrive>& seeker, JointId drive, bool needed,
                         const JointDrive::Tuning& tuning) {
        if (!needed) {
            seeker.reset();
        } else if (seeker) {
            seeker->tuning() = tuning;
        } else {
            seeker.emplace(drive, tuning);
        }
    };
    const bool powered = def_.power != WorksDef::Power::none;
    fit(drives_.power, powered);
    fit(drives_.notch, def_.notches > 0);
    fit(drives_.spring, def_.stiffness > 0);
    fit(drives_.friction, def_.friction > 0);
    tune(servo_, drives_.power, powered && def_.power != WorksDef::Power::motor,
         {.gains = def_.gains, .max_speed = def_.speed, .max_effort = def_.effort, .limits = def_.limits});
    tune(notch_, drives_.notch, def_.notches > 0, {.gains = notch_gains, .max_effort = def_.notch_hold});
    if (def_.friction > 0) {
        world().command(drives_.friction, {.speed = 0, .max_effort = def_.friction});
    }
}

void Works::retune(Setup& setup) {
    const WorksDef before = std::exchange(def_, works_of(setup.fields()));
    power_input_ = setup.input(def_.power_field);
    if (def_.ratchet != before.ratchet) {
        state_.pawl = state_.position;
    }
    state_.latched = state_.latched && def_.latch && def_.rest == before.rest;
    if (world().contains(joint_)) {
        fit_drives();
    }
}

void Works::take_over(const Works& before) {
    state_.speed = before.state_.speed;
    state_.pawl = before.state_.pawl;
}

float Works::inertia() const {
    if (def_.type == JointType::slider) {
        return world().mass(body_);
    }
    const BodyState body = world().state(body_);
    return moment_about(body, body.pose.to_world(anchor_), body.pose.rotation * axis_);
}

bool Works::is_at_rest() const {
    return std::abs(state_.position - def_.rest) <= touching;
}

float Works::to_notches(float position) const {
    const float pitch = from_notches(1) - from_notches(0);
    return pitch > 0 ? (position - from_notches(0)) / pitch : 0;
}

float Works::from_notches(float count) const {
    const auto notches = static_cast<float>(def_.notches);
    return def_.limits ? std::lerp(def_.limits->low, def_.limits->high, count / (notches - 1))
                       : 2 * pi * count / notches;
}

float Works::nearest_notch() const {
    return from_notches(std::round(to_notches(state_.position)));
}

void Works::drive() {
    const bool powered_open = run_power();
    run_spring();
    run_notches();
    advance_pawl();
    const bool held = world().last_command(joint_).max_effort > 0;
    world().set_limits(joint_, caught_limits(held || powered_open));
}

bool Works::run_power() {
    const auto signal =
        static_cast<float>(std::clamp<double>(sim_.read(power_input_), endless.low, endless.high));
    if (def_.power == WorksDef::Power::motor) {
        power_target_ = def_.speed * signal;
        world().command(drives_.power, {.speed = power_target_, .max_effort = def_.effort});
        return signal != 0;
    }
    if (!servo_) {
        return false;
    }
    float target = def_.rest;
    if (def_.power == WorksDef::Power::servo) {
        target = def_.limits ? std::lerp(def_.limits->low, def_.limits->high, std::clamp(signal, 0.0F, 1.0F))
                             : 2 * pi * signal;
    }
    power_target_ = target;
    servo_->tuning().braking = def_.effort / inertia();
    servo_->seek(world(), target, 0, sim_.dt());
    return std::abs(target - def_.rest) > touching;
}

// The motor heads for the speed at which the spring's pull and its damping cancel, with the effort that the
// spring has now. So it bears a load by Hooke's law, and is stable however stiff it is.
void Works::run_spring() {
    if (def_.stiffness <= 0) {
        return;
    }
    const float dt = sim_.dt();
    const float mass = inertia();
    const float damping = 2 * def_.damping_ratio * std::sqrt(def_.stiffness * mass);
    const Spring spring = Spring::from_stiffness(def_.stiffness, damping, mass);
    const float error = def_.rest - state_.position;
    const float response = spring.response(dt);
    const float steady_speed = response > 0 ? spring.next_velocity(error, 0.0F, dt) / response : 0;
    // More drag than stops it in one step would make it chatter under a load.
    const float drag = std::min(damping + def_.stiffness * dt, mass / dt);
    JointCommand command{steady_speed, std::abs(def_.stiffness * error - drag * state_.speed)};
    if (std::abs(error) < negligible && std::abs(state_.speed) * dt < negligible) {
        command = {0, def_.stiffness * negligible};
    }
    command.max_effort += def_.friction;  // A preload, without which it would stop short.
    world().command(drives_.spring, command);
}

void Works::run_notches() {
    if (!notch_) {
        return;
    }
    const float notch = nearest_notch();
    const bool seated = std::abs(notch - state_.position) <= touching;
    // Like the spring, it makes up for the friction while it draws the joint in.
    notch_->tuning().max_effort = def_.notch_hold + (seated ? 0 : def_.friction);
    notch_->tuning().braking = def_.notch_hold / inertia();
    notch_->seek(world(), notch, 0, sim_.dt());
}

void Works::advance_pawl() {
    if (def_.ratchet == WorksDef::Ratchet::none) {
        return;
    }
    const float way = def_.ratchet == WorksDef::Ratchet::forward ? 1 : -1;
    float tooth = state_.position;
    if (def_.notches > 0) {
        tooth = from_notches(way * std::floor(way * to_notches(state_.position + way * touching)));
    }
    if (sim_.read(release_) >= on_threshold || way * (tooth - state_.pawl) > negligible) {
        state_.pawl = tooth;
    }
}

std::optional<Limits> Works::caught_limits(bool opened) {
    const bool locked = sim_.read(lock_) >= on_threshold;
    Limits limits = def_.limits.value_or(endless);
    const auto inside = [&](float position) { return std::clamp(position, limits.low, limits.high); };

    if (def_.latch) {
        const bool armed = locked || !opened;
        state_.latched = armed && (state_.latched || is_at_rest());
        if (state_.latched) {
            return Limits{def_.rest, def_.rest};
        }
        if (armed) {
            (state_.position > def_.rest ? limits.low : limits.high) = def_.rest;
        }
    } else if (locked) {
        state_.locked_at = state_.locked_at.value_or(inside(state_.position));
        return Limits{*state_.locked_at, *state_.locked_at};
    }
    state_.locked_at.reset();

    if (def_.ratchet != WorksDef::Ratchet::none && sim_.read(release_) < on_threshold) {
        const float pawl = inside(state_.pawl);
        (def_.ratchet == WorksDef::Ratchet::forward ? limits.low : limits.high) = pawl;
    }
    return limits == endless ? std::nullopt : std::optional{limits};
}

bool Works::has_hit_a_stop(float before) const {
    const auto arrived_at = [&](float stop) {
        return std::abs(state_.position - stop) <= touching && std::abs(before - stop) > touching;
    };
    const bool latch_caught =
        def_.latch && arrived_at(def_.rest) && world().last_command(joint_).max_effort == 0;
    return latch_caught || (def_.limits && (arrived_at(def_.limits->low) || arrived_at(def_.limits->high)));
}

void Works::observe() {
    const JointState now = world().state(joint_);
    const float before = std::exchange(state_.position, now.position);
    // The step that reaches a stop is cut short by it, so the one before tells the speed.
    const float impact = std::max(std::abs(std::exchange(state_.speed, now.speed)), std::abs(now.speed));
    state_.slammed = impact > slamming_speed && has_hit_a_stop(before);

    const vec3 at = world().pose(body_).to_world(anchor_);
    if (state_.slammed) {
        sim_.emit({"slammed", id_, at, impact});
    }
    if (def_.notches > 0 && std::round(to_notches(before)) != std::round(to_notches(now.position))) {
        sim_.emit({"clicked", id_, at});
    }
}

float Works::resistance() const {
    const Limits span = def_.limits.value_or(Limits{0, 2 * pi});
    return 2 * def_.friction + def_.stiffness * (span.high - span.low) + (notch_ ? def_.notch_hold : 0) +
           (def_.power == WorksDef::Power::none ? 0 : def_.effort);
}

double Works::travel() const {
    if (!def_.limits) {
        return state_.position / (2 * pi);
    }
    const float span = def_.limits->high - def_.limits->low;
    return span > 0 ? std::clamp((state_.position - def_.limits->low) / span, 0.0F, 1.0F) : 0;
}

float Works::in_file_units(float value) const {
    return def_.type == JointType::hinge ? degrees(value) : value;
}

void Works::add_gauges(std::vector<Gauge>& gauges) const {
    if (!world().contains(joint_)) {
        return;
    }
    const bool turns = def_.type == JointType::hinge;
    const auto add = [&](const char* name, const char* unit, JointId drive, float target, float value) {
        gauges.push_back({name, unit, in_file_units(target), in_file_units(value), turns ? "N·m" : "N",
                          world().state(drive).effort});
    };
    const char* unit = turns ? "°" : "m";
    if (def_.power == WorksDef::Power::motor) {
        add("motor", turns ? "°/s" : "m/s", drives_.power, power_target_, state_.speed);
    } else if (servo_) {
        const char* name = def_.power == WorksDef::Power::servo ? "servo" : "closer";
        add(name, unit, drives_.power, power_target_, state_.position);
    }
    if (def_.stiffness > 0) {
        add("spring", unit, drives_.spring, def_.rest, state_.position);
    }
    if (notch_) {
        add("notch", unit, drives_.notch, nearest_notch(), state_.position);
    }
}

OutputValue Works::output(std::size_t row) const {
    switch (static_cast<WorksOutput>(row)) {
    case WorksOutput::position:
        return double{in_file_units(state_.position)};
    case WorksOutput::travel:
        return travel();
    case WorksOutput::speed:
        return double{in_file_units(state_.speed)};
    case WorksOutput::latched:
        return state_.latched;
    case WorksOutput::slammed:
        return state_.slammed;
    }
    return {};
}

void Works::hash(Hasher& hasher) const {
    hasher.add(state_.pawl);
    hasher.add(state_.locked_at.value_or(unlimited));
    for (const std::optional<JointDrive>* drive : {&servo_, &notch_}) {
        if (*drive) {
            (*drive)->hash(hasher);
        }
    }
}

}  // namespace fulcrum
