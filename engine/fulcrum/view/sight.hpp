#pragma once

#include <fulcrum/physics/world.hpp>

namespace fulcrum {

/// The nearest hit, but seeing through the first character on the ray, who is the player. While the player is
/// holding something it sees through the first loose body too.
inline std::optional<WorldHit> look_along(const World& world, const Ray& ray, bool holding = false) {
    QueryFilter filter;
    while (const std::optional<WorldHit> hit = world.raycast(ray, filter)) {
        const BodyType type = world.type(hit->body);
        if (type == BodyType::character && filter.self == BodyId{}) {
            filter.self = hit->body;
        } else if (holding && type == BodyType::dynamic && filter.held == BodyId{}) {
            filter.held = hit->body;
        } else {
            return hit;
        }
    }
    return std::nullopt;
}

}  // namespace fulcrum
