#pragma once

#include <fulcrum/physics/world.hpp>

namespace fulcrum {

/// These bodies, and then all that rests on them, however high it is stacked.
std::vector<BodyId> pile_from(const World& world, std::vector<BodyId> bottom);

/// Whether something solid held it up in the last step.
bool is_supported(const World& world, BodyId body);

/// Of the dynamic bodies and the characters among them.
float total_mass(const World& world, std::span<const BodyId> bodies);

}  // namespace fulcrum
