#include <fulcrum/geometry/mesh.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>

namespace fulcrum {
namespace {

/// Whether it is wider than the rounding of its longest side.
bool has_area(const Triangle& triangle) {
    constexpr float least_aspect = 1e-6F;
    const auto& [a, b, c] = triangle;
    const float longest_squared =
        std::max({length_squared(b - a), length_squared(c - b), length_squared(a - c)});
    return glm::length(triangle.doubled_area()) > least_aspect * longest_squared;
}

}  // namespace

Mesh::Mesh(std::vector<vec3> points, std::vector<Corners> triangles)
    : points_(std::move(points)), triangles_(std::move(triangles)) {
    if (!std::ranges::all_of(points_, all_finite)) {
        throw std::invalid_argument("a point of the mesh is not finite");
    }
    std::erase_if(triangles_, [&](const Corners& corners) {
        const std::uint32_t highest = std::ranges::max(corners);
        if (highest >= points_.size()) {
            throw std::invalid_argument("a triangle uses index " + std::to_string(highest) +
                                        ", but the mesh has " + std::to_string(points_.size()) + " points");
        }
        return !has_area({points_[corners[0]], points_[corners[1]], points_[corners[2]]});
    });

    std::vector<Aabb> boxes;
    boxes.reserve(triangles_.size());
    for (std::uint32_t index = 0; index < triangles_.size(); ++index) {
        boxes.push_back(fulcrum::bounds(triangle(index)));
        bounds_ = index == 0 ? boxes.back() : merged(bounds_, boxes.back());
    }
    tree_ = BoundsTree{boxes};
}

}  // namespace fulcrum
