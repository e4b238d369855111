#include <fulcrum/physics/bullet/convert.hpp>
#include <fulcrum/physics/bullet/tether_constraint.hpp>

#include <utility>

namespace fulcrum::bullet {

using glm::dvec3;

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
    change_velocities(body, base, row_.response_to(impulse_));
}

[[gnu::flatten]] void Tether::solveConstraintObsolete(btSolverBody& body, btSolverBody& base, btScalar dt) {
    const double before = std::exchange(impulse_, 0);
    const double momentum = row_.speed_of(velocities(body, base)) * row_.mass - before;
    if (const Elastic& elastic = setup().elastic; elastic.stiffness > 0) {
        // Implicit Euler: the force is that of the length and the speed at the end of the step.
        const double pull = double{elastic.stiffness} * (elastic.length - setup().position) * dt;
        const double drag = (elastic.damping + double{elastic.stiffness} * dt) * dt / row_.mass;
        impulse_ = (pull - drag * momentum) / (1 + drag);
    }
    impulse_ += stopping_impulse(momentum + impulse_, row_.mass, dt);
    change_velocities(body, base, row_.response_to(impulse_ - before));
}

}  // namespace fulcrum::bullet
