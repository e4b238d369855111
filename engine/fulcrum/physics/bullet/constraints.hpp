#pragma once

#include <fulcrum/physics/backend.hpp>
#include <fulcrum/physics/bullet/twist.hpp>

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

namespace fulcrum::bullet {

/// The share of a joint's error that one step removes, and the fastest that it does so.
inline constexpr double correction = 0.8;
inline constexpr double fastest_correction = 10;

/// The share of its last impulse that a joint starts from.
inline constexpr double warm_share = 0.95;

/// In the world's frame.
glm::dmat3 inverse_inertia(const btRigidBody& body);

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
    /// One direction of relative motion.
    struct Row {
        Twist direction{};
        Twist response{};  ///< To a unit impulse.
        PackedTwist packed_direction;
        PackedTwist packed_response;
        double mass = 0;
        double speed = 0;    ///< Wanted. In a free row, what the others' corrections add to the joint's.
        double mending = 0;  ///< The push that takes out its error.
        double impulse = 0;  ///< So far in this step, if it is locked.

        double speed_of(const PackedTwist& velocity) const { return dot(packed_direction, velocity); }
        PackedTwist response_to(double push) const { return packed_response * static_cast<float>(push); }
    };

    struct Motor {
        JointCommand command;
        double impulse = 0;
    };

    /// Fills in the response, the mass and the packed twists that go with the row's direction.
    void weigh(Row& row) const;
    /// The impulse with which the limits stop a row that would otherwise have this momentum.
    double stopping_impulse(double momentum, double mass, double dt) const;

    const JointSetup& setup() const { return setup_; }
    std::span<Motor> motors() { return motors_; }

private:
    JointSetup setup_;
    std::vector<Motor> motors_;
};

}  // namespace fulcrum::bullet
