#include <fulcrum/geometry/convex.hpp>
#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/geometry/shape.hpp>

namespace fulcrum {
namespace {

float volume_of(const Box& box) {
    return box.size.x * box.size.y * box.size.z;
}

float volume_of(const Ball& ball) {
    return 4 * pi / 3 * ball.radius * ball.radius * ball.radius;
}

float volume_of(const Cylinder& cylinder) {
    return pi * cylinder.radius * cylinder.radius * cylinder.height;
}

float volume_of(const Capsule& capsule) {
    const float straight_part = glm::max(capsule.height - 2 * capsule.radius, 0.0F);
    return volume_of(Ball{capsule.radius}) + volume_of(Cylinder{capsule.radius, straight_part});
}

/// A sum of tetrahedra that all reach one vertex.
float volume_of(const HullPtr& hull) {
    const std::vector<vec3>& vertices = hull->vertices();
    const vec3 apex = vertices.front();
    double sum = 0;
    for (const Hull::Face& face : hull->faces()) {
        const vec3 first = vertices[face.corners.front()];
        for (std::size_t i = 2; i < face.corners.size(); ++i) {
            const vec3 doubled_area =
                glm::cross(vertices[face.corners[i - 1]] - first, vertices[face.corners[i]] - first);
            sum += glm::dot(doubled_area, first - apex);
        }
    }
    return static_cast<float>(sum / 6);
}

float volume_of(const MeshPtr& mesh) {
    return volume_of(Box{mesh->bounds().size()});
}

}  // namespace

Aabb bounds(const Shape& shape, const Pose& pose) {
    if (const auto* mesh = std::get_if<MeshPtr>(&shape)) {
        const Aabb& local = (*mesh)->bounds();
        return bounds(place(Box{local.size()}, {pose.to_world(local.centre()), pose.rotation}));
    }
    return bounds(place(shape, pose));
}

float volume(const Shape& shape) {
    return std::visit([](const auto& solid) { return volume_of(solid); }, shape);
}

}  // namespace fulcrum
