#pragma once

#include <fulcrum/physics/bullet/constraints.hpp>

namespace fulcrum::bullet {

/// Seeks a velocity for a point and a spin for the body, with each impulse capped as one vector.
class PointMotor final : public IteratedConstraint {
public:
    /// `point` is in the frame of Bullet's body.
    PointMotor(btRigidBody& body, btRigidBody& ground, vec3 point);

    void drive(const MotorCommand& command) { command_ = command; }
    vec3 impulse() const { return vec3{linear_impulse_}; }

    void solveConstraintObsolete(btSolverBody& body, btSolverBody& ground, btScalar dt) override;

private:
    void prepare(float dt) override;

    vec3 point_;
    MotorCommand command_;
    glm::dvec3 arm_{0};
    glm::dmat3 inverse_inertia_{0};
    glm::dmat3 inertia_{0};
    glm::dmat3 point_mass_{0};
    glm::dvec3 linear_impulse_{0};
    glm::dvec3 angular_impulse_{0};
};

}  // namespace fulcrum::bullet
