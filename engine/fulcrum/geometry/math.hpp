#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cmath>
#include <limits>

namespace fulcrum {

using glm::mat3;
using glm::mat4;
using glm::quat;
using glm::vec2;
using glm::vec3;
using glm::vec4;

/// A 2D world is the plane z = 0 of a 3D one, so both use the same types.
enum class Space { two_d, three_d };

inline constexpr float pi = 3.14159265358979323846F;
inline constexpr float unlimited = std::numeric_limits<float>::infinity();
inline constexpr vec3 x_axis{1, 0, 0};
inline constexpr vec3 y_axis{0, 1, 0};  ///< Up.
inline constexpr vec3 z_axis{0, 0, 1};
inline constexpr quat no_rotation{1, 0, 0, 0};

constexpr float radians(float degrees) {
    return degrees * (pi / 180);
}

constexpr float degrees(float radians) {
    return radians * (180 / pi);
}

inline float length_squared(vec3 v) {
    return glm::dot(v, v);
}

inline bool all_finite(vec3 v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

inline vec3 horizontal(vec3 v) {
    return {v.x, 0, v.z};
}

/// The unit vector along `v`, or `fallback` where `v` is too short to have a direction.
inline vec3 direction_or(vec3 v, vec3 fallback) {
    const float length = glm::length(v);
    return length > 1e-12F ? v / length : fallback;
}

/// The part of `v` that is at right angles to the unit vector `axis`.
inline vec3 across_axis(vec3 v, vec3 axis) {
    return v - axis * glm::dot(v, axis);
}

inline vec3 clamp_length(vec3 v, float limit) {
    const float length = glm::length(v);
    return length > limit ? v * (limit / length) : v;
}

/// The same direction as `angle`, in radians within [-pi, pi].
float wrap_angle(float angle);

/// A file's `rotation`: degrees about z, then x, then y.
quat rotation_from_degrees(vec3 angles);
vec3 degrees_from_rotation(quat rotation);

/// The axis times the angle in radians, the short way round; and its inverse.
vec3 rotation_vector(quat rotation);
quat rotation_from_vector(vec3 turn);

/// A rigid transform.
struct Pose {
    vec3 position{0};
    quat rotation = no_rotation;

    vec3 to_world(vec3 local) const { return position + rotation * local; }
    vec3 to_local(vec3 world) const { return glm::conjugate(rotation) * (world - position); }

    friend bool operator==(const Pose&, const Pose&) = default;
};

/// `child`, given in the frame of `parent`, in the frame that `parent` is given in.
inline Pose operator*(const Pose& parent, const Pose& child) {
    return {parent.to_world(child.position), parent.rotation * child.rotation};
}

inline Pose inverse(const Pose& pose) {
    return {pose.to_local(vec3{0}), glm::conjugate(pose.rotation)};
}

Pose interpolate(const Pose& from, const Pose& to, float fraction);

/// An axis-aligned box.
struct Aabb {
    vec3 low{0};
    vec3 high{0};

    vec3 centre() const { return (low + high) * 0.5F; }
    vec3 size() const { return high - low; }
    Aabb grown(float margin) const { return {low - margin, high + margin}; }
    Aabb moved(vec3 offset) const { return {low + offset, high + offset}; }
};

inline bool overlaps(const Aabb& a, const Aabb& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.z <= b.high.z && b.low.z <= a.high.z &&
           a.low.y <= b.high.y && b.low.y <= a.high.y;
}

inline bool encloses(const Aabb& outer, const Aabb& inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.low.z <= inner.low.z &&
           outer.high.x >= inner.high.x && outer.high.y >= inner.high.y && outer.high.z >= inner.high.z;
}

inline Aabb merged(const Aabb& a, const Aabb& b) {
    return {glm::min(a.low, b.low), glm::max(a.high, b.high)};
}

/// The stretch of a line from `origin` along the unit vector `direction`.
struct Ray {
    vec3 origin{0};
    vec3 direction = x_axis;
    float length = 1000;

    vec3 at(float distance) const { return origin + direction * distance; }
};

}  // namespace fulcrum
