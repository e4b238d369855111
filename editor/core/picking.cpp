#include <editor/core/picking.hpp>
#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/look/playfield.hpp>
#include <fulcrum/look/sprite.hpp>

#include <algorithm>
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

/// Nothing can stand on it.
bool is_scenery(const StageItem& item) {
    return item.look->entity->kind == "decor";
}

bool is_smaller(const StageItem& a, const StageItem& b) {
    return length_squared(a.bounds.size()) < length_squared(b.bounds.size());
}

/// The nearest of the hits that it is offered.
struct Nearest {
    std::optional<Pick> pick;
    float distance = 0;

    void offer(const Ray& ray, const StageItem& item, const std::optional<RayHit>& hit) {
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

    /// Against its solids and skins, moved toward the viewer by `lift`.
    void cast(const Ray& ray, const StageItem& item, float lift = 0) {
        const DrawList& body = item.look->body();
        const Pose pose{item.pose.position + z_axis * lift, item.pose.rotation};
        for (const Solid& solid : body.solids) {
            (solid.material.color.a < 1 ? see_through : opaque)
                .offer(ray, item, raycast(ray, solid.shape, pose * solid.pose));
        }
        for (const PosedSkin& skin : body.skins) {
            const Ray local{pose.to_local(ray.origin), glm::conjugate(pose.rotation) * ray.direction,
                            ray.length};
            if (const auto distance = raycast(skin, local)) {
                opaque.offer(ray, item, RayHit{*distance, y_axis});
            }
        }
        // The guides of what is drawn in pictures are the ground that those show.
        for (const Solid& solid : item.look->guides().solids) {
            (body.sprites.empty() ? see_through : opaque)
                .offer(ray, item, raycast(ray, solid.shape, pose * solid.pose));
        }
    }

    void cast_at_sprites(const Ray& ray, const StageItem& item, Space space) {
        // A click on a costume is meant for what wears it, so that comes first.
        constexpr float behind_wearer = 1 - playfield::pictures;
        for (PosedSprites posed : item.look->body().sprites) {
            posed.pose = Pose{z_axis * item.lift} * item.pose * posed.pose;
            if (space == Space::two_d) {
                posed.pose.position.z =
                    item.look->is_costume && item.parent ? behind_wearer : flat_depth(posed);
            }
            if (const auto distance = raycast(posed, ray)) {
                (posed.tint.a < 1 ? see_through : opaque).offer(ray, item, RayHit{*distance, y_axis});
            }
        }
    }

    std::optional<Pick> meant() const {
        if (!opaque.pick || !see_through.pick) {
            return opaque.pick ? opaque.pick : see_through.pick;
        }
        const bool in_front = see_through.distance < opaque.distance + same_depth;
        return in_front && is_smaller(*see_through.pick->item, *opaque.pick->item) ? see_through.pick
                                                                                   : opaque.pick;
    }
};

std::vector<const StageItem*> near_and_pickable(const Stage& stage, const Ray& ray) {
    std::vector<const StageItem*> found;
    for (const StageItem& item : stage.items()) {
        if (may_hit(ray, item.bounds) && item.editing.can_be_picked()) {
            found.push_back(&item);
        }
    }
    return found;
}

std::optional<Pick> pick_among(const std::vector<const StageItem*>& items, const Ray& ray, Space space) {
    Hits hits;
    for (const StageItem* item : items) {
        hits.cast(ray, *item, item->lift);
        hits.cast_at_sprites(ray, *item, space);
    }
    return hits.meant();
}

/// If the item is under twice `grace` metres thick and the ray passes that near, a point in it by the ray.
std::optional<vec3> point_in_thin(const StageItem& item, const Ray& ray, float grace, Space space) {
    const Aabb& extent = item.look->extent;
    glm::bvec3 thin = glm::lessThan(extent.size(), vec3{2 * grace});
    thin.z = thin.z && space == Space::three_d;
    const Pose frame = item.pose * Pose{extent.centre()};
    const auto hit =
        glm::any(thin) ? raycast(ray, Box{glm::max(extent.size(), 2 * grace)}, frame) : std::nullopt;
    if (!hit) {
        return std::nullopt;
    }
    // Clear of its rim, where a ray might pass by.
    const vec3 inside = glm::max(extent.size() / 2.0F - grace, 0.0F);
    return frame.to_world(glm::clamp(frame.to_local(ray.at(hit->distance)), -inside, inside));
}

}  // namespace

std::optional<Pick> pick_entity(const Stage& stage, const Ray& ray) {
    return pick_among(near_and_pickable(stage, ray), ray, stage.space());
}

std::vector<Pick> pick_all(const Stage& stage, const Ray& ray) {
    constexpr std::size_t most_picks = 32;
    std::vector<const StageItem*> left = near_and_pickable(stage, ray);
    std::vector<Pick> picks;
    const auto next = [&] { return pick_among(left, ray, stage.space()); };
    for (auto pick = next(); pick && picks.size() < most_picks; pick = next()) {
        picks.push_back(*pick);
        std::erase(left, pick->item);
    }
    return picks;
}

Ray forgiving_ray(const Stage& stage, const EditCamera& camera, vec2 pixel) {
    constexpr float grace_pixels = 5;
    const Camera view = camera.camera();
    const Ray ray = view.ray_through(pixel, camera.area());

    std::vector<const StageItem*> near;
    std::vector<std::pair<const StageItem*, vec2>> aims;
    for (const StageItem& item : stage.items()) {
        const float grace = grace_pixels * camera.ui_scale *
                            std::abs(view.metres_per_pixel(item.bounds.centre(), camera.area()));
        if (!item.editing.can_be_picked() || !may_hit(ray, item.bounds.grown(2 * grace))) {
            continue;
        }
        near.push_back(&item);
        const auto point = point_in_thin(item, ray, grace, stage.space());
        if (const auto aim = point ? view.pixel_of(*point, camera.area()) : std::nullopt) {
            aims.emplace_back(&item, *aim);
        }
    }
    std::ranges::stable_sort(aims, {}, [pixel](const auto& aim) { return glm::distance(aim.second, pixel); });

    const std::optional<Pick> exact = pick_among(near, ray, stage.space());
    if (exact && std::ranges::any_of(aims, [&](const auto& aim) { return aim.first == exact->item; })) {
        return ray;
    }
    for (const auto& [item, aim] : aims) {
        const Ray aimed = view.ray_through(aim, camera.area());
        const std::optional<Pick> seen = pick_among(near, aimed, stage.space());
        if (seen && seen->item == item && (!exact || is_smaller(*item, *exact->item))) {
            return aimed;
        }
    }
    return ray;
}

std::optional<Pick> pick_surface(const Stage& stage, const Ray& ray, const Selection& ignored) {
    Hits hits;
    for (const StageItem& item : stage.items()) {
        if (may_hit(ray, item.bounds) && !ignored.contains(item.name()) && !item.editing.hidden &&
            !is_scenery(item)) {
            hits.cast(ray, item);
        }
    }
    return hits.opaque.pick;
}

std::optional<Pick> surface_of(const StageItem& item, const Ray& ray) {
    if (is_scenery(item)) {
        return std::nullopt;
    }
    Hits hits;
    hits.cast(ray, item);
    return hits.opaque.pick;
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
