#include <fulcrum/physics/bullet/constraints.hpp>
#include <fulcrum/physics/bullet/convert.hpp>
#include <fulcrum/physics/bullet/solver.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum::bullet {
namespace {

/// Light levers meet heavy loads, so a group with joints gets this many times the iterations.
constexpr int care_for_joints = 4;

struct Joined {
    Joint* joint;
    int body;  ///< In the solver's pool.
    int base;
};

/// Tells when more iterations would change nothing that matters.
class Progress {
public:
    /// Whether no body's velocity or spin has changed by more than a hair since the last call.
    bool has_stalled(const btAlignedObjectArray<btSolverBody>& bodies) {
        constexpr float hair = 2e-6F;
        bool stalled = !last_.empty();
        last_.resize(bodies.size());
        for (int index = 0; index < bodies.size(); ++index) {
            const Velocity now{from_bt(bodies[index].m_deltaLinearVelocity),
                               from_bt(bodies[index].m_deltaAngularVelocity)};
            const Velocity before = std::exchange(last_[index], now);
            stalled = stalled && length_squared(now.linear - before.linear) +
                                         length_squared(now.angular - before.angular) <
                                     hair * hair;
        }
        return stalled;
    }

private:
    std::vector<Velocity> last_;
};

}  // namespace

btScalar Solver::solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int body_count,
                                                   btPersistentManifold** manifolds, int manifold_count,
                                                   btTypedConstraint** constraints, int constraint_count,
                                                   const btContactSolverInfo& info, btIDebugDraw* drawer) {
    std::vector<Joined> joints;
    for (btTypedConstraint* constraint : std::span{constraints, static_cast<std::size_t>(constraint_count)}) {
        if (auto* joint = dynamic_cast<Joint*>(constraint)) {
            joints.push_back({joint, getOrInitSolverBody(joint->getRigidBodyA(), info.m_timeStep),
                              getOrInitSolverBody(joint->getRigidBodyB(), info.m_timeStep)});
        }
    }
    if (joints.empty()) {
        return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyIterations(
            bodies, body_count, manifolds, manifold_count, constraints, constraint_count, info, drawer);
    }

    btAlignedObjectArray<btSolverBody>& pool = m_tmpSolverBodyPool;
    btContactSolverInfo settings = info;
    settings.m_numIterations = 1;
    for (int iteration = 0; iteration < info.m_numIterations; ++iteration) {
        solveGroupCacheFriendlySplitImpulseIterations(bodies, body_count, manifolds, manifold_count,
                                                      constraints, constraint_count, settings, drawer);
        for (const auto& [joint, body, base] : joints) {
            joint->mend(pool[body], pool[base]);
        }
    }

    std::vector<int> ends;
    for (const auto& [joint, body, base] : joints) {
        joint->warm_start(pool[body], pool[base]);
        ends.insert(ends.end(), {body, base});
    }
    // Bullet applies only a share of the turn that a push asks for, which would pull a body off its joint.
    std::ranges::sort(ends);
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    for (const int end : ends) {
        pool[end].m_turnVelocity /= info.m_splitImpulseTurnErp;
    }

    // A joint that is alone is solved exactly at once.
    const bool alone = constraint_count == 1 && manifold_count == 0;
    settings.m_numIterations = alone ? 1 : care_for_joints * info.m_numIterations;
    constexpr int between_checks = 4;
    Progress progress;
    for (int iteration = 0; iteration < settings.m_numIterations; ++iteration) {
        if (iteration % between_checks == 0 && progress.has_stalled(pool)) {
            break;
        }
        solveSingleIteration(iteration, bodies, body_count, manifolds, manifold_count, constraints,
                             constraint_count, settings, drawer);
    }
    return 0;
}

}  // namespace fulcrum::bullet
