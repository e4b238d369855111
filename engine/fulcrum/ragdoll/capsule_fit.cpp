#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/ragdoll/capsule_fit.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace fulcrum {
namespace {

/// The share of the points at each end of an extent that is left outside it.
constexpr float strays = 0.02F;

/// The principal axis of the points, seen along `normal` if that is not zero.
vec3 widest_way(std::span<const vec3> points, vec3 normal, vec3 fallback) {
    constexpr int iterations = 60;
    vec3 mean{0};
    for (const vec3 point : points) {
        mean += point / static_cast<float>(points.size());
    }
    mat3 scatter{0};
    for (const vec3 point : points) {
        const vec3 offset = across_axis(point - mean, normal);
        scatter += mat3{offset * offset.x, offset * offset.y, offset * offset.z};
    }
    vec3 way{0.55F, 0.6F, 0.58F};  // Along no axis of symmetry.
    for (int iteration = 0; iteration < iterations; ++iteration) {
        way = direction_or(scatter * way, fallback);
    }
    return way;
}

Aabb trimmed_bounds(std::span<const vec3> points, quat axes) {
    const auto skipped = static_cast<std::size_t>(strays * static_cast<float>(points.size()));
    Aabb box;
    std::vector<float> along(points.size());
    for (int axis = 0; axis < 3; ++axis) {
        const vec3 direction = glm::mat3_cast(axes)[axis];
        std::ranges::transform(points, along.begin(), [&](vec3 point) { return glm::dot(point, direction); });
        std::ranges::sort(along);
        box.low[axis] = along[skipped];
        box.high[axis] = along[along.size() - 1 - skipped];
    }
    return box;
}

}  // namespace

quat pointing(vec3 along, vec3 side) {
    const vec3 across = glm::cross(along, side);
    const vec3 x = glm::normalize(glm::length(across) > 0.1F ? across : across_axis(x_axis, along));
    return glm::normalize(glm::quat_cast(mat3{x, along, glm::cross(x, along)}));
}

FittedCapsule fit_capsule(std::span<const vec3> points, std::optional<vec3> axis, float least_radius,
                          Space space) {
    const bool flat = space == Space::two_d;
    const vec3 unseen = flat ? z_axis : vec3{0};
    const vec3 along =
        direction_or(across_axis(axis.value_or(vec3{0}), unseen), widest_way(points, unseen, y_axis));
    const quat axes = pointing(along, flat ? z_axis : widest_way(points, along, z_axis));
    const Aabb box = trimmed_bounds(points, axes);
    const float width = flat ? box.size().x : std::sqrt(box.size().x * box.size().z);
    const float radius = std::max(width / 2, least_radius);
    return {{radius, std::max(box.size().y, 2 * radius)}, {across_axis(axes * box.centre(), unseen), axes}};
}

float lowest_of(const Capsule& shape, const Pose& pose) {
    return pose.position.y - shape.radius -
           std::abs((pose.rotation * y_axis).y) * (shape.height / 2 - shape.radius);
}

float gap_between(const Capsule& a, const Pose& at_a, const Capsule& b, const Pose& at_b) {
    const UprightCapsule upright{y_axis * (-a.height / 2), a.radius, a.height};
    return separation(upright, place(b, inverse(at_a) * at_b), Space::three_d).distance;
}

}  // namespace fulcrum
