#pragma once

#include <fulcrum/geometry/shape.hpp>

#include <optional>
#include <span>

namespace fulcrum {

struct FittedCapsule {
    Capsule shape;
    Pose pose;
};

/// A rotation that takes y to the unit vector `along`, and z as near to `side` as it can.
quat pointing(vec3 along, vec3 side = z_axis);

/// About as long and as thick as the points, but for a few strays. It lies along `axis`, or else the way that
/// they spread most. In 2D it is fitted to their shadow on the plane. There must be at least one.
FittedCapsule fit_capsule(std::span<const vec3> points, std::optional<vec3> axis, float least_radius,
                          Space space);

/// The height of its lowest point.
float lowest_of(const Capsule& shape, const Pose& pose);

/// Between the surfaces; below zero where they overlap.
float gap_between(const Capsule& a, const Pose& at_a, const Capsule& b, const Pose& at_b);

}  // namespace fulcrum
