#pragma once

#include <fulcrum/geometry/convex.hpp>

#include <optional>

namespace fulcrum {

/// Where a ray first meets a solid: how far along it, and the outward normal there.
struct RayHit {
    float distance = 0;
    vec3 normal = y_axis;
};

/// A ray that starts inside hits at distance 0, with the normal against the ray.
std::optional<RayHit> raycast(const Ray& ray, const Convex& solid);
std::optional<RayHit> raycast(const Ray& ray, const Shape& shape, const Pose& pose);

}  // namespace fulcrum
