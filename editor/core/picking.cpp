#include <editor/core/picking.hpp>
#include <fulcrum/geometry/raycast.hpp>

#include <cmath>

namespace fulcrum::editor {
namespace {

/// Hits nearer together than this are a tie, as the fronts of most things in a 2D level are.
constexpr float same_depth = 1e-3F;

/// A quick test against the ball around the bounds.
bool may_hit(const Ray& ray, const Aabb& box) {
    const vec3 to_centre = box.centre() - ray.origin;
    const vec3 aside = to_centre - ray.direction * glm::dot(to_centre, ray.direction);
    return glm::length(aside) <= glm::length(box.size()) / 2 + same_depth;
}

bool is_smaller(const StageItem& a, const StageItem& b) {
    return length_squared(a.bounds.size()) < length_squared(b.bounds.size());
}

/// The nearest of the hits that it is offered.
struct Nearest {
    std::optional<Pick> pick;
    float distance = 0;

    void offer(const Ray& ray, const StageItem& item, const Solid& solid) {
        const auto hit = raycast(ray, solid.shape, item.pose * solid.pose);
        if (!hit || hit->distance <= 0) {
            return;
        }
        // Of two that tie, the larger can be clicked somewhere else.
        const bool ties = pick && std::abs(hit->distance - distance) < same_depth;
        if (!pick || (ties ? is_smaller(item, *pick->item) : hit->distance < distance)) {
            pick = Pick{&item, ray.at(hit->distance), hit->normal};
            distance = hit->distance;
        }
    }
};

struct Hits {
    Nearest opaque;
    Nearest see_through;
};

Hits cast(const Stage& stage, const Ray& ray) {
    Hits hits;
    for (const StageItem& item : stage.items()) {
        if (!may_hit(ray, item.bounds)) {
            continue;
        }
        for (const Solid& solid : item.look->body.solids) {
            (solid.material.color.a < 1 ? hits.see_through : hits.opaque).offer(ray, item, solid);
        }
        for (const Solid& solid : item.look->guides.solids) {
            hits.see_through.offer(ray, item, solid);
        }
    }
    return hits;
}

}  // namespace

std::optional<Pick> pick_entity(const Stage& stage, const Ray& ray) {
    const auto [opaque, see_through] = cast(stage, ray);
    if (!opaque.pick || !see_through.pick) {
        return opaque.pick ? opaque.pick : see_through.pick;
    }
    const bool in_front = see_through.distance < opaque.distance + same_depth;
    return in_front && is_smaller(*see_through.pick->item, *opaque.pick->item) ? see_through.pick
                                                                               : opaque.pick;
}

std::optional<Pick> pick_surface(const Stage& stage, const Ray& ray) {
    return cast(stage, ray).opaque.pick;
}

std::optional<vec3> meet_plane(const Ray& ray, vec3 point, vec3 normal) {
    const float closing = glm::dot(ray.direction, normal);
    if (closing == 0) {
        return std::nullopt;
    }
    const float distance = glm::dot(point - ray.origin, normal) / closing;
    if (distance < 0 || distance > ray.length) {
        return std::nullopt;
    }
    return ray.at(distance);
}

std::optional<float> along_line(const Ray& ray, vec3 origin, vec3 direction) {
    constexpr float least_sine_squared = 1e-3F;
    const float cosine = glm::dot(ray.direction, direction);
    const float sine_squared = 1 - cosine * cosine;
    if (sine_squared < least_sine_squared) {
        return std::nullopt;
    }
    const vec3 apart = ray.origin - origin;
    return (glm::dot(apart, direction) - cosine * glm::dot(apart, ray.direction)) / sine_squared;
}

}  // namespace fulcrum::editor
