#pragma once

#include <fulcrum/sim/simulation.hpp>

#include <functional>

namespace fulcrum {

/// An entity and all that descend from it, parents first. One that `belongs` is false of is left out, and
/// its descendants with it.
std::vector<EntityId> family_of(const Simulation& sim, EntityId root,
                                const std::function<bool(EntityId)>& belongs);

}  // namespace fulcrum
