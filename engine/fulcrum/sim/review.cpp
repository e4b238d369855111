#include <fulcrum/base/text.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/review.hpp>

#include <fmt/core.h>

namespace fulcrum {
namespace {

struct Burial {
    float depth = 0;
    std::uint32_t tag = 0;
};

/// The deepest overlap with anything that will not give way.
Burial burial_of(const UprightCapsule& capsule, const World& world, const QueryFilter& filter) {
    std::vector<Obstacle> near;
    world.gather(capsule.bounds(), filter, near);
    Burial deepest;
    for (const Obstacle& obstacle : near) {
        const bool firm = obstacle.type == BodyType::fixed || obstacle.type == BodyType::kinematic;
        if (firm && !obstacle.surface.one_way) {
            const float depth = -separation(capsule, obstacle.solid, world.space()).distance;
            deepest = depth > deepest.depth ? Burial{depth, obstacle.tag} : deepest;
        }
    }
    return deepest;
}

/// The shortest move along an axis that frees the capsule. Up counts as shorter, as it ends on a floor.
std::optional<vec3> way_into_the_open(const UprightCapsule& capsule, const World& world,
                                      const QueryFilter& filter) {
    constexpr float clear = 0.001F;
    constexpr float sideways_cost = 2;
    constexpr int most_tries = 400;
    std::vector<vec3> directions{y_axis, x_axis, -x_axis};
    if (world.space() == Space::three_d) {
        directions.insert(directions.end(), {z_axis, -z_axis});
    }
    std::optional<vec3> best;
    float best_cost = unlimited;
    for (const vec3 direction : directions) {
        float distance = 0;
        for (int attempt = 0; attempt < most_tries; ++attempt) {
            const UprightCapsule moved{capsule.feet + direction * distance, capsule.radius, capsule.height};
            const float depth = burial_of(moved, world, filter).depth;
            const float cost = distance * (direction == y_axis ? 1 : sideways_cost);
            if (depth < clear && cost < best_cost) {
                best = direction * distance;
                best_cost = cost;
            }
            if (cost >= best_cost) {
                break;
            }
            distance += std::max(depth, 0.01F);
        }
    }
    return best;
}

void check_character(Review& review) {
    const World& world = review.sim().world();
    const BodyId body = review.sim().body(review.id());
    if (const auto* capsule = std::get_if<Capsule>(&world.parts(body).front().shape)) {
        review.check_room({world.pose(body).position, capsule->radius, capsule->height},
                          {.filter = world.filter(body), .self = body}, "it starts");
    }
}

}  // namespace

Review::Review(const Simulation& simulation, EntityId entity, std::vector<Advice>& found)
    : sim_(simulation), id_(entity), found_(found) {}

Fields Review::fields() const {
    return {sim_.description(id_), sim_.kind(id_), sim_.setting()};
}

void Review::warn(std::string_view cause, std::vector<Remedy> remedies) {
    const Entity& entity = sim_.description(id_);
    const Diagnostic problem{.position = entity.position,
                             .severity = Severity::warning,
                             .cause = fmt::format("{}: {}", backticked(entity.name), cause),
                             .entity = entity.name};
    found_.push_back({problem, std::move(remedies)});
}

Remedy Review::moving(std::string label, vec3 offset) const {
    constexpr float per_metre = 1000;
    const std::optional<EntityId> parent = sim_.try_find(fields().text("parent"));
    const quat axes = parent ? sim_.pose(*parent).rotation : no_rotation;
    const vec3 at = fields().vector("at") + glm::conjugate(axes) * offset;
    return {std::move(label), "at", to_value(glm::round(at * per_metre) / per_metre + 0.0F, sim_.space())};
}

void Review::check_room(const UprightCapsule& capsule, const QueryFilter& filter, std::string_view who) {
    // A character steps out of an overlap as shallow as a slope makes under its feet, and nobody sees it.
    const Burial burial = burial_of(capsule, sim_.world(), filter);
    if (burial.depth < capsule.radius / 2) {
        return;
    }
    std::vector<Remedy> remedies;
    if (const auto way = way_into_the_open(capsule, sim_.world(), filter)) {
        remedies.push_back(moving("Move it into the open", *way));
    }
    warn(fmt::format("{} inside {}", who, backticked(sim_.name(sim_.tagged(burial.tag)))),
         std::move(remedies));
}

std::vector<Advice> review(const Simulation& simulation) {
    std::vector<Advice> found;
    for (const EntityId entity : simulation.characters()) {
        Review review{simulation, entity, found};
        check_character(review);
    }
    for (const EntityId entity : simulation.entities()) {
        if (const auto* prop = simulation.prop_as<Reviewed>(entity)) {
            Review review{simulation, entity, found};
            prop->review(review);
        }
    }
    return found;
}

}  // namespace fulcrum
