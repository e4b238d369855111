#include <fulcrum/physics/bullet/constraints.hpp>
#include <fulcrum/physics/bullet/solver.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum::bullet {
namespace {

/// Light levers meet heavy loads, so a group with joints gets this many times the iterations.
constexpr int care_for_joints = 4;

template <typename Constraint>
struct Joined {
    Constraint* constraint;
    int body;  ///< In the solver's pool.
    int base;
};

/// Tells when more iterations would change nothing that matters.
class Progress {
public:
    using Field = btVector3 btSolverBody::*;

    Progress(Field linear, Field angular, int iterations)
        : linear_(linear), angular_(angular), iterations_(iterations) {}

    /// Call before each iteration. It goes on while those that are left, at the pace of the last few, would
    /// change some body's velocity or spin by more than the tolerance.
    bool goes_on(int iteration, const btAlignedObjectArray<btSolverBody>& bodies) {
        constexpr int between_checks = 4;
        constexpr float tolerance = 1e-3F;  // In metres and radians a second.
        const int left = iterations_ - iteration;
        if (left <= 0 || iteration % between_checks != 0) {
            return left > 0;
        }
        return has_changed(bodies, tolerance * between_checks / static_cast<float>(left));
    }

private:
    struct Seen {
        Lanes linear{};
        Lanes angular{};
    };

    bool has_changed(const btAlignedObjectArray<btSolverBody>& bodies, float hair) {
        bool stalled = !last_.empty();
        last_.resize(bodies.size());
        for (int index = 0; index < bodies.size(); ++index) {
            const Seen now{to_lanes(bodies[index].*linear_), to_lanes(bodies[index].*angular_)};
            const Seen before = std::exchange(last_[index], now);
            const Lanes linear = now.linear - before.linear;
            const Lanes angular = now.angular - before.angular;
            stalled = stalled && sum_of(linear * linear + angular * angular) < hair * hair;
        }
        return !stalled;
    }

    Field linear_;
    Field angular_;
    int iterations_;
    std::vector<Seen> last_;
};

/// One row of a contact. Bullet has vector code for this, but not in its builds for Linux.
[[gnu::flatten]] btScalar solve_row(btSolverBody& a, btSolverBody& b, const btSolverConstraint& row) {
    const PackedTwist direction{to_lanes(row.m_contactNormal1), to_lanes(row.m_relpos1CrossNormal),
                                to_lanes(row.m_contactNormal2), to_lanes(row.m_relpos2CrossNormal)};
    const PackedTwist gained{to_lanes(a.m_deltaLinearVelocity), to_lanes(a.m_deltaAngularVelocity),
                             to_lanes(b.m_deltaLinearVelocity), to_lanes(b.m_deltaAngularVelocity)};
    const PackedTwist response{
        direction.body_linear * to_lanes(a.m_invMass), to_lanes(row.m_angularComponentA),
        direction.base_linear * to_lanes(b.m_invMass), to_lanes(row.m_angularComponentB)};
    const float had = row.m_appliedImpulse;
    const float wanted = row.m_rhs - had * row.m_cfm - dot(direction, gained) * row.m_jacDiagABInv;
    const float total = std::min(std::max(had + wanted, row.m_lowerLimit), row.m_upperLimit);
    row.m_appliedImpulse = total;
    change_velocities(a, b, response * (total - had));
    return total - had;
}

}  // namespace

btScalar Solver::solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int body_count,
                                                   btPersistentManifold** manifolds, int manifold_count,
                                                   btTypedConstraint** constraints, int constraint_count,
                                                   const btContactSolverInfo& info, btIDebugDraw* drawer) {
    // Here, because Bullet puts its own back as it sets its first group up.
    setConstraintRowSolverGeneric(solve_row);
    setConstraintRowSolverLowerLimit(solve_row);

    std::vector<Joined<btTypedConstraint>> joints_and_motors;
    std::vector<Joined<Joint>> joints;
    for (btTypedConstraint* constraint : std::span{constraints, static_cast<std::size_t>(constraint_count)}) {
        const int body = getOrInitSolverBody(constraint->getRigidBodyA(), info.m_timeStep);
        const int base = getOrInitSolverBody(constraint->getRigidBodyB(), info.m_timeStep);
        joints_and_motors.push_back({constraint, body, base});
        if (auto* joint = dynamic_cast<Joint*>(constraint)) {
            joints.push_back({joint, body, base});
        }
    }
    if (joints.empty()) {
        return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyIterations(
            bodies, body_count, manifolds, manifold_count, constraints, constraint_count, info, drawer);
    }

    btAlignedObjectArray<btSolverBody>& pool = m_tmpSolverBodyPool;
    btContactSolverInfo settings = info;
    settings.m_numIterations = 1;
    Progress mending{&btSolverBody::m_pushVelocity, &btSolverBody::m_turnVelocity, info.m_numIterations};
    for (int iteration = 0; mending.goes_on(iteration, pool); ++iteration) {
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
    Progress solving{&btSolverBody::m_deltaLinearVelocity, &btSolverBody::m_deltaAngularVelocity,
                     settings.m_numIterations};
    for (int iteration = 0; solving.goes_on(iteration, pool); ++iteration) {
        for (const auto& [constraint, body, base] : joints_and_motors) {
            constraint->solveConstraintObsolete(pool[body], pool[base], info.m_timeStep);
        }
        solveSingleIteration(iteration, bodies, body_count, manifolds, manifold_count, nullptr, 0, settings,
                             drawer);
    }
    return 0;
}

}  // namespace fulcrum::bullet
