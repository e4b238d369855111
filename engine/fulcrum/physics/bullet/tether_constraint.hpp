#pragma once

#include <fulcrum/physics/bullet/constraints.hpp>

namespace fulcrum::bullet {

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

}  // namespace fulcrum::bullet
