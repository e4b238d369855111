#pragma once

#include <fulcrum/geometry/mesh.hpp>

#include <span>
#include <vector>

namespace fulcrum {

/// Convex counter-clockwise pieces that tile what the plane z = 0 cuts from a solid, whose triangles run
/// counter-clockwise from outside. It may have holes, and parts that overlap. Where it has no underside, it
/// reaches down to its lowest point in the plane, and is at least 5 cm thick.
std::vector<std::vector<vec2>> mesh_section(std::span<const vec3> points,
                                            std::span<const Mesh::Corners> triangles);

}  // namespace fulcrum
