#pragma once

#include <fulcrum/geometry/convex.hpp>

#include <optional>

namespace fulcrum::bullet {

struct ContactPlane {
    vec3 normal = y_axis;  ///< From the scenery toward the body.
    float distance = 0;
};

/// A body that slides over tiles or triangles meets the edge of each, and would trip on it. Where it only
/// grazes a face at `point` of the scenery, this gives that face's plane in place of the edge's, and
/// where it only grazes a corner with a corner, nothing.
std::optional<ContactPlane> smoothed(const ContactPlane& found, vec3 point, const Convex& scenery,
                                     const Convex& body);

}  // namespace fulcrum::bullet
