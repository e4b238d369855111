#pragma once

#include <fulcrum/physics/backend.hpp>

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include <array>

namespace fulcrum::bullet {

/// The share of a joint's error that one step removes, and the fastest that it does so.
inline constexpr double correction = 0.8;
inline constexpr double fastest_correction = 10;

/// The share of its last impulse that a joint starts from.
inline constexpr double warm_share = 0.95;

double correcting_speed(double error, double dt);

/// The end of a spinning arm moves on an arc. Over a step, this is what that adds to its velocity along the
/// tangent. A joint that left it out would come apart as it whirled.
glm::dvec3 bend(glm::dvec3 arm, glm::dvec3 spin, double dt);

/// For a point so far from a small body that, but for rounding, its mass would be that of one axis alone.
glm::dmat3 safe_inverse(const glm::dmat3& inverse_mass);

/// A constraint that applies its own impulses in each of the solver's iterations, in place of handing Bullet
/// rows, which it can only cap and solve one at a time.
class IteratedConstraint : public btTypedConstraint {
public:
    IteratedConstraint(btRigidBody& body, btRigidBody& base);

    void set_step(float dt) { dt_ = dt; }
    float step() const { return dt_; }
    /// Whether, when a sweep stops one of its bodies short, the other is stopped too.
    virtual bool shares_stops() const { return true; }

    void getInfo1(btConstraintInfo1* info) final;
    void getInfo2(btConstraintInfo2* /*info*/) final {}
    void setParam(int /*name*/, btScalar /*value*/, int /*axis*/) final {}
    btScalar getParam(int /*name*/, int /*axis*/) const final { return 0; }

private:
    /// Called before the iterations, in each step that the body is awake.
    virtual void prepare(float dt) = 0;

    float dt_ = 0;
};

/// One of World's joints. The setup's frames are in those of Bullet's bodies.
class Joint : public IteratedConstraint {
public:
    Joint(btRigidBody& body, btRigidBody& base, const JointSetup& setup);

    void drive(std::span<const JointCommand> commands, float position, const std::optional<Limits>& limits);
    float motor_impulse(std::size_t motor) const;

    /// Called before the iterations, to apply much of the last step's impulse again.
    virtual void warm_start(btSolverBody& body, btSolverBody& base) = 0;
    /// One iteration on the push and turn velocities, which move the bodies and are then forgotten.
    virtual void mend(btSolverBody& /*body*/, btSolverBody& /*base*/) {}
    /// On the body in the last step, about its centre of mass.
    virtual JointLoad impulse() const = 0;

protected:
    /// The body's linear and angular part, then the base's.
    using Twist = std::array<glm::dvec3, 4>;

    /// One direction of relative motion.
    struct Row {
        Twist direction{};
        Twist response{};  ///< To a unit impulse.
        double mass = 0;
        double speed = 0;    ///< Wanted. In a free row, what the others' corrections add to the joint's.
        double mending = 0;  ///< The push that takes out its error.
        double impulse = 0;  ///< So far in this step, if it is locked.
    };

    struct Motor {
        JointCommand command;
        double impulse = 0;
    };

    /// Fills in the response and the mass that go with the row's direction.
    void weigh(Row& row) const;
    /// The impulse with which the limits stop a row that would otherwise have this momentum.
    double stopping_impulse(double momentum, double mass, double dt) const;

    const JointSetup& setup() const { return setup_; }
    std::span<Motor> motors() { return motors_; }

private:
    JointSetup setup_;
    std::vector<Motor> motors_;
};

/// A hinge, a slider or a weld. Its directions are made independent of each other, so one iteration solves a
/// lone joint exactly, however far the mass is from the pivot. Its limits span any number of turns.
class AxisJoint final : public Joint {
public:
    using Joint::Joint;

    void warm_start(btSolverBody& body, btSolverBody& base) override;
    void mend(btSolverBody& body, btSolverBody& base) override;
    void solveConstraintObsolete(btSolverBody& body, btSolverBody& base, btScalar dt) override;
    JointLoad impulse() const override;

private:
    static constexpr std::size_t locked_rows = 5;

    void prepare(float dt) override;
    Twist locking_impulse() const;
    void decouple_rows();
    double run_motors(double momentum, double mass, double dt);

    std::array<Row, locked_rows + 1> rows_;  ///< The last is the free one.
    std::vector<Motor*> slowest_first_;
    Twist last_velocity_{};
    Twist last_locking_impulse_{};
    double free_impulse_ = 0;  ///< Of the motors and the limits.
};

/// A rope or a spring.
class Tether final : public Joint {
public:
    using Joint::Joint;

    void warm_start(btSolverBody& body, btSolverBody& base) override;
    void solveConstraintObsolete(btSolverBody& body, btSolverBody& base, btScalar dt) override;
    JointLoad impulse() const override;

private:
    void prepare(float dt) override;

    Row row_;
    double impulse_ = 0;
};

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
