#include "watch.hpp"

#include <fulcrum/level/fields.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/actor.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::test {
namespace {

/// A fall of 250 m, which is far more than any level has room for.
constexpr float highest_speed = 70;

/// A solver lifts a body out of an overlap, and that may be worth this many metres of height.
constexpr float energy_leeway = 0.1F;

std::string as_text(vec3 point) {
    return fmt::format("[{:.3f}, {:.3f}, {:.3f}]", point.x, point.y, point.z);
}

float energy_per_kilogram(const BodyState& body, float gravity, Space space) {
    const vec3 spin = body.velocity.angular;
    const float turning = space == Space::two_d ? spin.z * spin.z / body.inverse_inertia[2][2]
                                                : glm::dot(spin, glm::inverse(body.inverse_inertia) * spin);
    return gravity * body.centre_of_mass.y +
           (length_squared(body.velocity.linear) + turning * body.inverse_mass) / 2;
}

}  // namespace

std::string Watch::find_fault() {
    for (const EntityId entity : sim_.entities()) {
        if (const std::string fault = sim_.moves(entity) ? follow(entity) : ""; !fault.empty()) {
            return fmt::format("{} {} at {:.3f} s", sim_.name(entity), fault, sim_.time());
        }
    }
    std::erase_if(tracks_, [&](const auto& track) { return track.second.tick != sim_.tick(); });
    return "";
}

std::string Watch::follow(EntityId entity) {
    const Pose pose = sim_.pose(entity);
    const auto* actor = sim_.prop_as<Actor>(entity);
    const float speed = glm::length(actor != nullptr ? actor->state().velocity() : sim_.velocity(entity));
    if (!std::isfinite(glm::length(pose.position) + glm::length(pose.rotation) + speed)) {
        return "is not finite";
    }
    const std::string& kind = sim_.kind(entity).name;
    if (actor == nullptr && kind != "crate" && kind != "board" && kind != "ragdoll") {
        return "";
    }
    top_speed_ = std::max(top_speed_, speed);
    if (speed > highest_speed) {
        return fmt::format("goes at {:.0f} m/s, from {} to {}", speed, as_text(tracks_[entity].middle),
                           as_text(pose.position));
    }

    const BodyId body = sim_.body(entity);
    const BodyState state = sim_.world().state(body);
    const Track before = tracks_[entity];
    Track& now = tracks_[entity] = {.tick = sim_.tick(),
                                    .middle = actor != nullptr ? actor->capsule().bounds().centre()
                                                               : state.centre_of_mass,
                                    .speed = speed,
                                    .deaths = actor != nullptr ? actor->deaths() : 0};
    now.last_outside = now.middle;
    // What has gone much further than its speed explains has been sent home.
    const float reach = 2 * std::max(before.speed, speed) * sim_.dt() + 1;
    if (before.tick == 0 || before.deaths != now.deaths || glm::distance(before.middle, now.middle) > reach) {
        return "";
    }
    if (std::string fault = check_walls(body, before, now); !fault.empty()) {
        return fault;
    }

    if (kind == "crate" && speed > 0 && is_left_alone(body)) {
        ++energy_checks_;
        const float gravity = sim_.world().gravity();
        const float energy = energy_per_kilogram(state, gravity, sim_.space());
        now.least_energy = std::min(before.least_energy, energy);
        if (energy > now.least_energy + energy_leeway * gravity) {
            return fmt::format("gained {:.2f} J/kg at {}", energy - now.least_energy, as_text(now.middle));
        }
    }
    return "";
}

/// The middle of a thin body may dip into a wall as it hits it, but must soon come out the way that it went
/// in.
std::string Watch::check_walls(BodyId body, const Track& before, Track& now) const {
    constexpr int longest_dip = 15;
    constexpr float longest_corner_cut = 0.08F;
    const vec3 from = before.last_outside;
    const vec3 to = now.middle;
    if (from == to || sim_.world().parts(body).empty()) {
        return "";
    }
    std::vector<Obstacle> near;
    sim_.world().gather({glm::min(from, to), glm::max(from, to)},
                        {.filter = sim_.world().filter(body), .self = body}, near);
    const Ray there{from, direction_or(to - from, y_axis), glm::distance(from, to)};
    const Ray back{to, -there.direction, there.length};
    for (const Obstacle& wall : near) {
        const auto entry = raycast(there, wall.solid);
        const auto exit = raycast(back, wall.solid);
        if (wall.type != BodyType::fixed || wall.surface.one_way || !entry || !exit) {
            continue;
        }
        const auto fault = [&](std::string_view what) {
            return fmt::format("{} {}, from {} to {}", what, sim_.name(sim_.tagged(wall.tag)), as_text(from),
                               as_text(to));
        };
        const bool head_on = glm::dot(entry->normal, exit->normal) < -0.9F;
        if (exit->distance == 0) {
            now.last_outside = from;
            now.steps_inside = before.steps_inside + 1;
            return now.steps_inside > longest_dip ? fault("stayed in") : "";
        }
        if (head_on || there.length - entry->distance - exit->distance > longest_corner_cut) {
            return fault("went through");
        }
    }
    return "";
}

/// Out of every hand's reach and of water, on no joint, and near nothing but plain ground.
bool Watch::is_left_alone(BodyId body) const {
    const World& world = sim_.world();
    const vec3 centre = world.pose(body).position;
    const auto is_within = [&](EntityId other, float reach) {
        return glm::distance(sim_.pose(other).position, centre) < reach;
    };
    const auto could_drive = [&](EntityId other) {
        if (sim_.kind(other).name == "tank") {
            return is_within(
                other, 1 + glm::length(Fields{sim_.description(other), sim_.kind(other), sim_.space()}.vector(
                               "size")));
        }
        // One who falls off an edge takes what it holds along, from further than it could reach.
        return sim_.kind(other).name == "player" && (is_within(other, 6) || sim_.view_of(other, 1).hand);
    };
    const auto holds = [&](JointId joint) {
        return world.ends(joint).first == body || world.ends(joint).second == body;
    };
    const auto is_plain = [&](const Obstacle& obstacle) {
        return obstacle.type == BodyType::fixed && obstacle.surface.conveyor == vec3{0} &&
               sim_.kind(sim_.tagged(obstacle.tag)).name != "bounce_pad";
    };
    std::vector<Obstacle> near;
    world.gather(bounds_of(world.parts(body), world.pose(body)).grown(0.5F), {.self = body}, near);
    return std::ranges::none_of(sim_.entities(), could_drive) &&
           std::ranges::none_of(world.joints(), holds) && std::ranges::all_of(near, is_plain);
}

}  // namespace fulcrum::test
