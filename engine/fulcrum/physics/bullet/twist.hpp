#pragma once

#include <fulcrum/physics/bullet/lanes.hpp>

#include <array>

namespace fulcrum::bullet {

/// The body's linear and angular part, then the base's. Setting a joint up takes doubles, where a small body
/// is far from its pivot.
using Twist = std::array<glm::dvec3, 4>;

inline double dot(const Twist& a, const Twist& b) {
    return glm::dot(a[0], b[0]) + glm::dot(a[1], b[1]) + glm::dot(a[2], b[2]) + glm::dot(a[3], b[3]);
}

inline void add_scaled(Twist& sum, const Twist& term, double scale) {
    sum = {sum[0] + term[0] * scale, sum[1] + term[1] * scale, sum[2] + term[2] * scale,
           sum[3] + term[3] * scale};
}

/// A twist as the iterations take it.
struct PackedTwist {
    Lanes body_linear{};
    Lanes body_angular{};
    Lanes base_linear{};
    Lanes base_angular{};

    PackedTwist operator*(float scale) const {
        return {body_linear * scale, body_angular * scale, base_linear * scale, base_angular * scale};
    }

    void operator+=(const PackedTwist& term) {
        body_linear += term.body_linear;
        body_angular += term.body_angular;
        base_linear += term.base_linear;
        base_angular += term.base_angular;
    }
};

inline PackedTwist packed(const Twist& twist) {
    return {to_lanes(vec3{twist[0]}), to_lanes(vec3{twist[1]}), to_lanes(vec3{twist[2]}),
            to_lanes(vec3{twist[3]})};
}

inline float dot(const PackedTwist& a, const PackedTwist& b) {
    return sum_of((a.body_linear * b.body_linear + a.body_angular * b.body_angular) +
                  (a.base_linear * b.base_linear + a.base_angular * b.base_angular));
}

inline PackedTwist velocities(const btSolverBody& body, const btSolverBody& base) {
    return {velocity_of(body), spin_of(body), velocity_of(base), spin_of(base)};
}

inline void change_velocity(btSolverBody& body, Lanes linear, Lanes angular) {
    if (body.m_originalBody == nullptr) {
        return;  // It stands for all that is fixed.
    }
    add_to(body.m_deltaLinearVelocity, linear);
    add_to(body.m_deltaAngularVelocity, angular);
}

inline void change_velocities(btSolverBody& body, btSolverBody& base, const PackedTwist& change) {
    change_velocity(body, change.body_linear, change.body_angular);
    change_velocity(base, change.base_linear, change.base_angular);
}

}  // namespace fulcrum::bullet
