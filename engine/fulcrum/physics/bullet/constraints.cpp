#include <fulcrum/physics/bullet/constraints.hpp>
#include <fulcrum/physics/bullet/convert.hpp>

#include <BulletDynamics/ConstraintSolver/btSolverBody.h>

#include <algorithm>

namespace fulcrum::bullet {
namespace {

using glm::dmat3;
using glm::dvec3;
using Twist = std::array<dvec3, 4>;

/// The share of a joint's error that one step removes, and the fastest that it does so.
constexpr double correction = 0.5;
constexpr double fastest_correction = 10;

double correcting_speed(double error, double dt) {
    return std::clamp(-correction * error / dt, -fastest_correction, fastest_correction);
}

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

dmat3 inverse_inertia(const btRigidBody& body) {
    return dmat3{from_bt(body.getInvInertiaTensorWorld())};
}

/// For a point so far from a small body that, but for rounding, its mass would be that of one axis alone.
dmat3 safe_inverse(const dmat3& inverse_mass) {
    constexpr double least_share = 1e-6;
    const double trace = inverse_mass[0][0] + inverse_mass[1][1] + inverse_mass[2][2];
    return glm::inverse(inverse_mass + dmat3{least_share * trace});
}

double dot(const Twist& a, const Twist& b) {
    return glm::dot(a[0], b[0]) + glm::dot(a[1], b[1]) + glm::dot(a[2], b[2]) + glm::dot(a[3], b[3]);
}

void add_scaled(Twist& sum, const Twist& term, double scale) {
    for (std::size_t i = 0; i < sum.size(); ++i) {
        sum[i] += term[i] * scale;
    }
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

IteratedConstraint::IteratedConstraint(btRigidBody& body, btRigidBody& base)
    : btTypedConstraint(MAX_CONSTRAINT_TYPE, body, base) {}

void IteratedConstraint::getInfo1(btConstraintInfo1* info) {
    *info = {};
    prepare(dt_);
}

AxisJoint::AxisJoint(btRigidBody& body, btRigidBody& base, const JointSetup& setup)
    : IteratedConstraint(body, base), setup_(setup) {}

void AxisJoint::drive(const JointCommand& command, float position) {
    command_ = command;
    setup_.position = position;
}

void AxisJoint::prepare(float dt) {
    const Pose body = from_bt(m_rbA.getWorldTransform());
    const Pose base = from_bt(m_rbB.getWorldTransform());
    const Pose on_body = body * setup_.in_body;
    const Pose on_base = base * setup_.in_base;
    const dmat3 axes{glm::mat3_cast(on_base.rotation)};
    const bool hinge = setup_.type == JointType::hinge;

    const dvec3 body_arm{on_body.position - body.position};
    const dvec3 base_arm{on_body.position - base.position};
    const dvec3 offset{on_body.position - on_base.position};
    const dvec3 twist = hinge ? glm::cross(axes[2], dvec3{on_body.rotation * z_axis})
                              : dvec3{rotation_vector(on_body.rotation * glm::conjugate(on_base.rotation))};
    const auto along = [&](dvec3 axis) {
        return Row{.direction = {axis, glm::cross(body_arm, axis), -axis, -glm::cross(base_arm, axis)},
                   .speed = correcting_speed(glm::dot(offset, axis), dt)};
    };
    const auto about = [&](dvec3 axis) {
        return Row{.direction = {dvec3{0}, axis, dvec3{0}, -axis},
                   .speed = correcting_speed(glm::dot(twist, axis), dt)};
    };
    rows_ = {about(axes[0]),
             about(axes[1]),
             along(axes[0]),
             along(axes[1]),
             hinge ? along(axes[2]) : about(axes[2]),
             hinge ? about(axes[2]) : along(axes[2])};
    rows_.back().speed = 0;
    decouple_rows();
    motor_impulse_ = 0;
    limit_impulse_ = 0;
}

/// Gram-Schmidt, with the inverse mass as the inner product.
void AxisJoint::decouple_rows() {
    const dmat3 body_inertia = inverse_inertia(m_rbA);
    const dmat3 base_inertia = inverse_inertia(m_rbB);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        Row& row = rows_[i];
        for (const Row& earlier : std::span{rows_}.first(i)) {
            const double shared = dot(row.direction, earlier.response) * earlier.mass;
            add_scaled(row.direction, earlier.direction, -shared);
            row.speed -= shared * earlier.speed;
        }
        row.response = {row.direction[0] * double{m_rbA.getInvMass()}, body_inertia * row.direction[1],
                        row.direction[2] * double{m_rbB.getInvMass()}, base_inertia * row.direction[3]};
        const double inverse_mass = dot(row.direction, row.response);
        row.mass = inverse_mass > 0 ? 1 / inverse_mass : 0;
    }
}

void AxisJoint::solveConstraintObsolete(btSolverBody& body, btSolverBody& base, btScalar dt) {
    const Twist velocity{linear_velocity(body), angular_velocity(body), linear_velocity(base),
                         angular_velocity(base)};
    Twist change{};
    for (const Row& row : std::span{rows_}.first(locked_rows)) {
        add_scaled(change, row.response, (row.speed - dot(row.direction, velocity)) * row.mass);
    }

    // From the speed that the joint would have with neither, first the motor acts, and then the stops.
    const Row& free = rows_.back();
    const double before = motor_impulse_ + limit_impulse_;
    const double momentum = (dot(free.direction, velocity) - free.speed) * free.mass - before;
    const double cap = double{command_.max_effort} * dt;
    motor_impulse_ = std::clamp(command_.speed * free.mass - momentum, -cap, cap);
    if (setup_.limits) {
        const double driven = momentum + motor_impulse_;
        const double least = -closing_speed(setup_.position - setup_.limits->low, dt) * free.mass;
        const double most = closing_speed(setup_.limits->high - setup_.position, dt) * free.mass;
        limit_impulse_ = std::min(std::max(driven, least), most) - driven;
    }
    add_scaled(change, free.response, motor_impulse_ + limit_impulse_ - before);
    change_velocity(body, change[0], change[1]);
    change_velocity(base, change[2], change[3]);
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
