#pragma once

#include <fulcrum/sim/simulation.hpp>

namespace fulcrum {

struct CoinCount {
    int taken = 0;
    int total = 0;

    friend bool operator==(const CoinCount&, const CoinCount&) = default;
};

/// Of the entities of the kind `coin`.
inline CoinCount count_coins(const Simulation& sim) {
    CoinCount count;
    for (const EntityId entity : sim.entities()) {
        if (sim.kind(entity).name == "coin") {
            ++count.total;
            count.taken += sim.is_on(sim.signal(sim.name(entity) + ".taken")) ? 1 : 0;
        }
    }
    return count;
}

}  // namespace fulcrum
