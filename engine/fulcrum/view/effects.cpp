#include <fulcrum/view/effects.hpp>
#include <fulcrum/view/sight.hpp>

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace fulcrum {

struct Effects::Burst {
    int count = 1;
    Color color;
    Mote::Form form = Mote::Form::puff;
    float radius = 0.1F;
    vec2 speed{0};     ///< The most sideways, and the most upward.
    bool ring = true;  ///< Along the ground. Otherwise it goes every way.
    float gravity = 0;
    float lifetime = 0.45F;
};

namespace {

using Burst = Effects::Burst;

constexpr Color dust_color = Color::hex(0xf6ecd9, 0.85F);
constexpr Burst landing_dust{.count = 10, .color = dust_color, .radius = 0.15F, .speed = {4.5F, 1}};
constexpr Burst scuff_dust{.count = 2, .color = dust_color, .radius = 0.12F, .speed = {1, 1.8F}};
constexpr Burst jump_dust{.count = 5, .color = dust_color, .radius = 0.1F, .speed = {2.4F, 0.6F}};
constexpr Burst dust_cloud{
    .count = 14, .color = dust_color, .radius = 0.24F, .speed = {4, 4}, .ring = false, .lifetime = 0.55F};
constexpr Burst wood_chips{.count = 14,
                           .color = Color::hex(0xb57a3c),
                           .radius = 0.04F,
                           .speed = {9, 9},
                           .ring = false,
                           .gravity = 9,
                           .lifetime = 0.7F};
constexpr Burst sparkles{.count = 10,
                         .color = Color::hex(0xffd84d),
                         .form = Mote::Form::star,
                         .radius = 0.22F,
                         .speed = {5, 5},
                         .ring = false,
                         .lifetime = 0.6F};

constexpr std::size_t most_particles = 600;
constexpr float air_drag = 5;       // 1/s
constexpr float hard_landing = 14;  // m/s

/// The sun's shadow falls aside, so one straight below shows where a player will land.
void add_drop_shadow(DrawList& list, const World& world, const PlayerView& player) {
    constexpr float furthest = 40;
    constexpr float radius = 0.5F;
    const std::optional<WorldHit> ground = look_along(world, {player.eye, -y_axis, furthest});
    // It reaches a little further, to lie on a slope or a stair. Over a pit it still falls on the brink.
    const float drop = ground ? player.feet.y - ground->point.y + 2 * radius : furthest;
    list.drop_shadows.push_back({player.feet + y_axis * (radius / 2), radius, drop});
}

/// Scales the skin that stands at `feet`, and keeps its volume.
void stretch_skin(DrawList& list, vec3 feet, float height) {
    constexpr float same_place = 1e-3F;
    const float width = 1 / std::sqrt(height);
    const mat4 scaling = glm::scale(mat4{1}, {width, height, width});
    for (PosedSkin& skin : list.skins) {
        if (glm::distance(skin.pose.position, feet) < same_place) {
            for (mat4& joint : skin.joints) {
                joint = scaling * joint;
            }
        }
    }
}

}  // namespace

void Effects::observe(const Simulation& sim) {
    if (sim.tick() <= tick_) {
        *this = {};
    }
    tick_ = sim.tick();
    std::erase_if(particles_, [&](const Particle& each) { return sim.time() > each.born + each.lifetime; });
    std::erase_if(bodies_, [&](const Body& body) { return !sim.contains(body.player); });
    for (const EntityId player : sim.players()) {
        if (std::ranges::count(bodies_, player, &Body::player) == 0) {
            bodies_.push_back({player});
        }
    }
    for (const Event& event : sim.events()) {
        react(sim, event);
    }
    for (Body& body : bodies_) {
        raise_dust_in_turns(sim, body);
    }
}

void Effects::react(const Simulation& sim, const Event& event) {
    constexpr float soft_landing = 3;  // m/s
    const std::string_view name = event.name;
    if (name == "landed" && event.strength > soft_landing) {
        const float force = std::min(event.strength / hard_landing, 1.0F);
        Burst dust = landing_dust;
        dust.speed *= 0.4F + 0.6F * force;
        emit(sim, dust, event.at);
        jolt(sim, event.entity, -0.26F * force);
    } else if (name == "jumped" || name == "bounced") {
        emit(sim, jump_dust, event.at);
        jolt(sim, event.entity, 0.16F);
    } else if (name == "dashed" && sim.contains(event.entity)) {
        emit(sim, landing_dust, event.at + y_axis * 0.3F, sim.velocity(event.entity) * -0.2F);
        jolt(sim, event.entity, -0.14F);
    } else if (name == "broke") {
        emit(sim, dust_cloud, event.at);
        emit(sim, wood_chips, event.at, y_axis * 4.0F);
    } else if (name == "died" || name == "stomped") {
        emit(sim, dust_cloud, event.at + y_axis * 0.4F);
    } else if (name == "coin") {
        emit(sim, sparkles, event.at);
    } else if (name == "checkpoint" || name == "goal") {
        emit(sim, sparkles, event.at + y_axis, y_axis * 3.0F);
    }
}

void Effects::raise_dust_in_turns(const Simulation& sim, Body& body) {
    constexpr float least_speed = 2;     // m/s
    constexpr float least_braking = 10;  // m/s²
    constexpr float sole = 0.1F;
    const PlayerView view = sim.view_of(body.player, 1);
    const vec3 before = std::exchange(body.velocity, horizontal(view.velocity));
    const float speed = glm::length(before);
    const bool steering = sim.input(body.player).move != vec2{0};
    if (!steering || speed < least_speed ||
        speed - glm::dot(body.velocity, before) / speed < least_braking * sim.dt()) {
        return;
    }
    if (look_along(sim.world(), {view.eye, -y_axis, view.eye.y - view.feet.y + sole})) {
        emit(sim, scuff_dust, view.feet, before * 0.5F);
    }
}

void Effects::emit(const Simulation& sim, const Burst& burst, vec3 at, vec3 drift) {
    const bool flat = sim.space() == Space::two_d;
    for (int index = 0; index < burst.count && particles_.size() < most_particles; ++index) {
        const float angle =
            2 * pi * (static_cast<float>(index) + random_.unit()) / static_cast<float>(burst.count);
        vec3 way{std::cos(angle), std::sin(angle), flat ? 0 : random_.between(-1, 1)};
        if (burst.ring) {
            way = {way.x, random_.unit(), flat ? 0 : way.y};
        }
        const vec3 velocity = way * vec3{burst.speed, burst.speed.x} * random_.between(0.6F, 1) + drift;
        const float radius = burst.radius * random_.between(0.6F, 1.2F);
        // In 2D it is in front of whoever raised it.
        const vec3 start = at + y_axis * (radius / 2) + (flat ? z_axis : vec3{0});
        particles_.push_back({{start, radius, burst.color, burst.form},
                              velocity,
                              burst.gravity,
                              sim.time() - sim.dt(),
                              burst.lifetime * random_.between(0.7F, 1)});
    }
}

void Effects::jolt(const Simulation& sim, EntityId player, float stretch) {
    if (const auto body = std::ranges::find(bodies_, player, &Body::player); body != bodies_.end()) {
        body->jolted = sim.time() - sim.dt();
        body->jolt = stretch;
    }
}

void Effects::draw(DrawList& list, const Simulation& sim, float blend) const {
    if (sim.space() == Space::three_d) {
        for (const EntityId player : sim.players()) {
            add_drop_shadow(list, sim.world(), sim.view_of(player, blend));
        }
    }
    if (sim.tick() != tick_) {
        return;
    }
    const double now = sim.time() - (1 - blend) * sim.dt();
    for (const Particle& particle : particles_) {
        const auto age = static_cast<float>(now - particle.born);
        const float spent = std::clamp(age / particle.lifetime, 0.0F, 1.0F);
        Mote& mote = list.motes.emplace_back(particle.mote);
        mote.at += particle.velocity * ((1 - std::exp(-air_drag * age)) / air_drag);
        mote.at.y -= particle.gravity * age * age / 2;
        mote.radius *= std::min(0.5F + 4 * spent, 1.0F) * (1 - spent * spent);
    }
    for (const Body& body : bodies_) {
        constexpr float settling_time = 0.11F;
        constexpr float wobble = 11;  // rad/s
        // Hands that hold something must stay on it.
        if (sim.contains(body.player) && !sim.view_of(body.player, blend).hand) {
            const auto age = static_cast<float>(now - body.jolted);
            stretch_skin(list, sim.view_of(body.player, blend).feet,
                         1 + body.jolt * std::exp(-age / settling_time) * std::cos(wobble * age));
        }
    }
}

}  // namespace fulcrum
