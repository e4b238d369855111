#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/physics/bullet/seams.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::bullet {
namespace {

/// A body that reaches less than this below a face only grazes it.
constexpr float graze = 0.008F;

/// A contact point is on a face if it is this near its plane.
constexpr float on_face = 0.02F;

/// Dot products of normals that are the same, and that are roughly at right angles.
constexpr float same_direction = 0.99999F;
constexpr float crosswise = 0.5F;

/// Calls `visit(normal, point on the plane)` for each flat face.
template <typename Visit>
void for_each_face(const Convex& solid, Visit&& visit) {
    if (const auto* box = std::get_if<PlacedBox>(&solid)) {
        for (int axis = 0; axis < 3; ++axis) {
            for (const vec3 normal : {box->axes[axis], -box->axes[axis]}) {
                visit(normal, box->centre + normal * box->half_size[axis]);
            }
        }
    } else if (const auto* hull = std::get_if<PlacedHull>(&solid)) {
        for (const Hull::Face& face : hull->hull->faces()) {
            visit(hull->pose.rotation * face.normal, hull->pose.to_world(face.normal * face.offset));
        }
    } else if (const auto* triangle = std::get_if<Triangle>(&solid)) {
        const vec3 normal =
            direction_or(glm::cross(triangle->b - triangle->a, triangle->c - triangle->a), y_axis);
        visit(normal, triangle->a);
        visit(-normal, triangle->a);
    }
}

}  // namespace

std::optional<ContactPlane> smoothed(const ContactPlane& found, vec3 point, const Convex& scenery,
                                     const Convex& body) {
    std::optional<ContactPlane> on_a_face;
    std::optional<ContactPlane> grazed;
    for_each_face(scenery, [&](vec3 normal, vec3 origin) {
        const float agreement = glm::dot(normal, found.normal);
        if (agreement > same_direction) {
            on_a_face = ContactPlane{normal, found.distance};  // Without the noise in Bullet's normal.
        } else if (agreement > -crosswise && std::abs(glm::dot(point - origin, normal)) < on_face) {
            const float clearance = glm::dot(support(body, -normal) - origin, normal);
            if (clearance > (grazed ? grazed->distance : -graze)) {
                grazed = ContactPlane{normal, clearance};
            }
        }
    });
    if (!grazed) {
        return on_a_face.value_or(found);
    }
    if (!on_a_face) {
        return ContactPlane{grazed->normal, std::max(found.distance, grazed->distance)};
    }
    return glm::dot(grazed->normal, found.normal) < crosswise ? std::nullopt : on_a_face;
}

}  // namespace fulcrum::bullet
