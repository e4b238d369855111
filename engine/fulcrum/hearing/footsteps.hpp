#pragma once

#include <fulcrum/base/random.hpp>
#include <fulcrum/hearing/roster.hpp>
#include <fulcrum/sim/audible.hpp>

#include <map>

namespace fulcrum {

/// Hears a step each time that a character has gone a pace over its ground, or up a ladder.
class Footsteps {
public:
    /// After each step.
    void listen(const Simulation& sim, SoundRoster& roster, std::vector<Noise>& noises);

private:
    struct Walk {
        vec3 feet{0};
        float paces = 0;  ///< Since the last footfall.
        bool was_footed = true;
    };

    std::map<EntityId, Walk> walks_;
    Random random_{1};
};

}  // namespace fulcrum
