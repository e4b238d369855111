#include <fulcrum/hearing/impacts.hpp>
#include <fulcrum/props/tank.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float slowest_hit = 0.5F;     // m/s
constexpr float slowest_splash = 1;     // m/s
constexpr float middling_impulse = 30;  // N·s

float volume_of_impulse(float impulse) {
    return saturated(std::sqrt(impulse), std::sqrt(middling_impulse));
}

/// Four times the size is an octave lower.
float pitch_of_body(const World& world, BodyId body) {
    constexpr float crate_size = 0.8F;
    vec3 size = bounds_of(world.parts(body), {}).size();
    size.z = world.space() == Space::two_d ? 0 : size.z;
    return std::clamp(std::sqrt(crate_size / std::max({size.x, size.y, size.z})), 0.4F, 3.0F);
}

}  // namespace

void Impacts::listen(const Simulation& sim, SoundRoster& roster, std::vector<Noise>& noises) {
    const World& world = sim.world();
    for (const Contact& contact : world.contacts()) {
        if (contact.impulse > 0 && world.contains(contact.a) && world.contains(contact.b) &&
            closing_speed(sim, contact) > slowest_hit) {
            hear_contact(sim, contact, roster, noises);
        }
    }
    for (const EntityId entity : roster.movers) {
        const BodyId body = sim.body(entity);
        if (!body || sim.owner(body) != entity ||
            (world.type(body) == BodyType::dynamic && world.is_asleep(body))) {
            continue;
        }
        hear_splash(sim, body, roster, noises);
        Memory& memory = memory_of(body);
        memory.tick = sim.tick();
        memory.state = world.state(body);
    }
}

Impacts::Memory& Impacts::memory_of(BodyId body) {
    memories_.resize(std::max<std::size_t>(memories_.size(), body.index + 1));
    Memory& memory = memories_[body.index];
    if (memory.body != body) {
        memory = {body};
    }
    return memory;
}

const BodyState* Impacts::state_before(const Simulation& sim, BodyId body) const {
    const Memory* memory = body.index < memories_.size() ? &memories_[body.index] : nullptr;
    return memory != nullptr && memory->body == body && memory->tick == sim.tick() - 1 ? &memory->state
                                                                                       : nullptr;
}

float Impacts::closing_speed(const Simulation& sim, const Contact& contact) const {
    const auto speed_along = [&](BodyId body, vec3 way) {
        const BodyState* before = state_before(sim, body);
        if (before == nullptr) {
            return 0.0F;
        }
        // The point may be of either end of the step. Taken for the wrong one, rolling looks like falling.
        const vec3 travel = before->velocity.linear * sim.dt();
        return std::min(glm::dot(before->velocity_at(contact.point), way),
                        glm::dot(before->velocity_at(contact.point - travel), way));
    };
    return speed_along(contact.a, contact.normal) + speed_along(contact.b, -contact.normal);
}

/// One blow may touch at several places, and take the solver a few steps.
bool Impacts::is_fresh_blow(const Simulation& sim, BodyId body, float impulse) {
    constexpr double shortest_gap = 0.08;
    Memory& memory = memory_of(body);
    if (sim.time() - memory.rang_at < shortest_gap && impulse < 2 * memory.rang_with) {
        return false;
    }
    memory.rang_at = sim.time();
    memory.rang_with = impulse;
    return true;
}

void Impacts::hear_contact(const Simulation& sim, const Contact& contact, SoundRoster& roster,
                           std::vector<Noise>& noises) {
    const World& world = sim.world();
    // A ragdoll tells of its own blows.
    if (world.filter(contact.a).limb || world.filter(contact.b).limb) {
        return;
    }
    const auto is_loose = [&](BodyId body) { return world.type(body) == BodyType::dynamic; };
    const bool a_rings = is_loose(contact.a) && is_fresh_blow(sim, contact.a, contact.impulse);
    const bool b_rings = is_loose(contact.b) && is_fresh_blow(sim, contact.b, contact.impulse);
    if (!a_rings && !b_rings) {
        return;
    }
    for (const auto& [body, tag] : {std::pair{contact.a, contact.tag_a}, {contact.b, contact.tag_b}}) {
        // What cannot move only gives the blow its colour.
        constexpr float ground_share = 0.5F;
        // Two that were exactly alike would sound as one.
        const float detuning = random_.between(0.97F, 1.03F);
        noises.push_back({.stock = "impact",
                          .at = contact.point,
                          .volume = volume_of_impulse(contact.impulse) * (is_loose(body) ? 1 : ground_share),
                          .pitch = (is_loose(body) ? pitch_of_body(world, body) : 1) * detuning,
                          .stuff = roster.stuff_of(sim, sim.tagged(tag))});
    }
}

void Impacts::hear_splash(const Simulation& sim, BodyId body, const SoundRoster& roster,
                          std::vector<Noise>& noises) const {
    const BodyState* before = state_before(sim, body);
    if (roster.tanks.empty() || before == nullptr || before->velocity.linear.y > -slowest_splash) {
        return;
    }
    const World& world = sim.world();
    const auto underside = [&](const Pose& pose) {
        const Aabb box = bounds_of(world.parts(body), pose);
        return vec3{box.centre().x, box.low.y, box.centre().z};
    };
    const vec3 from = underside(before->pose);
    const vec3 to = underside(world.pose(body));
    for (const EntityId tank : roster.tanks) {
        const Pool pool = sim.prop_as<Tank>(tank)->pool();
        const vec3 inside = pool.floor.to_local(to);
        const float speed = pool.velocity.y - before->velocity.linear.y;
        const bool is_over = std::abs(inside.x) < pool.size.x / 2 && std::abs(inside.z) < pool.size.z / 2;
        const bool crosses = pool.floor.to_local(from).y > pool.size.y && inside.y <= pool.size.y;
        if (pool.size.y > 0 && is_over && crosses && speed > slowest_splash) {
            constexpr float middling_speed = 4;
            noises.push_back({.stock = "splash",
                              .at = to,
                              .volume = saturated(speed, middling_speed),
                              .pitch = pitch_of_body(world, body)});
        }
    }
}

}  // namespace fulcrum
