#pragma once

#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/physics/world.hpp>

namespace fulcrum {

struct StandingRoom {
    vec3 feet{0};
    BodyId ground;
};

/// The nearest spot to a lying figure's middle where a capsule of this size stands on ground, clear of all
/// but light clutter, with no wall between. Nothing if there is none within about half its height.
std::optional<StandingRoom> find_standing_room(const World& world, const QueryFilter& filter, vec3 middle,
                                               float radius, float height);

}  // namespace fulcrum
