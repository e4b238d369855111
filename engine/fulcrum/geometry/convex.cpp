#include <fulcrum/geometry/axes.hpp>
#include <fulcrum/geometry/convex.hpp>
#include <fulcrum/geometry/hull.hpp>

#include <algorithm>
#include <stdexcept>

namespace fulcrum {
namespace {

/// A face meets a point that is within this many metres of its plane.
constexpr float meeting_distance = 1e-3F;

Convex placed(const Box& box, const Pose& pose) {
    return PlacedBox{pose.position, box.size * 0.5F, detail::axes_of(pose.rotation)};
}

Convex placed(const Ball& ball, const Pose& pose) {
    return PlacedCapsule{pose.position, pose.position, ball.radius};
}

Convex placed(const Capsule& capsule, const Pose& pose) {
    const vec3 reach =
        detail::axes_of(pose.rotation)[1] * std::max(capsule.height / 2 - capsule.radius, 0.0F);
    return PlacedCapsule{pose.position - reach, pose.position + reach, capsule.radius};
}

Convex placed(const Cylinder& cylinder, const Pose& pose) {
    const vec3 axis = glm::normalize(detail::axes_of(pose.rotation)[1]);
    return PlacedCylinder{pose.position, axis, cylinder.radius, cylinder.height / 2};
}

Convex placed(const HullPtr& hull, const Pose& pose) {
    return PlacedHull{hull.get(), pose};
}

Convex placed(const MeshPtr& /*mesh*/, const Pose& /*pose*/) {
    throw std::invalid_argument("a mesh is not convex: place its triangles instead");
}

Aabb bounds_of(const PlacedBox& box) {
    const vec3 reach = glm::abs(box.axes[0]) * box.half_size.x + glm::abs(box.axes[1]) * box.half_size.y +
                       glm::abs(box.axes[2]) * box.half_size.z;
    return {box.centre - reach, box.centre + reach};
}

Aabb bounds_of(const PlacedCapsule& capsule) {
    return Aabb{glm::min(capsule.from, capsule.to), glm::max(capsule.from, capsule.to)}.grown(capsule.radius);
}

Aabb bounds_of(const PlacedCylinder& cylinder) {
    const vec3 squares = cylinder.axis * cylinder.axis;
    const vec3 sines = glm::sqrt(vec3{squares.y + squares.z, squares.x + squares.z, squares.x + squares.y});
    const vec3 reach = glm::abs(cylinder.axis) * cylinder.half_height + sines * cylinder.radius;
    return {cylinder.centre - reach, cylinder.centre + reach};
}

Aabb bounds_of(const PlacedHull& solid) {
    const mat3 axes = detail::axes_of(solid.pose.rotation);
    Aabb turned{vec3{unlimited}, vec3{-unlimited}};
    for (const vec3 vertex : solid.hull->vertices()) {
        const vec3 point = axes * vertex;
        turned = merged(turned, {point, point});
    }
    return turned.moved(solid.pose.position);
}

Aabb bounds_of(const Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    return {glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
}

vec3 further(vec3 a, vec3 b, vec3 direction) {
    return glm::dot(b - a, direction) > 0 ? b : a;
}

vec3 support_of(const PlacedBox& box, vec3 direction) {
    return box.centre + box.axes * (glm::sign(direction * box.axes) * box.half_size);
}

vec3 support_of(const PlacedCapsule& capsule, vec3 direction) {
    return further(capsule.from, capsule.to, direction) + direction_or(direction, y_axis) * capsule.radius;
}

vec3 support_of(const PlacedCylinder& cylinder, vec3 direction) {
    // Unlike a subtraction, cross products stay square to the axis when the direction is nearly along it.
    const vec3 outward = glm::cross(glm::cross(cylinder.axis, direction), cylinder.axis);
    const float along = std::copysign(cylinder.half_height, glm::dot(direction, cylinder.axis));
    return cylinder.centre + cylinder.axis * along + direction_or(outward, vec3{0}) * cylinder.radius;
}

vec3 support_of(const PlacedHull& solid, vec3 direction) {
    const mat3 axes = detail::axes_of(solid.pose.rotation);
    const vec3 local = direction * axes;
    vec3 furthest = solid.hull->vertices().front();
    for (const vec3 vertex : solid.hull->vertices()) {
        furthest = further(furthest, vertex, local);
    }
    return solid.pose.position + axes * furthest;
}

vec3 support_of(const Triangle& triangle, vec3 direction) {
    return further(further(triangle.a, triangle.b, direction), triangle.c, direction);
}

/// Chooses among the faces that meet a point. A point that is inside meets the faces that are nearest.
class FaceChoice {
public:
    /// `height` is the point's greatest above any face.
    FaceChoice(vec3 toward, float height)
        : toward_(toward), least_height_(std::min(height, 0.0F) - meeting_distance) {}

    void offer(vec3 normal, float height) {
        const float alignment = glm::dot(normal, toward_);
        if (height >= least_height_ && alignment > alignment_) {
            alignment_ = alignment;
            normal_ = normal;
        }
    }

    vec3 normal() const { return normal_; }

private:
    vec3 toward_;
    float least_height_;
    float alignment_ = -unlimited;
    vec3 normal_ = y_axis;
};

vec3 face_normal_of(const PlacedBox& box, vec3 point, vec3 toward) {
    const vec3 local = (point - box.centre) * box.axes;
    const vec3 heights = glm::abs(local) - box.half_size;
    FaceChoice choice{toward, std::max({heights.x, heights.y, heights.z})};
    for (int i = 0; i < 3; ++i) {
        choice.offer(local[i] < 0 ? -box.axes[i] : box.axes[i], heights[i]);
    }
    return choice.normal();
}

vec3 face_normal_of(const PlacedCapsule& capsule, vec3 point, vec3 toward) {
    const vec3 core = capsule.to - capsule.from;
    const vec3 offset = point - capsule.from;
    const float span = length_squared(core);
    const float fraction = span > 0 ? std::clamp(glm::dot(offset, core) / span, 0.0F, 1.0F) : 0;
    return direction_or(offset - core * fraction, direction_or(toward, y_axis));
}

vec3 face_normal_of(const PlacedCylinder& cylinder, vec3 point, vec3 toward) {
    const float along = glm::dot(point - cylinder.centre, cylinder.axis);
    const vec3 outward = across_axis(point - cylinder.centre, cylinder.axis);
    const vec3 cap_normal = along < 0 ? -cylinder.axis : cylinder.axis;
    const float above_cap = std::abs(along) - cylinder.half_height;
    const float above_side = glm::length(outward) - cylinder.radius;

    FaceChoice choice{toward, std::max(above_cap, above_side)};
    choice.offer(cap_normal, above_cap);
    choice.offer(direction_or(outward, cap_normal), above_side);
    return choice.normal();
}

vec3 face_normal_of(const PlacedHull& solid, vec3 point, vec3 toward) {
    const mat3 axes = detail::axes_of(solid.pose.rotation);
    const vec3 local = (point - solid.pose.position) * axes;
    float greatest = -unlimited;
    for (const Hull::Face& face : solid.hull->faces()) {
        greatest = std::max(greatest, face.height_of(local));
    }
    FaceChoice choice{toward * axes, greatest};
    for (const Hull::Face& face : solid.hull->faces()) {
        choice.offer(face.normal, face.height_of(local));
    }
    return axes * choice.normal();
}

vec3 face_normal_of(const Triangle& triangle, vec3 /*point*/, vec3 toward) {
    const vec3 normal = direction_or(triangle.doubled_area(), direction_or(toward, y_axis));
    return glm::dot(normal, toward) < 0 ? -normal : normal;
}

}  // namespace

Convex place(const Shape& shape, const Pose& pose) {
    return std::visit([&](const auto& solid) { return placed(solid, pose); }, shape);
}

Aabb bounds(const Convex& convex) {
    return std::visit([](const auto& solid) { return bounds_of(solid); }, convex);
}

vec3 support(const Convex& convex, vec3 direction) {
    return std::visit([&](const auto& solid) { return support_of(solid, direction); }, convex);
}

vec3 face_normal(const Convex& convex, vec3 point, vec3 toward) {
    return std::visit([&](const auto& solid) { return face_normal_of(solid, point, toward); }, convex);
}

}  // namespace fulcrum
