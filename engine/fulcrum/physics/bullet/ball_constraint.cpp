#include <fulcrum/physics/ball_joint.hpp>
#include <fulcrum/physics/bullet/ball_constraint.hpp>
#include <fulcrum/physics/bullet/convert.hpp>

#include <BulletDynamics/ConstraintSolver/btSolverBody.h>

#include <algorithm>
#include <utility>

namespace fulcrum::bullet {
namespace {

mat3 crossing(vec3 v) {
    return {0, v.z, -v.y, -v.z, 0, v.x, v.y, -v.x, 0};
}

vec3 velocity_of(const btSolverBody& body) {
    return from_bt(body.m_linearVelocity + body.m_deltaLinearVelocity + body.m_externalForceImpulse);
}

vec3 spin_of(const btSolverBody& body) {
    return from_bt(body.m_angularVelocity + body.m_deltaAngularVelocity + body.m_externalTorqueImpulse);
}

/// The impulse that keeps a rate between two others, given the impulse that it has had already.
float kept_between(float rate, float least, float most, float mass, float had) {
    const float unaided = rate * mass - had;
    return std::min(std::max(unaided, least * mass), most * mass) - unaided;
}

}  // namespace

void BallJoint::End::apply(vec3 linear, vec3 angular, btVector3& velocity, btVector3& spin) const {
    velocity += to_bt(linear * inverse_mass);
    spin += to_bt(inverse_inertia * (glm::cross(arm, linear) + angular));
}

void BallJoint::prepare(float dt) {
    const Pose body = from_bt(m_rbA.getWorldTransform());
    const Pose base = from_bt(m_rbB.getWorldTransform());
    const Pose on_body = body * setup().in_body;
    const Pose on_base = base * setup().in_base;
    body_ = {on_body.position - body.position, m_rbA.getInvMass(), from_bt(m_rbA.getInvInertiaTensorWorld())};
    base_ = {on_base.position - base.position, m_rbB.getInvMass(), from_bt(m_rbB.getInvInertiaTensorWorld())};

    glm::dmat3 point_response{0};
    glm::dmat3 coupling{0};
    glm::dmat3 spin_response{0};
    for (const End& end : {body_, base_}) {
        const glm::dmat3 arm{crossing(end.arm)};
        const glm::dmat3 turning = glm::dmat3{end.inverse_inertia} * arm;
        point_response += glm::dmat3{end.inverse_mass} - arm * turning;
        coupling += turning;
        spin_response += glm::dmat3{end.inverse_inertia};
    }
    const glm::dmat3 point_mass = safe_inverse(point_response);
    spin_response -= coupling * point_mass * glm::transpose(coupling);
    point_mass_ = point_mass;
    turn_by_closing_ = coupling * point_mass;
    spin_response_ = spin_response;
    spin_mass_ = safe_inverse(spin_response);

    drift_ = bend(body_.arm, from_bt(m_rbA.getAngularVelocity()), dt) -
             bend(base_.arm, from_bt(m_rbB.getAngularVelocity()), dt);
    const vec3 gap = on_body.position - on_base.position;
    mending_ = direction_or(gap, vec3{0}) * static_cast<float>(correcting_speed(glm::length(gap), dt));
    prepare_stops(on_base.rotation, on_body.rotation, dt);
}

void BallJoint::prepare_stops(quat base_frame, quat body_frame, float dt) {
    const vec3 angles = ball_angles(glm::conjugate(base_frame) * body_frame);
    const mat3 axes = glm::mat3_cast(base_frame) * ball_rates(angles);
    for (int index = 0; index < 3; ++index) {
        Stops& stops = stops_[index];
        stops.axis = axes[index];
        stops.response = spin_response_ * stops.axis;
        stops.mass = 1 / glm::dot(stops.axis, stops.response);
        stops.room_below = (angles[index] - setup().ball.low[index]) / dt;
        stops.room_above = (setup().ball.high[index] - angles[index]) / dt;
        stops.push = 0;
    }
}

void BallJoint::warm_start(btSolverBody& body, btSolverBody& base) {
    constexpr auto share = static_cast<float>(warm_share);
    point_impulse_ *= share;
    motor_impulse_ = clamp_length(motor_impulse_ * share, command_.max_torque * step());
    vec3 turn = motor_impulse_;
    for (Stops& stops : stops_) {
        stops.impulse *= share;
        turn += stops.axis * stops.impulse;
    }
    body_.apply(point_impulse_, turn, body.m_deltaLinearVelocity, body.m_deltaAngularVelocity);
    base_.apply(-point_impulse_, -turn, base.m_deltaLinearVelocity, base.m_deltaAngularVelocity);
}

[[gnu::flatten]] void BallJoint::mend(btSolverBody& body, btSolverBody& base) {
    constexpr auto share = static_cast<float>(correction);
    const vec3 body_turn = from_bt(body.m_turnVelocity);
    const vec3 base_turn = from_bt(base.m_turnVelocity);
    const vec3 closing = mending_ - from_bt(body.m_pushVelocity - base.m_pushVelocity) -
                         glm::cross(body_turn, body_.arm) + glm::cross(base_turn, base_.arm);
    vec3 spin = body_turn - base_turn + turn_by_closing_ * closing;
    vec3 turn{0};
    for (Stops& stops : stops_) {
        const float total = kept_between(glm::dot(spin, stops.axis), -share * stops.room_below,
                                         share * stops.room_above, stops.mass, stops.push);
        const float change = total - std::exchange(stops.push, total);
        spin += stops.response * change;
        turn += stops.axis * change;
    }
    const vec3 push = point_mass_ * closing - turn * turn_by_closing_;
    body_.apply(push, turn, body.m_pushVelocity, body.m_turnVelocity);
    base_.apply(-push, -turn, base.m_pushVelocity, base.m_turnVelocity);
}

[[gnu::flatten]] void BallJoint::solveConstraintObsolete(btSolverBody& body, btSolverBody& base,
                                                         btScalar dt) {
    const vec3 body_spin = spin_of(body);
    const vec3 base_spin = spin_of(base);
    const vec3 closing = velocity_of(base) + glm::cross(base_spin, base_.arm) - velocity_of(body) -
                         glm::cross(body_spin, body_.arm) - drift_;
    vec3 spin = body_spin - base_spin + turn_by_closing_ * closing;

    const vec3 motor =
        clamp_length(motor_impulse_ + spin_mass_ * (command_.spin - spin), command_.max_torque * dt);
    vec3 turn = motor - std::exchange(motor_impulse_, motor);
    spin += spin_response_ * turn;
    // A limit that has been passed is left to the pushes, which add no speed.
    for (Stops& stops : stops_) {
        const float total = kept_between(glm::dot(spin, stops.axis), -std::max(stops.room_below, 0.0F),
                                         std::max(stops.room_above, 0.0F), stops.mass, stops.impulse);
        if (const float change = total - std::exchange(stops.impulse, total); change != 0) {
            spin += stops.response * change;
            turn += stops.axis * change;
        }
    }

    const vec3 push = point_mass_ * closing - turn * turn_by_closing_;
    point_impulse_ += push;
    body_.apply(push, turn, body.m_deltaLinearVelocity, body.m_deltaAngularVelocity);
    base_.apply(-push, -turn, base.m_deltaLinearVelocity, base.m_deltaAngularVelocity);
}

JointLoad BallJoint::impulse() const {
    vec3 turn = motor_impulse_ + glm::cross(body_.arm, point_impulse_);
    for (const Stops& stops : stops_) {
        turn += stops.axis * stops.impulse;
    }
    return {point_impulse_, turn};
}

}  // namespace fulcrum::bullet
