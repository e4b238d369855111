#pragma once

#include <fulcrum/geometry/shape.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace fulcrum {

/// A convex polyhedron with volume.
class Hull {
public:
    struct Face {
        vec3 normal{0};
        float offset = 0;                    ///< dot(normal, p) for p on the face.
        std::vector<std::uint32_t> corners;  ///< Counter-clockwise from outside.

        /// How far outside the face's plane the point is.
        float height_of(vec3 point) const { return glm::dot(normal, point) - offset; }
    };

    struct Edge {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
    };

    /// The hull of the points. Null if they are flat to within a millimetre, or not finite.
    static HullPtr around(std::span<const vec3> points);

    /// A convex counter-clockwise outline in x and y, extruded from -depth / 2 to depth / 2 in z.
    /// Null if that has no volume.
    static HullPtr prism(std::span<const vec2> outline, float depth);

    const std::vector<vec3>& vertices() const { return vertices_; }
    const std::vector<Face>& faces() const { return faces_; }
    const std::vector<Edge>& edges() const { return edges_; }

private:
    /// Keeps the points that are corners of a face.
    Hull(std::span<const vec3> points, std::vector<Face> faces);

    std::vector<vec3> vertices_;
    std::vector<Face> faces_;
    std::vector<Edge> edges_;
};

}  // namespace fulcrum
