#include <fulcrum/control/drive.hpp>
#include <fulcrum/control/spring.hpp>
#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/physics/limbs.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// How quickly a motor takes up the wanted velocity. Doing so in one step would jolt whatever it touches.
constexpr Spring easing = Spring::from_frequency(4);

/// Nearer and slower than this, in metres or radians, a drive asks for exactly nothing, so its body can
/// sleep.
constexpr float arrival_distance = 2e-4F;
constexpr float arrival_speed = 0.01F;

constexpr float least_braking = 0.5F;  // m/s², so that what is too heavy to lift can still be dragged.
constexpr float max_spin = 12;         // rad/s
constexpr float sway_damping = 2.5F;   // 1/s

bool has_arrived(float distance, float speed, float target_speed) {
    return distance < arrival_distance && speed < arrival_speed && target_speed < arrival_distance;
}

/// The speed from which half of `braking` stops within `distance`. The other half covers the motor's lag.
float approach_speed(float distance, float braking, float max_speed) {
    return braking == unlimited ? max_speed : std::min(max_speed, std::sqrt(braking * distance));
}

/// A gain that asks for more than the whole error in one step would overshoot further each time.
PidGains stable_gains(PidGains gains, float dt) {
    gains.kp = std::min(gains.kp, 1 / dt);
    return gains;
}

template <typename T>
T eased(const T& velocity, const T& wanted, float dt) {
    return velocity + (wanted - velocity) * easing.response(dt);
}

float radius_of(std::span<const Part> parts) {
    if (parts.empty()) {
        return 0;
    }
    Aabb whole = bounds(parts.front().shape, parts.front().pose);
    for (const Part& part : parts.subspan(1)) {
        whole = merged(whole, bounds(part.shape, part.pose));
    }
    return glm::length(whole.size()) / 2;
}

/// A brake in proportion to the angular momentum lets a dangling body settle, and still hang straight.
float sway_brake(const BodyState& state, vec3 pivot, Space space) {
    const vec3 spin = state.velocity.angular;
    if (glm::length(spin) < arrival_speed) {
        return 0;
    }
    if (space == Space::two_d) {
        return sway_damping * std::abs(spin.z) * moment_about(state, pivot, z_axis);
    }
    const vec3 arm = state.centre_of_mass - pivot;
    const vec3 own{glm::inverse(glm::dmat3{state.inverse_inertia}) * glm::dvec3{spin}};
    return sway_damping * glm::length(own + glm::cross(arm, glm::cross(spin, arm)) / state.inverse_mass);
}

}  // namespace

float moment_about(const BodyState& state, vec3 point, vec3 axis) {
    const float inverse_moment = glm::dot(axis, state.inverse_inertia * axis);
    const float own = inverse_moment > 0 ? 1 / inverse_moment : 0;
    return own + length_squared(glm::cross(state.centre_of_mass - point, axis)) / state.inverse_mass;
}

JointDrive::JointDrive(JointId joint, const Tuning& tuning) : joint_(joint), tuning_(tuning) {}

void JointDrive::seek(World& world, float target, float target_speed, float dt) {
    const JointState state = world.state(joint_);
    const Limits limits = tuning_.limits.value_or(Limits{-unlimited, unlimited});
    if (target < limits.low || target > limits.high) {
        target = std::clamp(target, limits.low, limits.high);
        target_speed = 0;
    }

    const float distance = std::abs(target - state.position);
    if (has_arrived(distance, std::abs(state.speed), std::abs(target_speed))) {
        rest(world, tuning_.max_effort);
        return;
    }

    pid_.set_gains(stable_gains(tuning_.gains, dt));
    const float limit = approach_speed(distance, tuning_.braking, tuning_.max_speed);
    const float wanted = target_speed + pid_.update(target, state.position, dt, limit);
    const float speed = eased(state.speed, std::clamp(wanted, -tuning_.max_speed, tuning_.max_speed), dt);

    // Both libraries let a joint that arrives at speed pass its limit.
    const auto speed_within = [&](float room) {
        const float left = std::max(room, 0.0F);
        return approach_speed(left, tuning_.braking, left / dt);
    };
    const float slowest = -speed_within(state.position - limits.low);
    const float fastest = speed_within(limits.high - state.position);
    world.command(joint_, {.speed = std::clamp(speed, slowest, fastest), .max_effort = tuning_.max_effort});
}

void JointDrive::rest(World& world, float friction) {
    pid_.reset();
    world.command(joint_, {.speed = 0, .max_effort = friction});
}

BodyDrive::BodyDrive(World& world, BodyId body, vec3 point, const Tuning& tuning)
    : world_(world), body_(body), motor_(world.add_motor(body, point)),
      local_point_(world.pose(body).to_local(point)), radius_(radius_of(world.parts(body))), tuning_(tuning) {
}

BodyDrive::~BodyDrive() {
    if (world_.contains(motor_)) {
        world_.remove(motor_);
    }
}

void BodyDrive::seek(const Target& target, float dt) {
    const BodyState state = world_.state(body_);
    attach_motor(target.orientation.has_value(), state);

    MotorCommand command{.max_force = max_force()};
    if (target.orientation) {
        const vec3 to_centre = state.pose.to_local(state.centre_of_mass) - local_point_;
        const vec3 goal = target.point + *target.orientation * to_centre;
        command.velocity = velocity_toward(goal, target.velocity, state.centre_of_mass, state, dt);
        command.max_torque = command.max_force * radius_;
        command.spin = spin_toward(*target.orientation, command.max_torque, state, dt);
    } else {
        command.velocity = velocity_toward(target.point, target.velocity, point(), state, dt);
        command.max_torque = sway_brake(state, point(), world_.space());
    }
    world_.command(motor_, command);
}

vec3 BodyDrive::point() const {
    return world_.pose(body_).to_world(local_point_);
}

void BodyDrive::hash(Hasher& hasher) const {
    fulcrum::hash(hasher, local_point_);
    pid_.hash(hasher);
    turn_pid_.hash(hasher);
}

// Off centre, holding a point and holding an orientation fight each other in an iterative solver. At the
// centre of mass they are independent.
void BodyDrive::attach_motor(bool at_centre, const BodyState& state) {
    if (at_centre == motor_is_at_centre_) {
        return;
    }
    world_.remove(motor_);
    motor_ = world_.add_motor(body_, at_centre ? state.centre_of_mass : point());
    motor_is_at_centre_ = at_centre;
    pid_.reset();
    turn_pid_.reset();
}

float BodyDrive::max_force() const {
    return std::min(tuning_.strength, whole_mass(world_, body_) * max_drive_acceleration);
}

vec3 BodyDrive::velocity_toward(vec3 goal, vec3 goal_velocity, vec3 from, const BodyState& state, float dt) {
    const vec3 velocity = state.velocity_at(from);
    const float distance = glm::distance(goal, from);
    if (has_arrived(distance, glm::length(velocity), glm::length(goal_velocity))) {
        pid_.reset();
        return vec3{0};
    }
    const float inverse_mass = 1 / whole_mass(world_, body_);
    const float braking = std::max(max_force() * inverse_mass - world_.gravity(), least_braking);
    const float limit = approach_speed(distance, braking, tuning_.max_speed);
    pid_.set_gains(stable_gains(tuning_.gains, dt));
    const vec3 wanted = goal_velocity + pid_.update(goal, from, dt, limit);

    // A point of a spinning body moves on an arc, but the motor sets its velocity along the tangent.
    const vec3 spin = state.velocity.angular;
    const vec3 bend = glm::cross(spin, glm::cross(spin, from - state.centre_of_mass)) * (dt / 2);
    return eased(velocity - bend, wanted, dt) - bend;
}

vec3 BodyDrive::spin_toward(quat goal, float max_torque, const BodyState& state, float dt) {
    const vec3 error = rotation_vector(goal * glm::conjugate(state.pose.rotation));
    const float angle = glm::length(error);
    if (has_arrived(angle, glm::length(state.velocity.angular), 0)) {
        turn_pid_.reset();
        return vec3{0};
    }
    const vec3 axis = direction_or(error, z_axis);
    const float braking = max_torque * glm::dot(axis, state.inverse_inertia * axis);
    const float limit = approach_speed(angle, braking, max_spin);
    turn_pid_.set_gains(stable_gains(tuning_.gains, dt));
    return eased(state.velocity.angular, turn_pid_.update(goal, state.pose.rotation, dt, limit), dt);
}

}  // namespace fulcrum
