#pragma once

#include <fulcrum/base/random.hpp>
#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <vector>

namespace fulcrum {

/// Dust, chips, sparkles, squash and stretch, and the shadow under a player. They are only for show: this
/// watches a simulation and cannot change it.
class Effects {
public:
    /// After each step. A simulation whose tick has gone back is a new one, and all is forgotten.
    void observe(const Simulation& sim);

    /// Adds to a list that the simulation has just been drawn into, with the same `blend`.
    void draw(DrawList& list, const Simulation& sim, float blend) const;

    /// A handful of motes, thrown out from one place.
    struct Burst;

private:
    struct Particle {
        Mote mote;  ///< As it began.
        vec3 velocity{0};
        float gravity = 0;
        double born = 0;
        float lifetime = 0;
    };

    /// What is remembered of a player.
    struct Body {
        EntityId player;
        vec3 velocity{0};
        double jolted = 0;
        float jolt = 0;  ///< The part of its height that it gained then.
    };

    void react(const Simulation& sim, const Event& event);
    void raise_dust_in_turns(const Simulation& sim, Body& body);
    void emit(const Simulation& sim, const Burst& burst, vec3 at, vec3 drift = vec3{0});
    void jolt(const Simulation& sim, EntityId player, float stretch);

    std::vector<Particle> particles_;
    std::vector<Body> bodies_;
    std::int64_t tick_ = 0;
    Random random_{1};
};

}  // namespace fulcrum
