#include <fulcrum/physics/bullet/convert.hpp>
#include <fulcrum/physics/bullet/point_motor.hpp>

namespace fulcrum::bullet {
namespace {

using glm::dmat3;
using glm::dvec3;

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

[[gnu::flatten]] void PointMotor::solveConstraintObsolete(btSolverBody& body, btSolverBody& /*ground*/,
                                                          btScalar dt) {
    const auto spin = [&] { return dvec3{from_lanes(spin_of(body))}; };
    const dvec3 turn =
        accumulate(angular_impulse_, inertia_ * (dvec3{command_.spin} - spin()), command_.max_torque * dt);
    change_velocity(body, Lanes{}, to_lanes(vec3{inverse_inertia_ * turn}));

    const dvec3 error =
        dvec3{command_.velocity} - dvec3{from_lanes(velocity_of(body))} - glm::cross(spin(), arm_);
    const dvec3 push = accumulate(linear_impulse_, point_mass_ * error, command_.max_force * dt);
    change_velocity(body, to_lanes(vec3{push * double{m_rbA.getInvMass()}}),
                    to_lanes(vec3{inverse_inertia_ * glm::cross(arm_, push)}));
}

}  // namespace fulcrum::bullet
