#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/physics/bullet/footprint.hpp>

#include <cmath>

namespace fulcrum::bullet {
namespace {

/// The corners are those furthest along the normal as it leans this far to four sides.
constexpr float lean = 0.15F;

/// A corner is sought from this far above, in case it has sunk.
constexpr float deepest = 0.03F;

/// The least dot product of two directions that count as parallel.
constexpr float parallel = 0.99F;

bool has_flat_face(const Convex& solid, vec3 normal) {
    if (const auto* cylinder = std::get_if<PlacedCylinder>(&solid)) {
        return std::abs(glm::dot(cylinder->axis, normal)) > parallel;
    }
    return std::holds_alternative<PlacedBox>(solid) || std::holds_alternative<PlacedHull>(solid);
}

}  // namespace

std::array<std::optional<Foot>, 4> footprint(const Convex& solid, quat rotation, vec3 normal,
                                             const Shape& ground, const Pose& ground_pose, float reach) {
    std::array<std::optional<Foot>, 4> feet;
    if (!has_flat_face(solid, normal)) {
        return feet;
    }
    // The sides turn with the solid, so that the corners are the same from step to step. They are slanted,
    // so that each leads to a box's corner and not to the middle of an edge.
    const vec3 slanted = glm::cross(normal, rotation * vec3{0.6F, 0.5F, 0.62F});
    vec3 side = direction_or(slanted, rotation * x_axis);
    for (std::optional<Foot>& foot : feet) {
        const vec3 corner = support(solid, lean * side - normal);
        const std::optional<RayHit> hit =
            raycast({corner + deepest * normal, -normal, deepest + reach}, ground, ground_pose);
        if (hit && hit->distance > 0 && glm::dot(hit->normal, normal) > parallel) {
            foot = Foot{corner, hit->normal, (hit->distance - deepest) * glm::dot(hit->normal, normal)};
        }
        side = glm::cross(normal, side);
    }
    return feet;
}

}  // namespace fulcrum::bullet
