#pragma once

#include <fulcrum/geometry/math.hpp>

#include <BulletDynamics/ConstraintSolver/btSolverBody.h>

#include <cstring>

namespace fulcrum::bullet {

/// A vec3 in one vector register, with 0 in the spare lane. It is for the solver's iterations, which run up
/// to 150 times a step. Each lane rounds as a float does, so results do not depend on the instruction set.
using Lanes [[gnu::vector_size(4 * sizeof(float))]] = float;

static_assert(sizeof(btVector3) == sizeof(Lanes), "Bullet must be built in single precision");

inline Lanes to_lanes(vec3 v) {
    return Lanes{v.x, v.y, v.z, 0};
}

inline Lanes to_lanes(const btVector3& v) {
    Lanes lanes;
    std::memcpy(&lanes, v.m_floats, sizeof lanes);
    return lanes;
}

inline vec3 from_lanes(Lanes v) {
    return {v[0], v[1], v[2]};
}

inline void add_to(btVector3& sum, Lanes term) {
    const Lanes total = to_lanes(sum) + term;
    std::memcpy(sum.m_floats, &total, sizeof total);
}

inline float sum_of(Lanes v) {
    return v[0] + v[1] + v[2];
}

inline Lanes cross(Lanes a, Lanes b) {
    const auto rolled = [](Lanes v) { return Lanes{v[1], v[2], v[0], v[3]}; };
    return rolled(a * rolled(b) - rolled(a) * b);
}

/// A mat3, by columns.
struct LaneMatrix {
    Lanes x{};
    Lanes y{};
    Lanes z{};

    LaneMatrix() = default;
    explicit LaneMatrix(const mat3& m) : x(to_lanes(m[0])), y(to_lanes(m[1])), z(to_lanes(m[2])) {}

    Lanes operator*(Lanes v) const { return x * v[0] + y * v[1] + z * v[2]; }
};

/// As the solver has them so far.
inline Lanes velocity_of(const btSolverBody& body) {
    return to_lanes(body.m_linearVelocity) + to_lanes(body.m_deltaLinearVelocity) +
           to_lanes(body.m_externalForceImpulse);
}

inline Lanes spin_of(const btSolverBody& body) {
    return to_lanes(body.m_angularVelocity) + to_lanes(body.m_deltaAngularVelocity) +
           to_lanes(body.m_externalTorqueImpulse);
}

}  // namespace fulcrum::bullet
