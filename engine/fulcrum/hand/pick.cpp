#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/hand/pick.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace fulcrum {
namespace {

constexpr float forgiveness = 0.05F;   // How far the aim may miss a thing in 2D, in metres.
constexpr float sight_margin = 0.02F;  // Bodies at rest overlap a little, which must not hide them.
constexpr float bearing_slope = 0.7F;  // The least upward part of a normal that carries weight.

bool is_takeable(const Obstacle& obstacle, const BodyTest& can_take) {
    return (obstacle.type == BodyType::dynamic || obstacle.type == BodyType::kinematic) &&
           can_take(obstacle.body);
}

bool is_wall(const World& world, const Obstacle& obstacle, const Reach& reach) {
    if (obstacle.type == BodyType::character || obstacle.surface.one_way) {
        return false;
    }
    return !world.contains(reach.self) || collide(world.filter(reach.self), world.filter(obstacle.body));
}

std::vector<Obstacle> obstacles_in(const World& world, const Aabb& region, const Reach& reach) {
    std::vector<Obstacle> found;
    world.gather(region, {.self = reach.self}, found);
    return found;
}

struct Sighting {
    Obstacle obstacle;
    float distance = 0;
};

template <typename Predicate>
std::optional<Sighting> first_on(const World& world, const Ray& ray, const Reach& reach, Predicate counts) {
    const vec3 end = ray.at(ray.length);
    const Aabb region{glm::min(ray.origin, end), glm::max(ray.origin, end)};
    std::optional<Sighting> first;
    for (const Obstacle& obstacle : obstacles_in(world, region, reach)) {
        const std::optional<RayHit> hit = raycast(ray, obstacle.solid);
        if (hit && (!first || hit->distance < first->distance) && counts(obstacle)) {
            first = Sighting{obstacle, hit->distance};
        }
    }
    return first;
}

std::optional<Pick> pick_along_line(const World& world, const Reach& reach, const BodyTest& can_take) {
    const Ray ray{reach.eye, direction_or(reach.aim - reach.eye, -y_axis), reach.reach};
    const std::optional<Sighting> first = first_on(world, ray, reach, [&](const Obstacle& obstacle) {
        return is_wall(world, obstacle, reach) || is_takeable(obstacle, can_take);
    });
    if (!first || !is_takeable(first->obstacle, can_take) ||
        bears_holder(world, first->obstacle.body, reach)) {
        return std::nullopt;
    }
    return Pick{first->obstacle.body, ray.at(first->distance)};
}

template <typename Predicate>
bool is_in_sight(const World& world, vec3 point, const Reach& reach, Predicate hides) {
    const float length = std::max(glm::distance(reach.eye, point) - sight_margin, 0.0F);
    return !first_on(world, {reach.eye, direction_or(point - reach.eye, -y_axis), length}, reach, hides);
}

std::optional<Pick> pick_under_aim(const World& world, Reach reach, const BodyTest& can_take,
                                   const BodyTest& is_mounted) {
    reach.eye.z = 0;
    reach.aim.z = 0;
    if (glm::distance(reach.eye, reach.aim) > reach.reach) {
        return std::nullopt;
    }

    const UprightCapsule pointer{.feet = reach.aim, .radius = 0, .height = 0};
    std::optional<Pick> best;
    std::pair best_rank{true, unlimited};
    for (const Obstacle& obstacle : obstacles_in(world, pointer.bounds().grown(forgiveness), reach)) {
        if (!is_takeable(obstacle, can_take)) {
            continue;
        }
        const auto hides = [&](const Obstacle& other) {
            const bool is_loose = is_takeable(other, can_take) && !(is_mounted && is_mounted(other.body));
            return other.body != obstacle.body && !is_loose && is_wall(world, other, reach);
        };
        // A hit beats a near miss. Then the nearest outline wins, so a thin lever beats the crate behind it.
        const Separation gap = separation(pointer, obstacle.solid, Space::two_d);
        const bool misses = gap.distance > 0;
        const std::pair rank{misses, std::abs(gap.distance)};
        if (gap.distance <= forgiveness && rank < best_rank &&
            is_in_sight(world, misses ? gap.point : reach.aim, reach, hides) &&
            !bears_holder(world, obstacle.body, reach)) {
            best = Pick{obstacle.body, reach.aim};
            best_rank = rank;
        }
    }
    return best;
}

}  // namespace

std::optional<Pick> pick(const World& world, const Reach& reach, const BodyTest& can_take,
                         const BodyTest& is_mounted) {
    return world.space() == Space::two_d ? pick_under_aim(world, reach, can_take, is_mounted)
                                         : pick_along_line(world, reach, can_take);
}

bool can_see(const World& world, const Reach& reach, vec3 point, const BodyTest& see_through) {
    return is_in_sight(world, point, reach, [&](const Obstacle& obstacle) {
        return is_wall(world, obstacle, reach) && !see_through(obstacle.body);
    });
}

BodyId resting_on(BodyId body, const Contact& contact) {
    if (contact.a == body && contact.normal.y > bearing_slope) {
        return contact.b;
    }
    return contact.b == body && contact.normal.y < -bearing_slope ? contact.a : BodyId{};
}

bool bears_holder(const World& world, BodyId body, const Reach& reach) {
    std::vector<BodyId> stack{body};
    for (std::size_t next = 0; next < stack.size(); ++next) {
        const BodyId below = stack[next];
        if (below == reach.ground) {
            return true;
        }
        for (const Contact& contact : world.contacts()) {
            const BodyId above = resting_on(below, contact);
            if (!world.contains(above)) {
                continue;
            }
            if (above == reach.self) {
                return true;
            }
            if (world.type(above) == BodyType::dynamic && std::ranges::find(stack, above) == stack.end()) {
                stack.push_back(above);
            }
        }
    }
    return false;
}

}  // namespace fulcrum
