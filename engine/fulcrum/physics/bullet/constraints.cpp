#include <fulcrum/physics/bullet/constraints.hpp>
#include <fulcrum/physics/bullet/convert.hpp>

#include <algorithm>

namespace fulcrum::bullet {
namespace {

using glm::dmat3;
using glm::dvec3;

/// The fastest that a joint may close on a stop that is `room` away.
double closing_speed(double room, double dt) {
    return room >= 0 ? room / dt : -correcting_speed(room, dt);
}

}  // namespace

dmat3 inverse_inertia(const btRigidBody& body) {
    return dmat3{from_bt(body.getInvInertiaTensorWorld())};
}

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
    row.packed_direction = packed(row.direction);
    row.packed_response = packed(row.response);
}

double Joint::stopping_impulse(double momentum, double mass, double dt) const {
    if (!setup_.limits) {
        return 0;
    }
    const double least = -closing_speed(setup_.position - setup_.limits->low, dt) * mass;
    const double most = closing_speed(setup_.limits->high - setup_.position, dt) * mass;
    return std::min(std::max(momentum, least), most) - momentum;
}

}  // namespace fulcrum::bullet
