#pragma once

#include <fulcrum/geometry/handhold.hpp>
#include <fulcrum/hand/pick.hpp>

namespace fulcrum {

/// Where a hand that comes from `from` takes a body that was picked: at the edge nearest to the picked point,
/// with its fingers pointing over that edge. Nothing if no edge is within `range`.
std::optional<Handhold> handhold_near(const World& world, const Pick& pick, vec3 from, float range);

}  // namespace fulcrum
