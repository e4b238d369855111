// The cut is swept from left to right in upright slabs, within which no edge ends or crosses another.

#include <fulcrum/geometry/mesh_section.hpp>
#include <fulcrum/geometry/outline.hpp>
#include <fulcrum/geometry/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace fulcrum {
namespace {

using detail::dvec2;

constexpr double section_tolerance = 1e-4;  ///< Metres.
constexpr double sheet_thickness = 0.05;

struct CutEdge {
    dvec2 left;
    dvec2 right;
    int entering = 1;  ///< 1 if the solid is under it, and -1 if it is above.

    double height_at(double x) const { return glm::mix(left.y, right.y, (x - left.x) / (right.x - left.x)); }
};

/// The solid between two edges in one slab: its bottom and top, at the left and at the right.
struct SlabPiece {
    dvec2 xs;
    dvec2 bottoms;
    dvec2 tops;
};

std::vector<CutEdge> cut_edges(std::span<const vec3> points, std::span<const Mesh::Corners> triangles) {
    // A corner that is in the plane counts as in front, unless that would leave nothing behind.
    const bool any_behind = std::ranges::any_of(points, [](vec3 point) { return point.z < 0; });
    const auto is_behind = [any_behind](vec3 point) { return any_behind ? point.z < 0 : point.z <= 0; };
    std::vector<CutEdge> edges;
    for (const Mesh::Corners& corners : triangles) {
        std::array<std::optional<dvec2>, 2> crossings;  // Coming to the front, and going behind.
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const vec3 from = points[corners[corner]];
            const vec3 to = points[corners[(corner + 1) % 3]];
            if (is_behind(from) != is_behind(to)) {
                const glm::dvec3 back = is_behind(from) ? from : to;
                const glm::dvec3 front = is_behind(from) ? to : from;
                crossings[is_behind(from) ? 0 : 1] =
                    dvec2{glm::mix(back, front, back.z / (back.z - front.z))};
            }
        }
        if (const auto& [out, in] = crossings; out && in) {
            edges.push_back(out->x < in->x ? CutEdge{*out, *in, 1} : CutEdge{*in, *out, -1});
        }
    }
    std::ranges::sort(edges, {}, [](const CutEdge& edge) { return edge.left.x; });
    return edges;
}

/// Orders the edges from the top down, and returns where the slab must end for none to cross within it.
double order_edges(std::vector<CutEdge>& edges, double left, double right) {
    const double just_in = left + std::min(section_tolerance, (right - left) / 2);
    std::ranges::stable_sort(edges, {}, [&](const CutEdge& edge) { return -edge.height_at(just_in); });
    for (std::size_t index = 1; index < edges.size(); ++index) {
        const double gap = edges[index - 1].height_at(just_in) - edges[index].height_at(just_in);
        const double end_gap = edges[index - 1].height_at(right) - edges[index].height_at(right);
        if (end_gap < -section_tolerance) {
            right = glm::mix(just_in, right, gap / (gap - end_gap));
        }
    }
    return right;
}

std::vector<SlabPiece> fill_slab(const std::vector<CutEdge>& edges, dvec2 xs, double floor) {
    std::vector<SlabPiece> pieces;
    int depth = 0;
    for (const CutEdge& edge : edges) {
        const dvec2 heights{edge.height_at(xs[0]), edge.height_at(xs[1])};
        const bool opens = depth == 0 && edge.entering > 0;
        const bool touches_last =
            !pieces.empty() && glm::length(pieces.back().bottoms - heights) < section_tolerance;
        if (opens && !touches_last) {
            pieces.push_back({xs, heights, heights});
        }
        if (depth > 0) {
            pieces.back().bottoms = heights;
        }
        depth = std::max(depth + edge.entering, 0);
    }
    if (depth > 0) {
        SlabPiece& open = pieces.back();
        open.bottoms = glm::min(dvec2{floor}, open.tops - sheet_thickness);
    }
    return pieces;
}

double area_within(const std::vector<vec2>& outline) {
    double doubled = 0;
    for (std::size_t corner = 2; corner < outline.size(); ++corner) {
        doubled += detail::turn(outline[0], outline[corner - 1], outline[corner]);
    }
    return doubled / 2;
}

/// Joins each slab's pieces to those of the slab before, wherever the two are convex together.
class PieceJoiner {
public:
    void add_slab(const std::vector<SlabPiece>& slab) {
        std::vector<Growing> next;
        for (const SlabPiece& piece : slab) {
            const std::vector<vec2> corners{{piece.xs[0], piece.bottoms[0]},
                                            {piece.xs[1], piece.bottoms[1]},
                                            {piece.xs[1], piece.tops[1]},
                                            {piece.xs[0], piece.tops[0]}};
            Growing grown{corners, area_within(corners)};
            for (auto before = growing_.begin(); before != growing_.end(); ++before) {
                if (join(*before, grown)) {
                    growing_.erase(before);
                    break;
                }
            }
            next.push_back(std::move(grown));
        }
        for (const Growing& ended : growing_) {
            if (std::vector<vec2> outline = convex_outline(ended.corners); outline.size() >= 3) {
                done_.push_back(std::move(outline));
            }
        }
        growing_ = std::move(next);
    }

    std::vector<std::vector<vec2>> finish() && {
        add_slab({});
        return std::move(done_);
    }

private:
    struct Growing {
        std::vector<vec2> corners;
        double area = 0;
    };

    static bool join(const Growing& before, Growing& grown) {
        std::vector<vec2> both = before.corners;
        both.insert(both.end(), grown.corners.begin(), grown.corners.end());
        both = convex_outline(both);
        const double area = before.area + grown.area;
        constexpr std::size_t most_corners = 8;
        const bool fits = both.size() >= 3 && both.size() <= most_corners &&
                          area_within(both) - area < section_tolerance * std::sqrt(std::abs(area));
        if (fits) {
            grown = {std::move(both), area};
        }
        return fits;
    }

    std::vector<Growing> growing_;
    std::vector<std::vector<vec2>> done_;
};

}  // namespace

std::vector<std::vector<vec2>> mesh_section(std::span<const vec3> points,
                                            std::span<const Mesh::Corners> triangles) {
    const std::vector<CutEdge> edges = cut_edges(points, triangles);
    std::vector<double> stops;
    double floor = std::numeric_limits<double>::max();
    for (const CutEdge& edge : edges) {
        stops.insert(stops.end(), {edge.left.x, edge.right.x});
        floor = std::min({floor, edge.left.y, edge.right.y});
    }
    std::ranges::sort(stops);

    PieceJoiner joiner;
    std::vector<CutEdge> open;
    auto waiting = edges.begin();
    for (std::size_t stop = 1; stop < stops.size(); ++stop) {
        double left = stops[stop - 1];
        for (; waiting != edges.end() && waiting->left.x <= left; ++waiting) {
            open.push_back(*waiting);
        }
        std::erase_if(open, [left](const CutEdge& edge) { return edge.right.x <= left; });
        while (stops[stop] - left > section_tolerance / 10) {
            const double right = order_edges(open, left, stops[stop]);
            joiner.add_slab(fill_slab(open, {left, right}, floor));
            left = right;
        }
    }
    return std::move(joiner).finish();
}

}  // namespace fulcrum
