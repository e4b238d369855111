#pragma once

#include <fulcrum/physics/world.hpp>

#include <vector>

namespace fulcrum {

/// A figure's many limbs are seldom all as still at once as a library asks. They sleep when they have been
/// slower than these, in metres and radians a second, for this many seconds.
inline constexpr float limb_sleeping_speed = 0.08F;
inline constexpr float limb_sleeping_spin = radians(30);
inline constexpr float limb_sleeping_time = 0.5F;

/// A body, and then, if it is a limb, the other limbs of its figure.
std::vector<BodyId> with_fellow_limbs(const World& world, BodyId body);

/// What has to be moved to move a body far: its own mass or, for a limb, its whole figure's.
float whole_mass(const World& world, BodyId body);

}  // namespace fulcrum
