#pragma once

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

namespace fulcrum::bullet {

/// Bullet's solver, with what our joints need of it: a warm start, more iterations, and a part in the pushes
/// that mend positions without adding speed.
class Solver final : public btSequentialImpulseConstraintSolver {
    btScalar solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int body_count,
                                               btPersistentManifold** manifolds, int manifold_count,
                                               btTypedConstraint** constraints, int constraint_count,
                                               const btContactSolverInfo& info,
                                               btIDebugDraw* drawer) override;
};

}  // namespace fulcrum::bullet
