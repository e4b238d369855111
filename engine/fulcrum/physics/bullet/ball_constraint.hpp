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
        Lanes axis{};      ///< The angle's rate is the relative spin along this.
        Lanes response{};  ///< Of the relative spin, to a unit impulse about the axis.
        float mass = 0;
        float room_below = 0;  ///< Divided by the step. Negative when past the limit.
        float room_above = 0;
        float impulse = 0;
        float push = 0;
    };

    /// One of the two bodies.
    struct End {
        Lanes arm{};
        float inverse_mass = 0;
        LaneMatrix inverse_inertia;

        End() = default;
        End(const btRigidBody& body, vec3 to_anchor);

        void apply(Lanes linear, Lanes angular, btVector3& velocity, btVector3& spin) const;
    };

    void prepare(float dt) override;
    void prepare_stops(quat base_frame, quat body_frame, float dt);

    BallCommand command_;
    End body_;
    End base_;
    LaneMatrix point_mass_;
    LaneMatrix turn_by_closing_;  ///< The relative spin that comes with a change in the anchors' velocity.
    LaneMatrix push_by_turning_;  ///< Its transpose: the impulse that keeps them together in a turn.
    LaneMatrix spin_response_;
    LaneMatrix spin_mass_;
    std::array<Stops, 3> stops_;
    Lanes drift_{};    ///< What the arms' turning adds to the anchors' relative velocity over the step.
    Lanes mending_{};  ///< The push that closes the gap.
    Lanes point_impulse_{};
    Lanes motor_impulse_{};
};

}  // namespace fulcrum::bullet
