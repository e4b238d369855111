#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/look/skin.hpp>

namespace fulcrum {

void Skin::measure_joints(std::size_t count) {
    joint_bounds.assign(count, std::nullopt);
    for (const SkinVertex& vertex : vertices) {
        const Aabb point{vertex.position, vertex.position};
        for (int slot = 0; slot < 4 && vertex.weights[slot] > 0; ++slot) {
            std::optional<Aabb>& box = joint_bounds[vertex.joints[slot]];
            box = merged(box.value_or(point), point);
        }
    }
}

std::vector<vec3> posed_points(const PosedSkin& posed) {
    std::vector<vec3> points;
    points.reserve(posed.skin->vertices.size());
    for (const SkinVertex& vertex : posed.skin->vertices) {
        vec4 point{0};
        for (int slot = 0; slot < 4 && vertex.weights[slot] > 0; ++slot) {
            point += posed.joints[vertex.joints[slot]] * vec4{vertex.position, 1} * vertex.weights[slot];
        }
        points.push_back(posed.pose.to_world(vec3{point}));
    }
    return points;
}

Aabb bounds(const PosedSkin& posed) {
    const std::vector<vec3> points = posed_points(posed);
    const vec3 first = points.empty() ? posed.pose.position : points.front();
    Aabb box{first, first};
    for (const vec3 point : points) {
        box = merged(box, {point, point});
    }
    return box;
}

Aabb roomy_bounds(const PosedSkin& posed) {
    // A vertex lies between the places to which its joints take it, so inside any box round them all.
    const mat3 turn = glm::mat3_cast(posed.pose.rotation);
    std::optional<Aabb> all;
    for (std::size_t joint = 0; joint < posed.joints.size(); ++joint) {
        const std::optional<Aabb>& box = posed.skin->joint_bounds[joint];
        if (!box) {
            continue;
        }
        const mat3 axes = turn * mat3{posed.joints[joint]};
        const vec3 centre = posed.pose.to_world(vec3{posed.joints[joint] * vec4{box->centre(), 1}});
        const vec3 half = mat3{glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])} * box->size() / 2.0F;
        const Aabb moved{centre - half, centre + half};
        all = merged(all.value_or(moved), moved);
    }
    return all.value_or(Aabb{posed.pose.position, posed.pose.position});
}

std::optional<float> raycast(const PosedSkin& posed, const Ray& ray) {
    const std::vector<vec3> points = posed_points(posed);
    const std::vector<std::uint32_t>& indices = posed.skin->indices;
    std::optional<float> nearest;
    Ray rest = ray;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const Triangle triangle{points[indices[first]], points[indices[first + 1]],
                                points[indices[first + 2]]};
        if (const auto hit = raycast(rest, Convex{triangle})) {
            nearest = hit->distance;
            rest.length = hit->distance;
        }
    }
    return nearest;
}

}  // namespace fulcrum
