#pragma once

#include <fulcrum/geometry/convex.hpp>

#include <functional>
#include <span>
#include <vector>

class btCollisionShape;
class btTransform;

namespace fulcrum::detail {

/// Lends the hull of some points, or null.
using HullSource = std::function<const Hull*(std::span<const vec3>)>;

/// Appends a shape of Bullet's as convex solids of ours. Those far from the region may be left out.
void add_pieces(const btCollisionShape& shape, const btTransform& transform, const Aabb& region,
                const HullSource& hulls, std::vector<Convex>& solids);

}  // namespace fulcrum::detail
