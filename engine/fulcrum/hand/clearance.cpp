#include <fulcrum/hand/clearance.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

constexpr float resting_overlap = 0.005F;  // m

/// How far `solid` lies beyond `other` along a unit vector. Below zero, their shadows on it overlap.
float gap_along(const Convex& solid, const Convex& other, vec3 direction) {
    return glm::dot(support(solid, -direction) - support(other, direction), direction);
}

/// Tries the ways out of `other` from the middle of `solid`, and then from its deepest corners.
bool is_parted_from(const Convex& solid, const Convex& other, Space space) {
    constexpr int tries = 3;
    vec3 probe = bounds(solid).centre();
    for (int attempt = 0; attempt < tries; ++attempt) {
        const vec3 way_out = separation({.feet = probe, .radius = 0, .height = 0}, other, space).normal;
        if (gap_along(solid, other, way_out) > -resting_overlap) {
            return true;
        }
        probe = support(solid, -way_out);
        probe.z = space == Space::two_d ? 0 : probe.z;
    }
    return false;
}

/// Returns whether the capsule is now clear, which in a gap too narrow for it it is not.
bool push_clear(UprightCapsule& capsule, std::span<const Obstacle> obstacles, Space space) {
    constexpr int passes = 4;
    constexpr float wedged_depth = 0.02F;
    float deepest = 0;
    for (int pass = 0; pass < passes; ++pass) {
        deepest = 0;
        for (const Obstacle& obstacle : obstacles) {
            if (!overlaps(capsule.bounds(), obstacle.bounds)) {
                continue;
            }
            if (const Separation gap = separation(capsule, obstacle.solid, space); gap.distance < 0) {
                capsule.feet -= gap.normal * gap.distance;
                deepest = std::max(deepest, -gap.distance);
            }
        }
        if (deepest == 0) {
            break;
        }
    }
    return deepest < wedged_depth;
}

}  // namespace

bool sinks_into(const Convex& solid, const Convex& other, Space space) {
    return !is_parted_from(solid, other, space) && !is_parted_from(other, solid, space);
}

vec3 feel_along(UprightCapsule capsule, vec3 motion, std::span<const Obstacle> obstacles, Space space) {
    if (obstacles.empty()) {
        return motion;
    }
    // A stride shorter than the radius cannot cross a wall, however thin.
    const float stride = std::min(capsule.radius * 0.75F, 0.1F);
    const vec3 direction = direction_or(motion, y_axis);
    const vec3 start = capsule.feet;
    push_clear(capsule, obstacles, space);
    float left = glm::length(motion);
    while (left > 0) {
        UprightCapsule next = capsule;
        next.feet += direction * std::min(stride, left);
        if (!push_clear(next, obstacles, space)) {
            break;
        }
        capsule = next;
        left -= stride;
    }
    return capsule.feet - start;
}

}  // namespace fulcrum
