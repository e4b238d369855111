#include <fulcrum/base/text.hpp>
#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/import/footing.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::importing {
namespace {

bool can_be_stood_on(const Entity& entity) {
    const bool is_solid = entity.kind == "block" || entity.kind == "tilemap" || entity.kind == "platform" ||
                          entity.kind == "crate";
    return is_solid && entity.find("parent") == nullptr && entity.find("run") == nullptr;
}

Fields fields_in(const Draft& draft, const Entity& entity) {
    return {entity, *draft.job.kinds.find(entity.kind), draft.setting()};
}

UprightCapsule capsule_of(const Fields& fields) {
    return {fields.vector("at"), fields.number("radius"), fields.number("height")};
}

/// A draft's ground, as a character would meet it.
class Ground {
public:
    explicit Ground(const Draft& draft) : sim_(draft.level(can_be_stood_on), draft.job.kinds) {
        for (const Entity& entity : draft.entities) {
            if (entity.kind == "hazard" || entity.kind == "goal" || entity.kind == "walker") {
                const Fields fields = fields_in(draft, entity);
                const vec3 half = entity.kind == "walker" ? vec3{1.5F} : fields.vector("size") / 2.0F;
                to_avoid_.push_back(Aabb{-half, half}.moved(fields.vector("at")));
            }
        }
    }

    bool has_room(const UprightCapsule& capsule) const {
        return std::ranges::none_of(near(capsule.bounds()), [&](const Obstacle& obstacle) {
            return !obstacle.surface.one_way &&
                   separation(capsule, obstacle.solid, sim_.space()).distance < 0;
        });
    }

    /// Where it comes to rest if it is let down by at most `depth`.
    std::optional<Impact> landing(const UprightCapsule& capsule, float depth) const {
        std::optional<Impact> first;
        for (const Obstacle& obstacle :
             near(merged(capsule.bounds(), capsule.bounds().moved(-y_axis * depth)))) {
            const auto impact = time_of_impact(capsule, -y_axis * depth, obstacle.solid, 0, sim_.space());
            const bool is_under = !obstacle.surface.one_way || obstacle.bounds.low.y <= capsule.feet.y;
            if (impact && is_under && (!first || impact->fraction < first->fraction)) {
                first = impact;
            }
        }
        return first;
    }

    /// The nearest place with room, preferring those above.
    std::optional<vec3> open_place(const UprightCapsule& capsule) const {
        constexpr int most_steps = 24;
        for (int step = 0; step <= most_steps; ++step) {
            for (const vec3 way : {y_axis, x_axis / 3.0F, -x_axis / 3.0F, -y_axis / 3.0F}) {
                const vec3 feet =
                    capsule.feet + y_axis * hover + way * (capsule.height / 12 * static_cast<float>(step));
                if (has_room({feet, capsule.radius, capsule.height})) {
                    return feet;
                }
            }
        }
        return std::nullopt;
    }

    /// Whether it can stand here, on a gentle slope at most, out of harm's way.
    bool is_safe(UprightCapsule capsule, float step) const {
        capsule.feet.y += step;
        const std::optional<Impact> impact = has_room(capsule) ? landing(capsule, 2 * step) : std::nullopt;
        const Aabb around = capsule.bounds().grown(step);
        return impact && impact->contact.normal.y > 0.85F &&
               std::ranges::none_of(to_avoid_, [&](const Aabb& zone) { return overlaps(zone, around); });
    }

    /// The heights at which a vertical line meets the tops of things, from the lowest.
    std::vector<float> tops(vec3 place, const Aabb& region) const {
        const Ray down{{place.x, region.high.y + 1, place.z}, -y_axis, region.size().y + 2};
        std::vector<float> heights;
        for (const Obstacle& obstacle : near({down.at(down.length), down.origin})) {
            if (const std::optional<RayHit> hit = raycast(down, obstacle.solid)) {
                heights.push_back(down.at(hit->distance).y);
            }
        }
        std::ranges::sort(heights);
        return heights;
    }

    static constexpr float hover = 0.02F;

private:
    std::vector<Obstacle> near(const Aabb& region) const {
        std::vector<Obstacle> found;
        sim_.world().gather(region, {}, found);
        return found;
    }

    Simulation sim_;
    std::vector<Aabb> to_avoid_;
};

/// From the left in 2D; in 3D, outward from the origin.
std::vector<vec3> columns_to_try(const PlayerGuess& guess, Space space) {
    const Aabb& region = guess.region;
    std::vector<vec3> columns;
    if (space == Space::two_d) {
        const int count = static_cast<int>(std::clamp(region.size().x / guess.stride, 1.0F, 4096.0F));
        for (int index = 0; index < count; ++index) {
            columns.push_back(x_axis * (region.low.x + (static_cast<float>(index) + 0.5F) * guess.stride));
        }
        return columns;
    }
    constexpr int side = 40;
    columns.emplace_back(0);
    for (int index = 0; index < side * side; ++index) {
        const int row = index / side;
        columns.push_back(
            horizontal(region.low + region.size() * (vec3{index % side, 0, row} + 0.5F) / float{side}));
    }
    std::ranges::stable_sort(columns, {}, length_squared);
    return columns;
}

/// Best is a stretch of floor, which the top of a wall is not.
std::optional<vec3> place_to_start(const Ground& ground, UprightCapsule capsule, const PlayerGuess& guess,
                                   Space space) {
    const float step = capsule.height / 8;
    std::optional<vec3> narrow;
    for (const vec3 column : columns_to_try(guess, space)) {
        std::vector<float> heights = ground.tops(column, guess.region);
        if (space == Space::three_d && heights.size() > 1) {
            // The others may be the inside of a mesh.
            heights.erase(heights.begin(), heights.end() - 1);
        }
        for (const float height : heights) {
            const vec3 feet = column + y_axis * height;
            const auto is_safe = [&](float aside) {
                return ground.is_safe({feet + x_axis * aside, capsule.radius, capsule.height}, step);
            };
            if (!is_safe(0)) {
                continue;
            }
            const bool is_within = space == Space::three_d || height + capsule.height <= guess.region.high.y;
            if (is_within && is_safe(guess.stride) && is_safe(-guess.stride)) {
                return feet;
            }
            narrow = narrow.value_or(feet);
        }
    }
    return narrow;
}

void stand(Entity& entity, const Ground& ground, Draft& draft) {
    constexpr float deepest_drop = 200;
    UprightCapsule capsule = capsule_of(fields_in(draft, entity));
    const std::optional<vec3> open = ground.open_place(capsule);
    if (!open) {
        return;  // The level's review will say so.
    }
    capsule.feet = *open;
    if (const std::optional<Impact> impact = ground.landing(capsule, deepest_drop)) {
        capsule.feet.y -= impact->fraction * deepest_drop;
    } else if (entity.kind == "player") {
        draft.job.report.warnings.push_back(
            draft.origin().warning("there is no ground under " + backticked(entity.name)));
    }
    const vec3 feet = glm::round(capsule.feet * 1000.0F) / 1000.0F;
    entity.set("at", draft.space() == Space::two_d ? rounded(vec2{feet}) : rounded(feet));
}

void add_player(Draft& draft, const Ground& ground, const PlayerGuess& guess) {
    draft.add("hero", "player", {{"at", to_value(vec3{0}, draft.space())}});
    Entity& player = draft.entities.back();
    for (const auto& [name, value] : guess.body) {
        player.set(name, value);
    }
    const auto start = place_to_start(ground, capsule_of(fields_in(draft, player)), guess, draft.space());
    const vec3 feet = glm::clamp(start.value_or(guess.region.centre()), -9000.0F, 9000.0F);
    player.set("at", to_value(feet, draft.space()));
    draft.job.report.guessed.add(start
                                     ? "player: none is marked, so it starts at the first safe place to stand"
                                     : "player: none is marked, and there is no safe place to stand");
}

}  // namespace

void stand_characters(Draft& draft, const PlayerGuess& guess) {
    const Ground ground(draft);
    const auto has_kind = [&](std::string_view kind) {
        return std::ranges::find(draft.entities, kind, &Entity::kind) != draft.entities.end();
    };
    if (!has_kind("player")) {
        add_player(draft, ground, guess);
    }
    Value::Map feel = guess.feel;
    if (has_kind("ladder")) {
        feel.emplace_back("abilities", Value::List{"climb"});
    }
    for (Entity& entity : draft.entities) {
        if (entity.kind == "player" || entity.kind == "walker") {
            stand(entity, ground, draft);
        }
        for (const auto& [name, value] : feel) {
            if (entity.kind == "player" && entity.find(name) == nullptr) {
                entity.set(name, value);
            }
        }
    }
}

}  // namespace fulcrum::importing
