#pragma once

#include <fulcrum/geometry/bounds_tree.hpp>
#include <fulcrum/geometry/convex.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace fulcrum {

/// Triangles with no inside, for bodies that forces do not move.
class Mesh {
public:
    using Corners = std::array<std::uint32_t, 3>;

    /// Triangles with no area are dropped. Throws std::invalid_argument for an index out of range,
    /// or a point that is not finite.
    Mesh(std::vector<vec3> points, std::vector<Corners> triangles);

    const std::vector<vec3>& points() const { return points_; }
    const std::vector<Corners>& triangles() const { return triangles_; }
    const Aabb& bounds() const { return bounds_; }

    /// Calls `visit(triangle)` for each one that may reach into the region, all in the mesh's own frame.
    template <typename Visit>
    void query(const Aabb& region, Visit&& visit) const {
        tree_.query(region, [&](std::uint32_t index) { visit(triangle(index)); });
    }

    /// Calls `visit(triangle)` for each one that the ray may meet. It returns how much of the ray is left.
    template <typename Visit>
    void query_along(const Ray& ray, Visit&& visit) const {
        tree_.query_along(ray, [&](std::uint32_t index) { return visit(triangle(index)); });
    }

private:
    Triangle triangle(std::uint32_t index) const {
        const auto& [a, b, c] = triangles_[index];
        return {points_[a], points_[b], points_[c]};
    }

    std::vector<vec3> points_;
    std::vector<Corners> triangles_;
    Aabb bounds_;
    BoundsTree tree_;
};

}  // namespace fulcrum
