#include <editor/core/edits.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/standing.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

constexpr float standing_stride = 0.2F;  // Between the places that are tried, in metres.
constexpr int standing_strides = 10;
constexpr float longest_drop = 100;

class StandingSearch {
public:
    StandingSearch(const Simulation& sim, const Actor& actor)
        : sim_(sim), tuning_(actor.tuning()), filter_(actor.query_filter()) {
        for (const EntityId entity : sim.entities()) {
            if (sim.kind(entity).name == "hazard") {
                const Fields fields{sim.description(entity), sim.kind(entity), sim.setting()};
                hazards_.push_back(place(Box{fields.vector("size")}, sim.pose(entity)));
            }
        }
    }

    std::optional<vec3> surface_under(const Ray& ray) {
        std::optional<vec3> point = meet_plane(ray, vec3{0}, z_axis);
        if (sim_.space() == Space::three_d) {
            const std::optional<WorldHit> hit = sim_.world().raycast(ray, filter_);
            const float away = hit && hit->normal.y < 0.5F ? tuning_.radius + 2 * skin : skin;
            point = hit ? std::optional{hit->point + hit->normal * away} : std::nullopt;
        }
        if (!point) {
            return std::nullopt;
        }
        // A cursor that is inside the ground means its top.
        for (const float top = point->y + longest_drop; point->y < top && !is_free({*point, 0, 0});) {
            point->y += standing_stride;
        }
        const std::optional<WorldHit> below = sim_.world().raycast({*point, -y_axis, longest_drop}, filter_);
        return below ? std::optional{below->point} : std::nullopt;
    }

    std::optional<vec3> nearest_place(vec3 surface) {
        const int ways = sim_.space() == Space::two_d ? 2 : 8;
        for (int ring = 0; ring <= standing_strides; ++ring) {
            for (int way = 0; way < (ring == 0 ? 1 : ways); ++way) {
                const float angle = 2 * pi * static_cast<float>(way) / static_cast<float>(ways);
                const vec3 out{std::cos(angle), 0, ways == 2 ? 0 : std::sin(angle)};
                if (const auto feet =
                        land_near(surface + out * (standing_stride * static_cast<float>(ring)))) {
                    return feet;
                }
            }
        }
        return std::nullopt;
    }

private:
    UprightCapsule capsule_at(vec3 feet) const { return {feet, tuning_.radius, tuning_.height}; }

    bool is_free(const UprightCapsule& capsule) {
        near_.clear();
        sim_.world().gather(capsule.bounds().grown(skin), filter_, near_);
        return std::ranges::none_of(near_, [&](const Obstacle& obstacle) {
            return !obstacle.surface.one_way &&
                   separation(capsule, obstacle.solid, sim_.space()).distance <= 0;
        });
    }

    /// Comes down from the least height at which the capsule is free.
    std::optional<vec3> land_near(vec3 point) {
        for (int lifts = 0; lifts <= standing_strides / 2; ++lifts) {
            const float lift = 2 * skin + standing_stride * static_cast<float>(lifts);
            if (!is_free(capsule_at(point + y_axis * lift))) {
                continue;
            }
            const MoverDef def{.radius = tuning_.radius,
                               .height = tuning_.height,
                               .step_height = tuning_.step_height,
                               .max_slope = radians(tuning_.max_slope),
                               .filter = filter_};
            mover_.begin(sim_.world(), def, point + y_axis * lift, {}, vec3{0});
            const bool stands = mover_.settle(lift + 1) && mover_.ground()->type != BodyType::character;
            return stands && !is_in_hazard(mover_.feet()) ? std::optional{mover_.feet()} : std::nullopt;
        }
        return std::nullopt;
    }

    bool is_in_hazard(vec3 feet) const {
        constexpr float margin = 0.05F;
        return std::ranges::any_of(hazards_, [&](const Convex& hazard) {
            return separation(capsule_at(feet), hazard, sim_.space()).distance < margin;
        });
    }

    const Simulation& sim_;
    CharacterTuning tuning_;
    QueryFilter filter_;
    std::vector<Convex> hazards_;
    std::vector<Obstacle> near_;
    Mover mover_;
};

}  // namespace

const Actor* first_actor(const Simulation& sim) {
    return sim.players().empty() ? nullptr : sim.prop_as<Actor>(sim.players().front());
}

std::optional<vec3> standing_place(const Simulation& sim, const Ray& ray) {
    const Actor* actor = first_actor(sim);
    if (actor == nullptr) {
        return std::nullopt;
    }
    StandingSearch search{sim, *actor};
    const std::optional<vec3> surface = search.surface_under(ray);
    return surface ? search.nearest_place(*surface) : std::nullopt;
}

Ray to_visible_surface(const Workspace& workspace, const Ray& cursor) {
    constexpr float lead = 0.1F;
    const auto seen =
        workspace.space() == Space::three_d ? pick_surface(workspace.stage(), cursor) : std::nullopt;
    return seen ? Ray{seen->point - cursor.direction * lead, cursor.direction, cursor.length} : cursor;
}

std::vector<FieldChange> start_at(const Simulation& sim, vec3 feet) {
    const Entity& player = sim.description(sim.players().front());
    std::vector<FieldChange> changes;
    if (player.find("parent") != nullptr) {
        changes.push_back({.entity = player.name, .field = "parent"});
    }
    changes.push_back({.entity = player.name, .field = "at", .value = tidy_value(feet, sim.space())});
    return changes;
}

}  // namespace fulcrum::editor
