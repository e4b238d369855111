#pragma once

#include <fulcrum/geometry/math.hpp>

#include <cstdint>
#include <span>
#include <vector>

/// Plane geometry for hulls and polygons, in doubles, where products of floats are exact.
namespace fulcrum::detail {

using glm::dvec2;

/// A closed path, as indices of points.
using Ring = std::vector<std::uint32_t>;

/// Twice the triangle's area: above zero if it runs counter-clockwise.
inline double turn(dvec2 a, dvec2 b, dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// How far `corner` stands out from the line between its neighbours on a counter-clockwise path.
double bulge(dvec2 before, dvec2 corner, dvec2 after);

/// How far the points may be out of line through having been rounded to floats.
double rounding_of(std::span<const dvec2> points);

/// Drops the corners that are within `tolerance` of the line between their neighbours, leaving at least two.
void drop_straight_corners(Ring& ring, std::span<const dvec2> points, double tolerance);

/// The corners of the points' convex hull, counter-clockwise. Fewer than three if they lie in a line.
Ring convex_corners(std::span<const dvec2> points, double tolerance);

}  // namespace fulcrum::detail
