#pragma once

#include <fulcrum/physics/bullet/constraints.hpp>

namespace fulcrum::bullet {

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

    struct RankedMotor {
        Motor* motor = nullptr;
        double cap = 0;          ///< On its impulse.
        double faster_caps = 0;  ///< Of all the motors that want more speed.
    };

    void prepare(float dt) override;
    Twist locking_impulse() const;
    void decouple_rows();
    void rank_motors(double dt);
    double run_motors(double momentum, double mass);

    std::array<Row, locked_rows + 1> rows_;  ///< The last is the free one.
    std::vector<RankedMotor> slowest_first_;
    Lanes last_body_spin_{};
    Lanes last_base_spin_{};
    Twist last_locking_impulse_{};
    double free_impulse_ = 0;  ///< Of the motors and the limits.
};

}  // namespace fulcrum::bullet
