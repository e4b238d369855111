#include <fulcrum/ragdoll/standing_room.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float least_upward = 0.6F;   // Of the ground's normal.
constexpr float heaviest_clutter = 5;  // kg
constexpr int rings = 6;
constexpr int spokes = 8;

/// Raises the capsule off the ground that it stands on, as on a slope or a stair. False if it meets more.
bool settle_capsule(const World& world, const QueryFilter& filter, UprightCapsule& capsule) {
    constexpr float slack = 0.002F;
    constexpr int tries = 4;
    std::vector<Obstacle> near;
    world.gather(capsule.bounds().grown(capsule.radius), filter, near);
    std::erase_if(near, [&](const Obstacle& obstacle) {
        const bool is_clutter =
            obstacle.type == BodyType::dynamic &&
            (world.mass(obstacle.body) <= heaviest_clutter || world.filter(obstacle.body).limb);
        return is_clutter || obstacle.surface.one_way || obstacle.type == BodyType::character;
    });
    for (int attempt = 0; attempt < tries; ++attempt) {
        float rise = 0;
        for (const Obstacle& obstacle : near) {
            const Separation apart = separation(capsule, obstacle.solid, world.space());
            if (apart.distance < -slack && apart.normal.y < least_upward) {
                return false;
            }
            rise = apart.distance < -slack ? std::max(rise, -apart.distance / apart.normal.y) : rise;
        }
        if (rise == 0) {
            return true;
        }
        capsule.feet.y += rise;
    }
    return false;
}

std::optional<StandingRoom> room_at(const World& world, const QueryFilter& filter, vec3 middle, vec3 offset,
                                    UprightCapsule capsule) {
    if (offset != vec3{0} && world.raycast({middle, glm::normalize(offset), glm::length(offset)}, filter)) {
        return std::nullopt;
    }
    const std::optional<WorldHit> ground =
        world.raycast({middle + offset, -y_axis, 0.6F * capsule.height}, filter);
    if (!ground || ground->distance == 0 || ground->normal.y < least_upward ||
        world.filter(ground->body).limb || world.type(ground->body) == BodyType::character) {
        return std::nullopt;
    }
    capsule.feet = ground->point;
    return settle_capsule(world, filter, capsule) ? std::optional{StandingRoom{capsule.feet, ground->body}}
                                                  : std::nullopt;
}

}  // namespace

std::optional<StandingRoom> find_standing_room(const World& world, const QueryFilter& filter, vec3 middle,
                                               float radius, float height) {
    const UprightCapsule capsule{middle, radius, height};
    const int stride = world.space() == Space::two_d ? spokes / 2 : 1;
    for (int ring = 0; ring <= rings; ++ring) {
        const float distance = 0.6F * height * static_cast<float>(ring) / rings;
        for (int spoke = 0; spoke < (ring == 0 ? 1 : spokes); spoke += stride) {
            const float angle = 2 * pi * static_cast<float>(spoke) / spokes;
            const vec3 way{std::cos(angle), 0, world.space() == Space::two_d ? 0 : std::sin(angle)};
            if (const auto room = room_at(world, filter, middle, way * distance, capsule)) {
                return room;
            }
        }
    }
    return std::nullopt;
}

}  // namespace fulcrum
