#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/outline.hpp>
#include <fulcrum/geometry/polygon.hpp>

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

namespace fulcrum {
namespace {

using detail::dvec2;
using detail::Ring;
using detail::turn;
using Points = std::vector<dvec2>;

constexpr std::size_t most_corners = 8;
constexpr double least_area = 1e-6;  // A square millimetre.

bool is_finite_point(vec2 point) {
    return all_finite({point, 0});
}

/// The outline without the points that repeat the one before, or close it by repeating the first.
Ring without_repeats(const Points& points) {
    const double tolerance = detail::rounding_of(points);
    const auto same = [&](std::uint32_t a, std::uint32_t b) {
        return glm::distance(points[a], points[b]) <= tolerance;
    };
    Ring ring;
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        if (ring.empty() || !same(ring.back(), i)) {
            ring.push_back(i);
        }
    }
    while (ring.size() > 1 && same(ring.back(), ring.front())) {
        ring.pop_back();
    }
    return ring;
}

double signed_area(const Ring& ring, const Points& points) {
    double doubled = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        doubled += turn(points[ring[0]], points[ring[i - 1]], points[ring[i]]);
    }
    return doubled / 2;
}

bool lies_on(dvec2 point, dvec2 from, dvec2 to, double tolerance) {
    const dvec2 edge = to - from;
    const double fraction = std::clamp(glm::dot(point - from, edge) / glm::dot(edge, edge), 0.0, 1.0);
    const dvec2 offset = from + edge * fraction - point;
    return glm::dot(offset, offset) <= tolerance * tolerance;
}

std::optional<std::string> crossing_fault(const Ring& ring, const Points& points) {
    const double tolerance = detail::rounding_of(points);
    const auto after = [&](std::size_t i) { return (i + 1) % ring.size(); };
    const auto name = [&](std::size_t i) {
        return "the edge from point " + std::to_string(ring[i] + 1) + " to point " +
               std::to_string(ring[after(i)] + 1);
    };
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const dvec2 a = points[ring[i]];
        const dvec2 b = points[ring[after(i)]];
        for (std::size_t j = i + 1; j < ring.size(); ++j) {
            const dvec2 c = points[ring[j]];
            const dvec2 d = points[ring[after(j)]];
            const bool b_is_c = after(i) == j;
            const bool d_is_a = after(j) == i;
            if ((!b_is_c && (lies_on(b, c, d, tolerance) || lies_on(c, a, b, tolerance))) ||
                (!d_is_a && (lies_on(a, c, d, tolerance) || lies_on(d, a, b, tolerance)))) {
                return name(i) + " touches " + name(j);
            }
            if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) {
                return name(i) + " crosses " + name(j);
            }
        }
    }
    return std::nullopt;
}

/// The length of the cut that would take off corner `i` of a counter-clockwise ring; infinite if that cut
/// would leave the ring or meet another corner.
double ear_cut(const Ring& ring, std::size_t i, const Points& points) {
    const dvec2 a = points[ring[(i + ring.size() - 1) % ring.size()]];
    const dvec2 b = points[ring[i]];
    const dvec2 c = points[ring[(i + 1) % ring.size()]];
    const auto blocks = [&](std::uint32_t corner) {
        const dvec2 p = points[corner];
        return turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && p != a && p != b && p != c;
    };
    const bool is_ear = turn(a, b, c) > 0 && std::ranges::none_of(ring, blocks);
    return is_ear ? glm::distance(a, c) : std::numeric_limits<double>::infinity();
}

/// Ear clipping, the shortest cut first. Each triangle's cut runs from its last corner to its first.
std::vector<Ring> triangulated(Ring ring, const Points& points) {
    std::vector<double> cuts;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        cuts.push_back(ear_cut(ring, i, points));
    }
    std::vector<Ring> triangles;
    while (ring.size() >= 3) {
        const auto shortest = std::ranges::min_element(cuts);
        if (std::isinf(*shortest)) {
            break;
        }
        const std::ptrdiff_t ear = shortest - cuts.begin();
        const std::size_t count = ring.size();
        triangles.push_back({ring[(ear + count - 1) % count], ring[ear], ring[(ear + 1) % count]});
        ring.erase(ring.begin() + ear);
        cuts.erase(shortest);
        for (const std::size_t neighbour : {(ear + count - 2) % ring.size(), ear % ring.size()}) {
            cuts[neighbour] = ear_cut(ring, neighbour, points);
        }
    }
    return triangles;
}

/// The union of a piece that has the edge `from`, `to` and one that has it the other way round.
Ring joined(Ring left, Ring right, std::uint32_t from, std::uint32_t to) {
    std::rotate(left.begin(), std::ranges::find(left, to), left.end());
    std::rotate(right.begin(), std::ranges::find(right, from), right.end());
    left.insert(left.end(), right.begin() + 1, right.end() - 1);
    return left;
}

bool is_fit_piece(Ring ring, const Points& points, double tolerance) {
    detail::drop_straight_corners(ring, points, tolerance);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (turn(points[ring[i]], points[ring[(i + 1) % ring.size()]], points[ring[(i + 2) % ring.size()]]) <
            0) {
            return false;
        }
    }
    return ring.size() <= most_corners;
}

/// Undoes each cut whose two sides make a fit piece (Hertel and Mehlhorn). Absorbed pieces are left empty.
void merge_pieces(std::vector<Ring>& pieces, const Points& points, double tolerance) {
    using Edge = std::pair<std::uint32_t, std::uint32_t>;
    std::map<Edge, std::size_t> owners;
    const auto claim_edges = [&](std::size_t piece) {
        std::uint32_t previous = pieces[piece].back();
        for (const std::uint32_t corner : pieces[piece]) {
            owners[{previous, corner}] = piece;
            previous = corner;
        }
    };
    std::vector<Edge> cuts;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        claim_edges(piece);
        cuts.emplace_back(pieces[piece].back(), pieces[piece].front());
    }

    for (const auto& [from, to] : cuts) {
        const auto across = owners.find({to, from});
        if (across == owners.end()) {
            continue;
        }
        const std::size_t left = owners.at({from, to});
        const std::size_t right = across->second;
        Ring both = joined(pieces[left], pieces[right], from, to);
        if (is_fit_piece(both, points, tolerance)) {
            pieces[left] = std::move(both);
            pieces[right].clear();
            claim_edges(left);
            owners.erase(
                {from, to});  // The last triangle's cut may be an earlier one, seen from the other side.
        }
    }
}

std::vector<vec2> points_of(const Ring& ring, std::span<const vec2> points) {
    std::vector<vec2> chosen;
    chosen.reserve(ring.size());
    for (const std::uint32_t corner : ring) {
        chosen.push_back(points[corner]);
    }
    return chosen;
}

}  // namespace

std::optional<std::string> polygon_fault(std::span<const vec2> outline) {
    if (const auto bad = std::ranges::find_if_not(outline, is_finite_point); bad != outline.end()) {
        return "point " + std::to_string(bad - outline.begin() + 1) + " is not finite";
    }
    const Points points(outline.begin(), outline.end());
    const Ring ring = without_repeats(points);
    if (ring.size() < 3) {
        return "a polygon needs at least 3 different points, but this has " + std::to_string(ring.size());
    }
    if (convex_outline(outline).size() < 3) {
        return "the polygon has no area: its points lie in a line";
    }
    if (std::optional<std::string> fault = crossing_fault(ring, points)) {
        return fault;
    }
    if (std::abs(signed_area(ring, points)) < least_area) {
        return "the polygon has no area: it covers less than a square millimetre";
    }
    return std::nullopt;
}

std::vector<std::vector<vec2>> convex_pieces(std::span<const vec2> outline) {
    const Points points(outline.begin(), outline.end());
    const double tolerance = detail::rounding_of(points);
    Ring ring = without_repeats(points);
    detail::drop_straight_corners(ring, points, tolerance);
    if (signed_area(ring, points) < 0) {
        std::ranges::reverse(ring);
    }
    std::vector<Ring> rings = triangulated(std::move(ring), points);
    merge_pieces(rings, points, tolerance);

    std::vector<std::vector<vec2>> pieces;
    for (Ring& piece : rings) {
        detail::drop_straight_corners(piece, points, tolerance);
        if (piece.size() >= 3) {
            pieces.push_back(points_of(piece, outline));
        }
    }
    return pieces;
}

std::vector<Shape> polygon_shapes(std::span<const vec2> outline, float depth) {
    std::vector<Shape> shapes;
    for (const std::vector<vec2>& piece : convex_pieces(outline)) {
        if (HullPtr prism = Hull::prism(piece, depth)) {
            shapes.emplace_back(std::move(prism));
        }
    }
    return shapes;
}

Shape wedge_shape(vec3 size) {
    const vec2 half = vec2{size} / 2.0F;
    const std::vector<vec2> outline{-half, {half.x, -half.y}, half};
    if (HullPtr prism = Hull::prism(outline, size.z)) {
        return prism;
    }
    return Box{size};  // Too thin to have a slope.
}

std::vector<vec2> convex_outline(std::span<const vec2> points) {
    if (!std::ranges::all_of(points, is_finite_point)) {
        return {};
    }
    const Points exact(points.begin(), points.end());
    return points_of(detail::convex_corners(exact, detail::rounding_of(exact)), points);
}

}  // namespace fulcrum
