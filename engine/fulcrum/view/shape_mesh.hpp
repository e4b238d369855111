#pragma once

#include <fulcrum/geometry/shape.hpp>

#include <glm/vec4.hpp>

#include <span>
#include <vector>

namespace fulcrum {

using glm::vec4;

/// The distance to an edge that is not there.
inline constexpr float no_edge = 1000;

/// A corner of a triangle, with what the patterns need to know of its face.
struct MeshVertex {
    vec3 position{0};
    float cap = 0;  ///< 1 on a capsule's upper cap and -1 on its lower, which are drawn apart.
    vec3 normal = y_axis;
    float curved = 0;  ///< 1 on a surface that goes round the y axis.
    vec3 across = x_axis;
    float arc = 0;  ///< How far round a curved surface it lies.
    vec3 along = z_axis;
    float joinable = 0;  ///< 1 on a box and a cylinder's wall, whose joins are hidden as they are drawn.
    /// To four edges of the face. The first two stretch with `across`, and the others with `along`.
    vec4 edges{no_edge};
};

/// Counter-clockwise from outside, three corners at a time.
using Triangles = std::vector<MeshVertex>;

/// These fill a cube of side 1, and are scaled as they are drawn. A ball is a capsule with no middle.
Triangles box_triangles();
Triangles capsule_triangles(int slices = 32);
Triangles cylinder_triangles(int slices = 32);

/// Hulls in one frame, as one solid: where two share a face, as a polygon's pieces do, no seam shows.
/// Nor does one at the sides that `joins` names, as in Joins.
Triangles hull_triangles(std::span<const HullPtr> hulls, unsigned joins = 0);

/// Both sides of every triangle.
Triangles mesh_triangles(const Mesh& mesh);

}  // namespace fulcrum
