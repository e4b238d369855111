#pragma once

#include <fulcrum/geometry/shape.hpp>

#include <variant>

namespace fulcrum {

/// The columns of `axes` are its own x, y and z.
struct PlacedBox {
    vec3 centre{0};
    vec3 half_size{0.5F};
    mat3 axes{1};
};

/// Every point within `radius` of a segment: a capsule, or a ball where the ends meet.
struct PlacedCapsule {
    vec3 from{0};
    vec3 to{0};
    float radius = 0;
};

/// `axis` is a unit vector.
struct PlacedCylinder {
    vec3 centre{0};
    vec3 axis = y_axis;
    float radius = 0;
    float half_height = 0;
};

/// Borrows the hull.
struct PlacedHull {
    const Hull* hull = nullptr;
    Pose pose;
};

/// Solid from both sides.
struct Triangle {
    vec3 a{0};
    vec3 b{0};
    vec3 c{0};

    /// Along the normal of the side from which the corners run counter-clockwise.
    /// Worked out in doubles, as floats would leave a sliver's direction to chance.
    vec3 doubled_area() const {
        const glm::dvec3 origin{a};
        return glm::cross(glm::dvec3{b} - origin, glm::dvec3{c} - origin);
    }
};

/// A convex solid in the world's axes, trivially copyable: what distances and sweeps are measured to.
using Convex = std::variant<PlacedBox, PlacedCapsule, PlacedCylinder, PlacedHull, Triangle>;

/// Throws std::invalid_argument for a mesh, which is placed a triangle at a time.
Convex place(const Shape& shape, const Pose& pose);

inline void translate(PlacedBox& box, vec3 offset) {
    box.centre += offset;
}

inline void translate(PlacedCapsule& capsule, vec3 offset) {
    capsule.from += offset;
    capsule.to += offset;
}

inline void translate(PlacedCylinder& cylinder, vec3 offset) {
    cylinder.centre += offset;
}

inline void translate(PlacedHull& hull, vec3 offset) {
    hull.pose.position += offset;
}

inline void translate(Triangle& triangle, vec3 offset) {
    triangle = {triangle.a + offset, triangle.b + offset, triangle.c + offset};
}

inline void translate(Convex& convex, vec3 offset) {
    std::visit([&](auto& solid) { translate(solid, offset); }, convex);
}

Aabb bounds(const Convex& convex);

/// A point of the solid that is furthest along `direction`.
vec3 support(const Convex& convex, vec3 direction);

/// The outward normal of the face, among those that meet at `point` of the surface, that points most
/// nearly along `toward`. At a stair's edge, with `toward` up, it is the tread's.
vec3 face_normal(const Convex& convex, vec3 point, vec3 toward);

}  // namespace fulcrum
