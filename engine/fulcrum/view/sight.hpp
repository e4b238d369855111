#pragma once

#include <fulcrum/physics/world.hpp>

#include <algorithm>
#include <vector>

namespace fulcrum {

inline bool is_limb_of_character(const World& world, const WorldHit& hit) {
    constexpr float longest_figure = 10;
    const Filter own = world.filter(hit.body);
    if (!own.limb) {
        return false;
    }
    std::vector<Obstacle> near;
    world.gather(Aabb{hit.point, hit.point}.grown(longest_figure), {}, near);
    return std::ranges::any_of(near, [&](const Obstacle& obstacle) {
        return obstacle.type == BodyType::character && world.filter(obstacle.body).figure == own.figure;
    });
}

/// The nearest hit, but seeing through the first character on the ray, who is the player, and its limbs.
/// While the player is holding something it sees through the first loose body too.
inline std::optional<WorldHit> look_along(const World& world, const Ray& ray, bool holding = false) {
    QueryFilter filter;
    while (const std::optional<WorldHit> hit = world.raycast(ray, filter)) {
        const BodyType type = world.type(hit->body);
        if (type == BodyType::character && filter.self == BodyId{}) {
            filter.self = hit->body;
        } else if (filter.filter.figure == 0 && is_limb_of_character(world, *hit)) {
            filter.filter.figure = world.filter(hit->body).figure;
        } else if (holding && type == BodyType::dynamic && filter.held == BodyId{}) {
            filter.held = hit->body;
        } else {
            return hit;
        }
    }
    return std::nullopt;
}

}  // namespace fulcrum
