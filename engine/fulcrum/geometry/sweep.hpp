#pragma once

#include <fulcrum/geometry/convex.hpp>

#include <optional>

namespace fulcrum {

/// A character's shape. A height of twice the radius makes a ball, and zero for both a point.
struct UprightCapsule {
    vec3 feet{0};  ///< The lowest point.
    float radius = 0.3F;
    float height = 1.8F;

    vec3 lower_centre() const { return {feet.x, feet.y + radius, feet.z}; }
    vec3 upper_centre() const { return {feet.x, feet.y + height - radius, feet.z}; }
    Aabb bounds() const { return {feet - vec3{radius, 0, radius}, feet + vec3{radius, height, radius}}; }
};

/// How a capsule and a solid stand to each other, where they are nearest.
struct Separation {
    float distance = 0;    ///< Between the surfaces. Below zero, moving this far along `normal` parts them.
    vec3 normal = y_axis;  ///< From the solid toward the capsule.
    vec3 point{0};         ///< On the solid. Where many are as near, as beside a wall, the lowest.
};

/// In 2D every normal lies in the plane, and so does the way out of an overlap. There, a triangle counts as
/// its section by the plane (with none, it is infinitely far), and any other solid must be symmetric about
/// it.
Separation separation(const UprightCapsule& capsule, const Convex& solid, Space space);

/// Where a moving capsule is stopped.
struct Impact {
    float fraction = 0;  ///< Of the motion, in [0, 1].
    Separation contact;  ///< With the capsule moved that far.
};

/// When the capsule, moved by `motion`, first comes within `gap` of the solid. One that starts that near,
/// or overlapping, hits at once if it moves nearer, and not at all otherwise. It stops up to 0.01 mm early. A
/// graze that comes less than 0.01 mm too near is a miss, so that the seams of a level floor are not felt.
std::optional<Impact> time_of_impact(const UprightCapsule& capsule, vec3 motion, const Convex& solid,
                                     float gap, Space space);

}  // namespace fulcrum
