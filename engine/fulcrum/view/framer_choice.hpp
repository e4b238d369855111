#pragma once

#include <fulcrum/sim/framing.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum {

/// Which of a level's cameras frames a player: the smallest whose region the player is in. One who jumps out
/// of its top or falls out of its bottom stays with it.
class FramerChoice {
public:
    Framing update(const Simulation& sim, vec3 place);

private:
    std::vector<EntityId> framers_;
    std::vector<EntityId> searched_;  ///< The entities that `framers_` was drawn from.
    EntityId chosen_;
};

/// Widens a framing until its picture holds two players who are this far apart, and centres it on them.
Framing framing_for_two(Framing framing, vec2 apart, float aspect);

}  // namespace fulcrum
