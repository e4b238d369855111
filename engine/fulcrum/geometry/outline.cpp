#include <fulcrum/geometry/outline.hpp>

#include <algorithm>
#include <numeric>

namespace fulcrum::detail {

double bulge(dvec2 before, dvec2 corner, dvec2 after) {
    const double chord = glm::distance(before, after);
    return chord > 0 ? turn(before, corner, after) / chord : 0;
}

double rounding_of(std::span<const dvec2> points) {
    constexpr double relative_rounding = 3e-7;
    double largest = 0;
    for (const dvec2 point : points) {
        largest = std::max({largest, std::abs(point.x), std::abs(point.y)});
    }
    return relative_rounding * largest;
}

void drop_straight_corners(Ring& ring, std::span<const dvec2> points, double tolerance) {
    // A corner's neighbour is spared until the next round, so that a fine curve is thinned evenly.
    for (std::size_t before = 0; before != ring.size();) {
        before = ring.size();
        for (std::size_t i = 0; i < ring.size() && ring.size() > 2; ++i) {
            const dvec2 previous = points[ring[(i + ring.size() - 1) % ring.size()]];
            const dvec2 next = points[ring[(i + 1) % ring.size()]];
            const dvec2 corner = points[ring[i]];
            const double overhang = glm::dot(previous - corner, next - corner);
            const bool between = overhang <= tolerance * glm::distance(previous, next);
            if (between && std::abs(bulge(previous, corner, next)) <= tolerance) {
                ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
            }
        }
    }
}

Ring convex_corners(std::span<const dvec2> points, double tolerance) {
    Ring order(points.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t i) { return std::pair{points[i].x, points[i].y}; });
    const auto same = [&](std::uint32_t a, std::uint32_t b) { return points[a] == points[b]; };
    order.erase(std::unique(order.begin(), order.end(), same), order.end());
    if (order.size() < 3) {
        return order;
    }

    // Andrew's monotone chain: the lower side from left to right, then the upper side back.
    Ring ring;
    for (int side = 0; side < 2; ++side) {
        const std::size_t start = ring.size();
        for (const std::uint32_t next : order) {
            while (ring.size() >= start + 2 &&
                   turn(points[ring[ring.size() - 2]], points[ring.back()], points[next]) <= 0) {
                ring.pop_back();
            }
            ring.push_back(next);
        }
        ring.pop_back();
        std::ranges::reverse(order);
    }
    drop_straight_corners(ring, points, tolerance);
    return ring;
}

}  // namespace fulcrum::detail
