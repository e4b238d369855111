#pragma once

#include <fulcrum/physics/bullet/constraints.hpp>

namespace fulcrum::bullet {

/// A ball joint with its motor and limits. Turning is worked out as it will be once the anchors move
/// together, so one iteration solves a lone joint whose motor is within its cap.
class BallJoint final : public Joint {
public:
    using Joint::Joint;

    void turn(const BallCommand& command) { command_ = command; }
    /// A foot that clips a stair must not halt a whole figure that is running.
    bool shares_stops() const override { return command_.spin == vec3{0}; }

    void warm_start(btSolverBody& body, btSolverBody& base) override;
    void mend(btSolverBody& body, btSolverBody& base) override;
    void solveConstraintObsolete(btSolverBody& body, btSolverBody& base, btScalar dt) override;
    JointLoad impulse() const override;

private:
    /// The two limits of one angle.
    struct Stops {
        vec3 axis{0};      ///< The angle's rate is the relative spin along this.
        vec3 response{0};  ///< Of the relative spin, to a unit impulse about the axis.
        float mass = 0;
        float room_below = 0;  ///< Divided by the step. Negative when past the limit.
        float room_above = 0;
        float impulse = 0;
        float push = 0;
    };

    /// One of the two bodies.
    struct End {
        vec3 arm{0};
        float inverse_mass = 0;
        mat3 inverse_inertia{0};

        void apply(vec3 linear, vec3 angular, btVector3& velocity, btVector3& spin) const;
    };

    void prepare(float dt) override;
    void prepare_stops(quat base_frame, quat body_frame, float dt);

    BallCommand command_;
    End body_;
    End base_;
    mat3 point_mass_{0};
    mat3 turn_by_closing_{0};  ///< The relative spin that comes with a change in the anchors' velocity.
    mat3 spin_response_{0};
    mat3 spin_mass_{0};
    std::array<Stops, 3> stops_;
    vec3 drift_{0};    ///< What the arms' turning adds to the anchors' relative velocity over the step.
    vec3 mending_{0};  ///< The push that closes the gap.
    vec3 point_impulse_{0};
    vec3 motor_impulse_{0};
};

}  // namespace fulcrum::bullet
