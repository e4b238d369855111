#pragma once

#include <fulcrum/sim/simulation.hpp>

namespace fulcrum::solving {

/// Something that a player could do which might open the way.
struct Errand {
    enum class Type {
        raise,    ///< Work a mechanism to its upper limit.
        lower,    ///< Or to its lower.
        press,    ///< A button.
        visit,    ///< Stand on a plate, or in a trigger.
        collect,  ///< Touch a prize, or stomp a foe.
        deliver,  ///< Carry `cargo` to a plate or a trigger.
    };

    Type type = Type::visit;
    EntityId entity;
    EntityId cargo;
    bool is_wired = true;  ///< If not, it matters only once its own body has been in the way.
    std::string words;     ///< "carry `box` to `plate`".
    float haul = 0;        ///< How far the cargo has to go. Of errands at hand, the shortest is done first.
    int doubt = 0;         ///< How far-fetched it is.
    std::optional<std::size_t> repeats;  ///< The errand that this is the second time of.
};

/// For each thing that can be worked and whose wires lead to something solid or deadly, and for each unwired
/// door.
std::vector<Errand> errands_of(const Simulation& sim);

/// What the level offers that no errand or move makes use of, in words.
std::vector<std::string> untried_in(const Simulation& sim);

}  // namespace fulcrum::solving
