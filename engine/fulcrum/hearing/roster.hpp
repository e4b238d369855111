#pragma once

#include <fulcrum/audio/stuff.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum {

/// The entities that matter to a listener. Keeping it up costs nothing for the others, however many.
class SoundRoster {
public:
    /// After each step.
    void follow(const Simulation& sim);

    /// By the pattern of its largest solid, unless it says otherwise.
    Stuff stuff_of(const Simulation& sim, EntityId entity);

    std::vector<EntityId> movers;
    std::vector<EntityId> audibles;
    std::vector<EntityId> tanks;
    std::vector<EntityId> skies;
    std::vector<EntityId> soundtracks;

private:
    struct Known {
        EntityId entity;
        const Entity* looked_at = nullptr;  ///< The description that `stuff` is of.
        Stuff stuff = Stuff::stone;
    };

    Known& place_of(EntityId entity);
    void enrol(const Simulation& sim, EntityId entity);

    std::vector<Known> known_;  ///< By index.
};

}  // namespace fulcrum
