#include <fulcrum/physics/ball_joint.hpp>
#include <fulcrum/physics/bullet/ball_constraint.hpp>
#include <fulcrum/physics/bullet/convert.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum::bullet {
namespace {

mat3 crossing(vec3 v) {
    return {0, v.z, -v.y, -v.z, 0, v.x, v.y, -v.x, 0};
}

Lanes no_longer_than(Lanes v, float limit) {
    const float squared = sum_of(v * v);
    return squared > limit * limit ? v * (limit / std::sqrt(squared)) : v;
}

/// The impulse that keeps a rate between two others, given the impulse that it has had already.
float kept_between(float rate, float least, float most, float mass, float had) {
    const float unaided = rate * mass - had;
    return std::min(std::max(unaided, least * mass), most * mass) - unaided;
}

}  // namespace

BallJoint::End::End(const btRigidBody& body, vec3 to_anchor)
    : arm(to_lanes(to_anchor)), inverse_mass(body.getInvMass()),
      inverse_inertia(from_bt(body.getInvInertiaTensorWorld())) {}

void BallJoint::End::apply(Lanes linear, Lanes angular, btVector3& velocity, btVector3& spin) const {
    add_to(velocity, linear * inverse_mass);
    add_to(spin, inverse_inertia * (cross(arm, linear) + angular));
}

[[gnu::flatten]] void BallJoint::prepare(float dt) {
    const Pose body = from_bt(m_rbA.getWorldTransform());
    const Pose base = from_bt(m_rbB.getWorldTransform());
    const Pose on_body = body * setup().in_body;
    const Pose on_base = base * setup().in_base;
    const vec3 body_arm = on_body.position - body.position;
    const vec3 base_arm = on_base.position - base.position;
    body_ = {m_rbA, body_arm};
    base_ = {m_rbB, base_arm};

    glm::dmat3 point_response{0};
    glm::dmat3 coupling{0};
    glm::dmat3 spin_response{0};
    for (const auto& [end, to_anchor] : {std::pair{&m_rbA, body_arm}, std::pair{&m_rbB, base_arm}}) {
        const glm::dmat3 arm{crossing(to_anchor)};
        const glm::dmat3 turning = inverse_inertia(*end) * arm;
        point_response += glm::dmat3{end->getInvMass()} - arm * turning;
        coupling += turning;
        spin_response += inverse_inertia(*end);
    }
    const glm::dmat3 point_mass = safe_inverse(point_response);
    spin_response -= coupling * point_mass * glm::transpose(coupling);
    point_mass_ = LaneMatrix{point_mass};
    turn_by_closing_ = LaneMatrix{coupling * point_mass};
    push_by_turning_ = LaneMatrix{glm::transpose(coupling * point_mass)};
    spin_response_ = LaneMatrix{spin_response};
    spin_mass_ = LaneMatrix{safe_inverse(spin_response)};

    drift_ = to_lanes(vec3{bend(body_arm, from_bt(m_rbA.getAngularVelocity()), dt) -
                           bend(base_arm, from_bt(m_rbB.getAngularVelocity()), dt)});
    const vec3 gap = on_body.position - on_base.position;
    mending_ =
        to_lanes(direction_or(gap, vec3{0})) * static_cast<float>(correcting_speed(glm::length(gap), dt));
    prepare_stops(on_base.rotation, on_body.rotation, dt);
}

void BallJoint::prepare_stops(quat base_frame, quat body_frame, float dt) {
    const vec3 angles = ball_angles(glm::conjugate(base_frame) * body_frame);
    const mat3 axes = glm::mat3_cast(base_frame) * ball_rates(angles);
    for (int index = 0; index < 3; ++index) {
        Stops& stops = stops_[index];
        stops.axis = to_lanes(axes[index]);
        stops.response = spin_response_ * stops.axis;
        stops.mass = 1 / sum_of(stops.axis * stops.response);
        stops.room_below = (angles[index] - setup().ball.low[index]) / dt;
        stops.room_above = (setup().ball.high[index] - angles[index]) / dt;
        stops.push = 0;
    }
}

void BallJoint::warm_start(btSolverBody& body, btSolverBody& base) {
    constexpr auto share = static_cast<float>(warm_share);
    point_impulse_ *= share;
    motor_impulse_ = no_longer_than(motor_impulse_ * share, command_.max_torque * step());
    Lanes turn = motor_impulse_;
    for (Stops& stops : stops_) {
        stops.impulse *= share;
        turn += stops.axis * stops.impulse;
    }
    body_.apply(point_impulse_, turn, body.m_deltaLinearVelocity, body.m_deltaAngularVelocity);
    base_.apply(-point_impulse_, -turn, base.m_deltaLinearVelocity, base.m_deltaAngularVelocity);
}

[[gnu::flatten]] void BallJoint::mend(btSolverBody& body, btSolverBody& base) {
    constexpr auto share = static_cast<float>(correction);
    const Lanes body_turn = to_lanes(body.m_turnVelocity);
    const Lanes base_turn = to_lanes(base.m_turnVelocity);
    const Lanes closing = mending_ - to_lanes(body.m_pushVelocity) + to_lanes(base.m_pushVelocity) -
                          cross(body_turn, body_.arm) + cross(base_turn, base_.arm);
    Lanes spin = body_turn - base_turn + turn_by_closing_ * closing;
    Lanes turn{};
    for (Stops& stops : stops_) {
        const float total = kept_between(sum_of(spin * stops.axis), -share * stops.room_below,
                                         share * stops.room_above, stops.mass, stops.push);
        if (const float change = total - std::exchange(stops.push, total); change != 0) {
            spin += stops.response * change;
            turn += stops.axis * change;
        }
    }
    const Lanes push = point_mass_ * closing - push_by_turning_ * turn;
    body_.apply(push, turn, body.m_pushVelocity, body.m_turnVelocity);
    base_.apply(-push, -turn, base.m_pushVelocity, base.m_turnVelocity);
}

[[gnu::flatten]] void BallJoint::solveConstraintObsolete(btSolverBody& body, btSolverBody& base,
                                                         btScalar dt) {
    const Lanes body_spin = spin_of(body);
    const Lanes base_spin = spin_of(base);
    const Lanes closing = velocity_of(base) + cross(base_spin, base_.arm) - velocity_of(body) -
                          cross(body_spin, body_.arm) - drift_;
    Lanes spin = body_spin - base_spin + turn_by_closing_ * closing;

    const Lanes motor = no_longer_than(motor_impulse_ + spin_mass_ * (to_lanes(command_.spin) - spin),
                                       command_.max_torque * dt);
    Lanes turn = motor - std::exchange(motor_impulse_, motor);
    spin += spin_response_ * turn;
    // A limit that has been passed is left to the pushes, which add no speed.
    for (Stops& stops : stops_) {
        const float total = kept_between(sum_of(spin * stops.axis), -std::max(stops.room_below, 0.0F),
                                         std::max(stops.room_above, 0.0F), stops.mass, stops.impulse);
        if (const float change = total - std::exchange(stops.impulse, total); change != 0) {
            spin += stops.response * change;
            turn += stops.axis * change;
        }
    }

    const Lanes push = point_mass_ * closing - push_by_turning_ * turn;
    point_impulse_ += push;
    body_.apply(push, turn, body.m_deltaLinearVelocity, body.m_deltaAngularVelocity);
    base_.apply(-push, -turn, base.m_deltaLinearVelocity, base.m_deltaAngularVelocity);
}

JointLoad BallJoint::impulse() const {
    Lanes turn = motor_impulse_ + cross(body_.arm, point_impulse_);
    for (const Stops& stops : stops_) {
        turn += stops.axis * stops.impulse;
    }
    return {from_lanes(point_impulse_), from_lanes(turn)};
}

}  // namespace fulcrum::bullet
