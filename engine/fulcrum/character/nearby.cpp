#include <fulcrum/character/nearby.hpp>
#include <fulcrum/geometry/bearing.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// Enough for dense meshes, so that a step does not have to allocate.
constexpr std::size_t usual_most_obstacles = 512;

/// A cast looks this far past its end, and backs off at most this far from what it finds. So a move too short
/// to use up the slack still meets a wall, and pressing on it never creeps.
constexpr float look_ahead = 10 * skin_slack;

/// The sine of the least angle that is an approach, and not a slide with rounding in it.
constexpr float least_approach = 1e-4F;

/// How far into a one-way floor the feet may be and still count as above it.
constexpr float one_way_depth = 0.02F;

bool sees(const Sight& sight, const Obstacle& obstacle) {
    const bool ignored = sight.ignored && obstacle.body == sight.ignored;
    return !ignored && (!sight.fixed_only || obstacle.type == BodyType::fixed);
}

}  // namespace

Nearby::Nearby() {
    obstacles_.reserve(usual_most_obstacles);
}

void Nearby::begin(const Surroundings& surroundings, const QueryFilter& filter, vec3 origin,
                   const Aabb& region) {
    surroundings_ = &surroundings;
    filter_ = filter;
    space_ = surroundings.space();
    origin_ = origin;
    gather(region);
}

[[gnu::flatten]] void Nearby::gather(const Aabb& region) {
    region_ = region;
    obstacles_.clear();
    surroundings_->gather(region.moved(origin_), filter_, obstacles_);
    for (Obstacle& obstacle : obstacles_) {
        translate(obstacle.solid, -origin_);
        obstacle.bounds = obstacle.bounds.moved(-origin_);
    }
}

std::span<const Obstacle> Nearby::covering(const Aabb& region) {
    if (!encloses(region_, region)) {
        constexpr float spare = 0.2F;
        gather(region.grown(spare));
    }
    return obstacles_;
}

bool Nearby::blocks(const Obstacle& obstacle, const Separation& contact) const {
    if (!obstacle.surface.one_way) {
        return true;
    }
    return !rule_.dropping && contact.normal.y >= rule_.min_normal_y && contact.distance > -one_way_depth;
}

Touch Nearby::touch(const Obstacle& obstacle, const Separation& contact) const {
    return {obstacle.body,           obstacle.tag,  obstacle.type, obstacle.surface,
            contact.point + origin_, contact.normal};
}

std::optional<CastHit> Nearby::noted_hit(const UprightCapsule& capsule, vec3 motion, Sight sight) {
    std::optional<CastHit> hit = first_hit(capsule, motion, sight);
    sweeps_->push_back({{capsule.feet + origin_, capsule.radius, capsule.height},
                        motion,
                        hit ? hit->fraction : 1,
                        hit ? std::optional{hit->touch} : std::nullopt});
    return hit;
}

[[gnu::flatten]] std::optional<CastHit> Nearby::first_hit(const UprightCapsule& capsule, vec3 motion,
                                                          Sight sight) {
    const auto [length, direction] = detail::bearing_of(motion);
    if (length < 1e-7F) {
        return std::nullopt;
    }
    constexpr float gap = skin - skin_slack;
    float reach = length + look_ahead;
    const Aabb start = capsule.bounds().grown(gap);
    const Aabb swept = merged(start, start.moved(direction * reach));

    const Obstacle* nearest = nullptr;
    Separation contact;
    for (const Obstacle& obstacle : covering(swept)) {
        if (!overlaps(obstacle.bounds, swept) || !sees(sight, obstacle)) {
            continue;
        }
        const auto impact = time_of_impact(capsule, direction * reach, obstacle.solid, gap, space_);
        if (!impact || glm::dot(direction, impact->contact.normal) > -least_approach ||
            !blocks(obstacle, impact->contact)) {
            continue;
        }
        nearest = &obstacle;
        contact = impact->contact;
        reach *= impact->fraction;
        if (reach <= 0) {
            break;
        }
    }
    if (nearest == nullptr) {
        return std::nullopt;
    }

    const float back_off = std::min(skin_slack / -glm::dot(direction, contact.normal), look_ahead);
    const float free_length = std::max(reach - back_off, 0.0F);
    if (free_length >= length) {
        return std::nullopt;
    }
    return CastHit{free_length / length, touch(*nearest, contact), nearest};
}

std::optional<RayHit> Nearby::raycast(const Ray& ray) {
    const vec3 end = ray.at(ray.length);
    const Aabb region{glm::min(ray.origin, end), glm::max(ray.origin, end)};
    std::optional<RayHit> nearest;
    for (const Obstacle& obstacle : covering(region)) {
        if (!overlaps(obstacle.bounds, region)) {
            continue;
        }
        const auto hit = fulcrum::raycast(ray, obstacle.solid);
        if (!hit || (obstacle.surface.one_way && (rule_.dropping || hit->distance <= 0))) {
            continue;
        }
        if (!nearest || hit->distance < nearest->distance) {
            nearest = hit;
        }
    }
    return nearest;
}

}  // namespace fulcrum
