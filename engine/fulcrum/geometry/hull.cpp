#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/outline.hpp>
#include <fulcrum/geometry/polygon.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace fulcrum {
namespace {

using glm::dvec2;
using glm::dvec3;

constexpr double least_thickness = 1e-3;

/// Points are snapped to a grid that is finer than a float, where which side of a plane one lies on has an
/// exact answer. No arrangement of repeated or coplanar points can then contradict itself.
using GridPoint = glm::vec<3, std::int64_t>;
constexpr int grid_bits = 28;

struct Grid {
    std::vector<GridPoint> points;
    double cell = 0;       ///< In metres.
    double tolerance = 0;  ///< In cells: how far rounding to floats may have put a point out of its plane.
};

Grid snapped(std::span<const vec3> points) {
    Aabb box{points.front(), points.front()};
    for (const vec3 point : points) {
        box = merged(box, {point, point});
    }
    const dvec3 size = dvec3{box.high} - dvec3{box.low};
    const double extent = std::max({size.x, size.y, size.z, least_thickness});
    const vec3 reach = glm::max(-box.low, box.high);
    constexpr double relative_rounding = 6e-7;
    const double rounding = relative_rounding * std::max({reach.x, reach.y, reach.z});

    Grid grid;
    grid.cell = std::ldexp(1.0, std::ilogb(extent) + 1 - grid_bits);
    grid.tolerance = std::min(rounding, least_thickness / 4) / grid.cell;
    for (const vec3 point : points) {
        grid.points.emplace_back(glm::round((dvec3{point} - dvec3{box.low}) / grid.cell));
    }
    return grid;
}

/// A triangle of the hull, before those in one plane are merged.
struct Facet {
    std::array<std::uint32_t, 3> corners;
    GridPoint origin;
    GridPoint normal;  ///< As long as twice the area.

    Facet(const Grid& grid, std::uint32_t a, std::uint32_t b, std::uint32_t c)
        : corners{a, b, c}, origin(grid.points[a]) {
        const GridPoint u = grid.points[b] - origin;
        const GridPoint v = grid.points[c] - origin;
        normal = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    }

    double doubled_area() const { return glm::length(dvec3{normal}); }

    /// Whether the point is strictly in front. The dot product needs 87 bits, so it is summed in two halves.
    bool faces(GridPoint point) const {
        constexpr std::int64_t low_bits = (std::int64_t{1} << grid_bits) - 1;
        std::int64_t high = 0;
        std::int64_t low = 0;
        for (int i = 0; i < 3; ++i) {
            high += (normal[i] >> grid_bits) * (point[i] - origin[i]);
            low += (normal[i] & low_bits) * (point[i] - origin[i]);
        }
        high += low >> grid_bits;
        return high > 0 || (high == 0 && (low & low_bits) != 0);
    }
};

template <typename Score>
std::uint32_t best_point(const Grid& grid, const Score& score) {
    std::uint32_t best = 0;
    for (std::uint32_t i = 1; i < grid.points.size(); ++i) {
        best = score(i) > score(best) ? i : best;
    }
    return best;
}

/// A large tetrahedron among the points, or nothing if they lie in one plane.
std::vector<Facet> first_facets(const Grid& grid) {
    const auto offset = [&](std::uint32_t from, std::uint32_t to) {
        return dvec3{grid.points[to] - grid.points[from]};
    };
    const std::uint32_t a = best_point(grid, [&](std::uint32_t i) { return glm::length(offset(0, i)); });
    std::uint32_t b = best_point(grid, [&](std::uint32_t i) { return glm::length(offset(a, i)); });
    std::uint32_t c = best_point(grid, [&](std::uint32_t i) { return Facet{grid, a, b, i}.doubled_area(); });
    const dvec3 normal{Facet{grid, a, b, c}.normal};
    const std::uint32_t d =
        best_point(grid, [&](std::uint32_t i) { return std::abs(glm::dot(normal, offset(a, i))); });

    if (Facet{grid, a, b, c}.faces(grid.points[d])) {
        std::swap(b, c);
    }
    if (!Facet{grid, a, c, b}.faces(grid.points[d])) {
        return {};
    }
    return {{grid, a, b, c}, {grid, b, a, d}, {grid, c, b, d}, {grid, a, c, d}};
}

/// Replaces the facets that a point can see by a cone from their horizon to it.
void grow_to(std::vector<Facet>& facets, const Grid& grid, std::uint32_t point) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    std::erase_if(facets, [&](const Facet& facet) {
        if (!facet.faces(grid.points[point])) {
            return false;
        }
        const auto [a, b, c] = facet.corners;
        edges.insert(edges.end(), {{a, b}, {b, c}, {c, a}});
        return true;
    });
    std::ranges::sort(edges);
    for (const auto& [from, to] : edges) {
        if (!std::ranges::binary_search(edges, std::pair{to, from})) {
            facets.emplace_back(grid, from, to, point);
        }
    }
}

struct Patch {
    detail::Ring corners;
    double doubled_area = 0;
    double perimeter = 0;
};

/// The outline of some points of the grid that lie in a facet's plane.
Patch patch_around(const detail::Ring& members, const Grid& grid, const Facet& facet) {
    const dvec3 right = glm::normalize(dvec3{grid.points[facet.corners[1]] - facet.origin});
    const dvec3 up = glm::cross(glm::normalize(dvec3{facet.normal}), right);
    std::vector<dvec2> flat;
    for (const std::uint32_t member : members) {
        const dvec3 offset{grid.points[member] - facet.origin};
        flat.emplace_back(glm::dot(offset, right), glm::dot(offset, up));
    }
    const detail::Ring ring = detail::convex_corners(flat, grid.tolerance);
    Patch patch;
    dvec2 previous = flat[ring.back()];
    for (const std::uint32_t corner : ring) {
        patch.corners.push_back(members[corner]);
        patch.doubled_area += detail::turn(dvec2{0}, previous, flat[corner]);
        patch.perimeter += glm::distance(previous, flat[corner]);
        previous = flat[corner];
    }
    return patch;
}

/// Takes the last facet, and gives the corners of its face. `members` are the vertices in its plane, in
/// order. The other facets among them are taken too if they fill their outline, which on a rough surface they
/// may not.
detail::Ring take_face(std::vector<Facet>& facets, const detail::Ring& members, const Grid& grid) {
    const Facet seed = facets.back();
    if (members.size() > seed.corners.size()) {
        const auto in_plane = [&](const Facet& facet) {
            return std::ranges::all_of(facet.corners, [&](std::uint32_t corner) {
                return std::ranges::binary_search(members, corner);
            });
        };
        double filled = 0;
        for (const Facet& facet : facets) {
            filled += in_plane(facet) ? facet.doubled_area() : 0;
        }
        Patch patch = patch_around(members, grid, seed);
        const double slivers = 4 * grid.tolerance * patch.perimeter;
        if (patch.corners.size() >= 3 && filled >= patch.doubled_area - slivers && in_plane(seed)) {
            std::erase_if(facets, in_plane);
            return std::move(patch.corners);
        }
    }
    facets.pop_back();
    return {seed.corners.begin(), seed.corners.end()};
}

/// Merges the facets that share a plane. The largest go first, as their planes are the truest. Gives nothing
/// if the hull is too thin.
std::vector<Hull::Face> merged_faces(std::vector<Facet> facets, const Grid& grid,
                                     std::span<const vec3> points) {
    std::ranges::stable_sort(facets, {}, &Facet::doubled_area);
    detail::Ring vertices;
    for (const Facet& facet : facets) {
        vertices.insert(vertices.end(), facet.corners.begin(), facet.corners.end());
    }
    std::ranges::sort(vertices);
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());

    std::vector<Hull::Face> faces;
    while (!facets.empty()) {
        const Facet seed = facets.back();
        const dvec3 normal = glm::normalize(dvec3{seed.normal});
        detail::Ring members;
        double thickness = 0;
        for (const std::uint32_t vertex : vertices) {
            const double depth = glm::dot(normal, dvec3{seed.origin - grid.points[vertex]});
            thickness = std::max(thickness, depth * grid.cell);
            if (depth <= grid.tolerance) {
                members.push_back(vertex);
            }
        }
        if (thickness < least_thickness) {
            return {};
        }
        const double offset = glm::dot(normal, dvec3{points[seed.corners[0]]});
        faces.push_back({vec3{normal}, static_cast<float>(offset), take_face(facets, members, grid)});
    }
    return faces;
}

}  // namespace

Hull::Hull(std::span<const vec3> points, std::vector<Face> faces) : faces_(std::move(faces)) {
    constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> vertex_of(points.size(), unused);
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
    for (Face& face : faces_) {
        for (std::uint32_t& corner : face.corners) {
            if (vertex_of[corner] == unused) {
                vertex_of[corner] = static_cast<std::uint32_t>(vertices_.size());
                vertices_.push_back(points[corner]);
            }
            corner = vertex_of[corner];
        }
        std::uint32_t previous = face.corners.back();
        for (const std::uint32_t corner : face.corners) {
            ends.emplace_back(std::minmax(previous, corner));
            previous = corner;
        }
    }
    std::ranges::sort(ends);
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    for (const auto& [from, to] : ends) {
        edges_.push_back({from, to});
    }
}

HullPtr Hull::around(std::span<const vec3> points) {
    if (points.empty() || !std::ranges::all_of(points, all_finite)) {
        return nullptr;
    }
    const Grid grid = snapped(points);
    std::vector<Facet> facets = first_facets(grid);
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        grow_to(facets, grid, point);
    }
    std::vector<Face> faces = merged_faces(std::move(facets), grid, points);
    if (faces.empty()) {
        return nullptr;
    }
    return std::make_shared<const Hull>(Hull{points, std::move(faces)});
}

HullPtr Hull::prism(std::span<const vec2> outline, float depth) {
    const std::vector<vec2> corners = convex_outline(outline);
    if (corners.size() < 3 || !std::isfinite(depth) || depth <= 0) {
        return nullptr;
    }
    const auto count = static_cast<std::uint32_t>(corners.size());
    std::vector<vec3> points;
    for (const float z : {depth / 2, -depth / 2}) {
        for (const vec2 corner : corners) {
            points.emplace_back(corner, z);
        }
    }

    std::vector<Face> faces;
    Face front{z_axis, depth / 2, {}};
    Face back{-z_axis, depth / 2, {}};
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t next = (i + 1) % count;
        const dvec2 along = glm::normalize(dvec2{corners[next]} - dvec2{corners[i]});
        const dvec2 normal{along.y, -along.x};
        const auto offset = static_cast<float>(glm::dot(normal, dvec2{corners[i]}));
        faces.push_back({vec3{vec2{normal}, 0}, offset, {i, i + count, next + count, next}});
        front.corners.push_back(i);
        back.corners.push_back(2 * count - 1 - i);
    }
    faces.push_back(std::move(front));
    faces.push_back(std::move(back));
    return std::make_shared<const Hull>(Hull{points, std::move(faces)});
}

}  // namespace fulcrum
