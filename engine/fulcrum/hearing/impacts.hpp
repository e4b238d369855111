#pragma once

#include <fulcrum/base/random.hpp>
#include <fulcrum/hearing/roster.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/sim/audible.hpp>

namespace fulcrum {

/// Hears bodies hit each other, and fall into water. An impulse alone is no sign of a hit, as it also holds
/// up a stack, so this remembers how everything moved a step ago.
class Impacts {
public:
    /// After each step.
    void listen(const Simulation& sim, SoundRoster& roster, std::vector<Noise>& noises);

private:
    struct Memory {
        BodyId body;
        std::int64_t tick = -1;  ///< Of `state`, which is not kept while the body sleeps.
        BodyState state;
        double rang_at = -1;
        float rang_with = 0;  ///< The impulse.
    };

    Memory& memory_of(BodyId body);
    /// Null if it stood still.
    const BodyState* state_before(const Simulation& sim, BodyId body) const;
    float closing_speed(const Simulation& sim, const Contact& contact) const;
    bool is_fresh_blow(const Simulation& sim, BodyId body, float impulse);
    void hear_contact(const Simulation& sim, const Contact& contact, SoundRoster& roster,
                      std::vector<Noise>& noises);
    void hear_splash(const Simulation& sim, BodyId body, const SoundRoster& roster,
                     std::vector<Noise>& noises) const;

    std::vector<Memory> memories_;  ///< By the body's index.
    Random random_{1};
};

}  // namespace fulcrum
