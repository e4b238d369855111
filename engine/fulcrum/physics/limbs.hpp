#pragma once

#include <fulcrum/physics/world.hpp>

#include <vector>

namespace fulcrum {

/// A body, and then, if it is a limb, the other limbs of its figure.
std::vector<BodyId> with_fellow_limbs(const World& world, BodyId body);

/// What has to be moved to move a body far: its own mass or, for a limb, its whole figure's.
float whole_mass(const World& world, BodyId body);

}  // namespace fulcrum
