#include <fulcrum/hearing/footsteps.hpp>
#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/tank.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float usual_height = 1.8F;

/// From one footfall to the next, as the mannequin goes.
float pace_length(float speed, float height, bool climbing) {
    constexpr float walking_speed = 1.4F;
    constexpr float walking_pace = 0.7F;
    constexpr float running_speed = 5.5F;
    constexpr float running_pace = 1.7F;
    const float haste = std::clamp((speed - walking_speed) / (running_speed - walking_speed), 0.0F, 1.0F);
    return std::lerp(walking_pace, running_pace, climbing ? 0 : haste) * height / usual_height;
}

bool is_in_water(const Simulation& sim, const SoundRoster& roster, vec3 feet) {
    return std::ranges::any_of(roster.tanks, [&](EntityId tank) {
        const Pool pool = sim.prop_as<Tank>(tank)->pool();
        const vec3 inside = pool.floor.to_local(feet);
        constexpr float sole = 0.05F;
        return std::abs(inside.x) < pool.size.x / 2 && std::abs(inside.z) < pool.size.z / 2 &&
               inside.y > -sole && inside.y + sole < pool.size.y;
    });
}

Noise footfall(const Simulation& sim, SoundRoster& roster, const Actor& actor, float speed) {
    const CharacterState& state = actor.state();
    Noise noise{.stock = "step",
                .at = state.feet,
                .volume = (0.25F + 0.5F * saturated(speed, 4)) * (state.crouching ? 0.5F : 1),
                .pitch = std::sqrt(usual_height / actor.tuning().height),
                .range = 18,
                .stuff = state.ground ? roster.stuff_of(sim, sim.tagged(state.ground->tag)) : Stuff::wood};
    if (is_in_water(sim, roster, state.feet)) {
        noise.stock = "splash";
        noise.volume *= 0.3F;
        noise.pitch *= 1.5F;
    }
    return noise;
}

}  // namespace

void Footsteps::listen(const Simulation& sim, SoundRoster& roster, std::vector<Noise>& noises) {
    constexpr float slowest_walk = 0.2F;  // m/s
    constexpr float head_start = 0.6F;    // The first step comes soon after setting off.
    std::erase_if(walks_, [&](const auto& walk) { return !sim.contains(walk.first); });
    for (const EntityId entity : sim.characters()) {
        const auto* actor = sim.prop_as<Actor>(entity);
        if (actor == nullptr) {
            continue;
        }
        const CharacterState& state = actor->state();
        Walk& walk = walks_.try_emplace(entity, Walk{state.feet, head_start}).first->second;
        // Against a heavy body, its own velocity is only what it hopes for.
        const vec3 made =
            (state.feet - std::exchange(walk.feet, state.feet)) / sim.dt() - state.frame_velocity;
        const float speed = std::min(glm::length(state.own_velocity), glm::length(made));
        const bool footed = state.ground || state.climbing;
        const bool lands = !std::exchange(walk.was_footed, footed) && footed;
        if (!footed) {
            continue;
        }
        walk.paces =
            speed < slowest_walk
                ? head_start
                : walk.paces + speed * sim.dt() / pace_length(speed, actor->tuning().height, state.climbing);
        if (lands || walk.paces >= 1) {
            walk.paces = lands ? 0 : std::fmod(walk.paces, 1.0F);
            Noise& noise = noises.emplace_back(footfall(sim, roster, *actor, speed));
            noise.pitch *= random_.between(0.92F, 1.08F);
            if (sim.prop_as<Avatar>(entity) == nullptr) {
                // A level's walkers would patter all the time.
                noise.volume /= 2;
                noise.range /= 2;
            }
        }
    }
}

}  // namespace fulcrum
