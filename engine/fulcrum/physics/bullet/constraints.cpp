#include <fulcrum/physics/bullet/constraints.hpp>
#include <fulcrum/physics/bullet/convert.hpp>

#include <BulletDynamics/ConstraintSolver/btSolverBody.h>

#include <algorithm>
#include <utility>

namespace fulcrum::bullet {
namespace {

using glm::dmat3;
using glm::dvec3;
using Twist = std::array<dvec3, 4>;

/// The fastest that a joint may close on a stop that is `room` away.
double closing_speed(double room, double dt) {
    return room >= 0 ? room / dt : -correcting_speed(room, dt);
}

dvec3 linear_velocity(const btSolverBody& body) {
    return from_bt(body.m_linearVelocity + body.m_deltaLinearVelocity + body.m_externalForceImpulse);
}

dvec3 angular_velocity(const btSolverBody& body) {
    return from_bt(body.m_angularVelocity + body.m_deltaAngularVelocity + body.m_externalTorqueImpulse);
}

void change_velocity(btSolverBody& body, dvec3 linear, dvec3 angular) {
    if (body.m_originalBody == nullptr) {
        return;  // It stands for all that is fixed.
    }
    body.m_deltaLinearVelocity += to_bt(vec3{linear});
    body.m_deltaAngularVelocity += to_bt(vec3{angular});
}

Twist velocities(const btSolverBody& body, const btSolverBody& base) {
    return {linear_velocity(body), angular_velocity(body), linear_velocity(base), angular_velocity(base)};
}

void change_velocities(btSolverBody& body, btSolverBody& base, const Twist& change) {
    change_velocity(body, change[0], change[1]);
    change_velocity(base, change[2], change[3]);
}

dmat3 inverse_inertia(const btRigidBody& body) {
    return dmat3{from_bt(body.getInvInertiaTensorWorld())};
}

double dot(const Twist& a, const Twist& b) {
    return glm::dot(a[0], b[0]) + glm::dot(a[1], b[1]) + glm::dot(a[2], b[2]) + glm::dot(a[3], b[3]);
}

void add_scaled(Twist& sum, const Twist& term, double scale) {
    sum = {sum[0] + term[0] * scale, sum[1] + term[1] * scale, sum[2] + term[2] * scale,
           sum[3] + term[3] * scale};
}

/// Adds to a total that may be no longer than `cap`, and returns how much it changed.
dvec3 accumulate(dvec3& total, dvec3 wanted, double cap) {
    const dvec3 before = total;
    total += wanted;
    if (const double length = glm::length(total); length > cap) {
        total *= cap / length;
    }
    return total - before;
}

}  // namespace

double correcting_speed(double error, double dt) {
    return std::clamp(-correction * error / dt, -fastest_correction, fastest_correction);
}

dvec3 bend(dvec3 arm, dvec3 spin, double dt) {
    const double speed = glm::length(spin);
    return speed > 0 ? (glm::angleAxis(speed * dt, spin / speed) * arm - arm) / dt - glm::cross(spin, arm)
                     : dvec3{0};
}

dmat3 safe_inverse(const dmat3& inverse_mass) {
    constexpr double least_share = 1e-6;
    const double trace = inverse_mass[0][0] + inverse_mass[1][1] + inverse_mass[2][2];
    return glm::inverse(inverse_mass + dmat3{least_share * trace});
}

IteratedConstraint::IteratedConstraint(btRigidBody& body, btRigidBody& base)
    : btTypedConstraint(MAX_CONSTRAINT_TYPE, body, base) {}

void IteratedConstraint::getInfo1(btConstraintInfo1* info) {
    *info = {};
    prepare(dt_);
}

Joint::Joint(btRigidBody& body, btRigidBody& base, const JointSetup& setup)
    : IteratedConstraint(body, base), setup_(setup) {}

void Joint::drive(std::span<const JointCommand> commands, float position,
                  const std::optional<Limits>& limits) {
    motors_.resize(commands.size());
    for (std::size_t index = 0; index < commands.size(); ++index) {
        motors_[index].command = commands[index];
    }
    setup_.position = position;
    setup_.limits = limits;
}

float Joint::motor_impulse(std::size_t motor) const {
    return motor < motors_.size() ? static_cast<float>(motors_[motor].impulse) : 0;
}

void Joint::weigh(Row& row) const {
    row.response = {row.direction[0] * double{m_rbA.getInvMass()}, inverse_inertia(m_rbA) * row.direction[1],
                    row.direction[2] * double{m_rbB.getInvMass()}, inverse_inertia(m_rbB) * row.direction[3]};
    const double inverse_mass = dot(row.direction, row.response);
    row.mass = inverse_mass > 0 ? 1 / inverse_mass : 0;
}

double Joint::stopping_impulse(double momentum, double mass, double dt) const {
    if (!setup_.limits) {
        return 0;
    }
    const double least = -closing_speed(setup_.position - setup_.limits->low, dt) * mass;
    const double most = closing_speed(setup_.limits->high - setup_.position, dt) * mass;
    return std::min(std::max(momentum, least), most) - momentum;
}

Joint::Twist AxisJoint::locking_impulse() const {
    Twist total{};
    for (const Row& row : std::span{rows_}.first(locked_rows)) {
        add_scaled(total, row.direction, row.impulse);
    }
    return total;
}

void AxisJoint::prepare(float dt) {
    last_locking_impulse_ = locking_impulse();
    const Pose body = from_bt(m_rbA.getWorldTransform());
    const Pose base = from_bt(m_rbB.getWorldTransform());
    const Pose on_body = body * setup().in_body;
    const Pose on_base = base * setup().in_base;
    const dmat3 axes{glm::mat3_cast(on_base.rotation)};
    const bool hinge = setup().type == JointType::hinge;

    const dvec3 body_arm{on_body.position - body.position};
    const dvec3 base_arm{on_body.position - base.position};
    const dvec3 offset{on_body.position - on_base.position};
    const dvec3 twist = hinge ? glm::cross(axes[2], dvec3{on_body.rotation * z_axis})
                              : dvec3{rotation_vector(on_body.rotation * glm::conjugate(on_base.rotation))};
    const dvec3 drift = bend(body_arm, last_velocity_[1], dt) - bend(base_arm, last_velocity_[3], dt);
    const auto along = [&](dvec3 axis) {
        return Row{.direction = {axis, glm::cross(body_arm, axis), -axis, -glm::cross(base_arm, axis)},
                   .speed = -glm::dot(drift, axis),
                   .mending = correcting_speed(glm::dot(offset, axis), dt)};
    };
    const auto about = [&](dvec3 axis) {
        return Row{.direction = {dvec3{0}, axis, dvec3{0}, -axis},
                   .mending = correcting_speed(glm::dot(twist, axis), dt)};
    };
    rows_ = {about(axes[0]),
             about(axes[1]),
             along(axes[0]),
             along(axes[1]),
             hinge ? along(axes[2]) : about(axes[2]),
             hinge ? about(axes[2]) : along(axes[2])};
    rows_.back().speed = 0;
    rows_.back().mending = 0;
    decouple_rows();

    slowest_first_.clear();
    for (Motor& motor : motors()) {
        slowest_first_.push_back(&motor);
    }
    std::ranges::sort(slowest_first_, {}, [](const Motor* motor) {
        return std::pair{motor->command.speed, motor};
    });
}

/// Gram-Schmidt, with the inverse mass as the inner product.
void AxisJoint::decouple_rows() {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        Row& row = rows_[i];
        for (const Row& earlier : std::span{rows_}.first(i)) {
            const double shared = dot(row.direction, earlier.response) * earlier.mass;
            add_scaled(row.direction, earlier.direction, -shared);
            row.speed -= shared * earlier.speed;
            row.mending -= shared * earlier.mending;
        }
        weigh(row);
    }
}

void AxisJoint::warm_start(btSolverBody& body, btSolverBody& base) {
    Twist change{};
    for (Row& row : std::span{rows_}.first(locked_rows)) {
        row.impulse = warm_share * dot(last_locking_impulse_, row.response) * row.mass;
        add_scaled(change, row.response, row.impulse);
    }
    free_impulse_ *= warm_share;
    add_scaled(change, rows_.back().response, free_impulse_);
    change_velocities(body, base, change);
}

[[gnu::flatten]] void AxisJoint::mend(btSolverBody& body, btSolverBody& base) {
    const Twist push{from_bt(body.m_pushVelocity), from_bt(body.m_turnVelocity), from_bt(base.m_pushVelocity),
                     from_bt(base.m_turnVelocity)};
    Twist change{};
    for (const Row& row : std::span{rows_}.first(locked_rows)) {
        add_scaled(change, row.response, (row.mending - dot(row.direction, push)) * row.mass);
    }
    // A push may move the joint the way that it is free to go, but not through a stop.
    const Row& free = rows_.back();
    const double momentum = (dot(free.direction, push) - free.mending) * free.mass;
    add_scaled(change, free.response, stopping_impulse(momentum, free.mass, step()));
    body.m_pushVelocity += to_bt(vec3{change[0]});
    body.m_turnVelocity += to_bt(vec3{change[1]});
    base.m_pushVelocity += to_bt(vec3{change[2]});
    base.m_turnVelocity += to_bt(vec3{change[3]});
}

/// Each motor pushes with all it has toward its own speed, but for one at most, which gets its way. This
/// tries them from the slowest up, and returns their impulse in all.
double AxisJoint::run_motors(double momentum, double mass, double dt) {
    for (Motor& motor : motors()) {
        motor.impulse = motor.command.max_effort * dt;
    }
    const auto total = [this] {
        double sum = 0;
        for (const Motor& motor : motors()) {
            sum += motor.impulse;
        }
        return sum;
    };
    for (Motor* motor : slowest_first_) {
        const double cap = std::exchange(motor->impulse, 0);
        motor->impulse = std::clamp(motor->command.speed * mass - momentum - total(), -cap, cap);
    }
    return total();
}

[[gnu::flatten]] void AxisJoint::solveConstraintObsolete(btSolverBody& body, btSolverBody& base,
                                                         btScalar dt) {
    const Twist velocity = velocities(body, base);
    Twist change{};
    for (Row& row : std::span{rows_}.first(locked_rows)) {
        const double impulse = (row.speed - dot(row.direction, velocity)) * row.mass;
        row.impulse += impulse;
        add_scaled(change, row.response, impulse);
    }

    // From the speed that the joint would have with neither, first the motors act, and then the stops.
    const Row& free = rows_.back();
    const double before = free_impulse_;
    const double momentum = (dot(free.direction, velocity) - free.speed) * free.mass - before;
    free_impulse_ = run_motors(momentum, free.mass, dt);
    free_impulse_ += stopping_impulse(momentum + free_impulse_, free.mass, dt);
    add_scaled(change, free.response, free_impulse_ - before);
    change_velocities(body, base, change);
    last_velocity_ = velocities(body, base);
}

JointLoad AxisJoint::impulse() const {
    Twist total = locking_impulse();
    add_scaled(total, rows_.back().direction, free_impulse_);
    return {vec3{total[0]}, vec3{total[1]}};
}

JointLoad Tether::impulse() const {
    return {vec3{row_.direction[0] * impulse_}, vec3{row_.direction[1] * impulse_}};
}

void Tether::prepare(float /*dt*/) {
    const Pose body = from_bt(m_rbA.getWorldTransform());
    const Pose base = from_bt(m_rbB.getWorldTransform());
    const vec3 on_body = body.to_world(setup().in_body.position);
    const vec3 on_base = base.to_world(setup().in_base.position);
    const dvec3 axis{direction_or(on_body - on_base, y_axis)};
    row_.direction = {axis, glm::cross(dvec3{on_body - body.position}, axis), -axis,
                      -glm::cross(dvec3{on_base - base.position}, axis)};
    weigh(row_);
}

void Tether::warm_start(btSolverBody& body, btSolverBody& base) {
    impulse_ *= warm_share;
    Twist change{};
    add_scaled(change, row_.response, impulse_);
    change_velocities(body, base, change);
}

[[gnu::flatten]] void Tether::solveConstraintObsolete(btSolverBody& body, btSolverBody& base, btScalar dt) {
    const double before = std::exchange(impulse_, 0);
    const double momentum = dot(row_.direction, velocities(body, base)) * row_.mass - before;
    if (const Elastic& elastic = setup().elastic; elastic.stiffness > 0) {
        // Implicit Euler: the force is that of the length and the speed at the end of the step.
        const double pull = double{elastic.stiffness} * (elastic.length - setup().position) * dt;
        const double drag = (elastic.damping + double{elastic.stiffness} * dt) * dt / row_.mass;
        impulse_ = (pull - drag * momentum) / (1 + drag);
    }
    impulse_ += stopping_impulse(momentum + impulse_, row_.mass, dt);
    Twist change{};
    add_scaled(change, row_.response, impulse_ - before);
    change_velocities(body, base, change);
}

PointMotor::PointMotor(btRigidBody& body, btRigidBody& ground, vec3 point)
    : IteratedConstraint(body, ground), point_(point) {}

void PointMotor::prepare(float /*dt*/) {
    arm_ = from_bt(m_rbA.getWorldTransform().getBasis() * to_bt(point_));
    inverse_inertia_ = inverse_inertia(m_rbA);
    inertia_ = glm::inverse(inverse_inertia_);
    const dmat3 arm_cross{0, arm_.z, -arm_.y, -arm_.z, 0, arm_.x, arm_.y, -arm_.x, 0};
    point_mass_ = safe_inverse(dmat3{m_rbA.getInvMass()} - arm_cross * inverse_inertia_ * arm_cross);
    linear_impulse_ = dvec3{0};
    angular_impulse_ = dvec3{0};
}

void PointMotor::solveConstraintObsolete(btSolverBody& body, btSolverBody& /*ground*/, btScalar dt) {
    const dvec3 spin_error = dvec3{command_.spin} - angular_velocity(body);
    const dvec3 turn = accumulate(angular_impulse_, inertia_ * spin_error, command_.max_torque * dt);
    change_velocity(body, dvec3{0}, inverse_inertia_ * turn);

    const dvec3 error =
        dvec3{command_.velocity} - linear_velocity(body) - glm::cross(angular_velocity(body), arm_);
    const dvec3 push = accumulate(linear_impulse_, point_mass_ * error, command_.max_force * dt);
    change_velocity(body, push * double{m_rbA.getInvMass()}, inverse_inertia_ * glm::cross(arm_, push));
}

}  // namespace fulcrum::bullet
