#include <editor/core/edits.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/standing.hpp>

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>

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

    /// Where a short walk over fixed ground ends, if nothing is in its way and no more than a step.
    std::optional<vec3> walk(vec3 feet, vec2 to) {
        const vec2 from{feet.x, feet.z};
        for (const vec2 stop : {(from + to) / 2.0F, to}) {
            const std::optional<vec3> next = land_near({stop.x, feet.y, stop.y});
            if (!next || std::abs(next->y - feet.y) > tuning_.step_height ||
                mover_.ground()->type != BodyType::fixed) {
                return std::nullopt;
            }
            feet = *next;
        }
        // A capsule also stands on an edge that its middle has passed.
        const Ray down{feet + y_axis * standing_stride, -y_axis, 2 * standing_stride};
        return sim_.world().raycast(down, filter_) ? std::optional{feet} : std::nullopt;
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

/// The heights at which each square of the ground has a place.
class GroundSquares {
public:
    explicit GroundSquares(float side) : side_(side) {}

    vec2 middle_of(vec3 point) const { return (vec2{square_of(point)} + 0.5F) * side_; }

    bool has(vec3 point) const {
        const ivec2 square = square_of(point);
        const auto [first, last] = heights_.equal_range({square.x, square.y});
        return std::any_of(first, last,
                           [&](const auto& it) { return std::abs(it.second - point.y) < side_; });
    }

    /// False if it had one there already.
    bool add(vec3 point) {
        if (has(point)) {
            return false;
        }
        const ivec2 square = square_of(point);
        heights_.emplace(std::pair{square.x, square.y}, point.y);
        return true;
    }

private:
    ivec2 square_of(vec3 point) const { return ivec2{glm::floor(vec2{point.x, point.z} / side_)}; }

    float side_;
    std::multimap<std::pair<int, int>, float> heights_;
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

Survey places_between(const Survey& survey, const Simulation& sim, float spacing) {
    constexpr std::size_t most_places = 30'000;
    const Actor* actor = first_actor(sim);
    if (actor == nullptr || sim.space() == Space::two_d) {
        return {};
    }

    struct Place {
        vec3 feet;
        bool is_trap;
    };
    GroundSquares known{spacing};
    std::deque<Place> waiting;
    for (const bool is_trap : {true, false}) {
        for (const vec3 feet : is_trap ? survey.traps : survey.reached) {
            if (known.add(feet)) {
                waiting.push_back({feet, is_trap});
            }
        }
    }

    StandingSearch search{sim, *actor};
    Survey found;
    for (; !waiting.empty() && found.reached.size() < most_places; waiting.pop_front()) {
        const Place from = waiting.front();
        for (const vec3 way : {x_axis, -x_axis, z_axis, -z_axis}) {
            const vec3 beside = from.feet + way * spacing;
            const auto feet =
                known.has(beside) ? std::nullopt : search.walk(from.feet, known.middle_of(beside));
            if (!feet || !known.add(*feet)) {
                continue;
            }
            waiting.push_back({*feet, from.is_trap});
            found.reached.push_back(*feet);
            if (from.is_trap) {
                found.traps.push_back(*feet);
            }
        }
    }
    return found;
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
