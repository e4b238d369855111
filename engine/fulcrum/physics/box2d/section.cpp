#include <fulcrum/geometry/convex.hpp>
#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/polygon.hpp>
#include <fulcrum/physics/box2d/section.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fulcrum::box2d {
namespace {

using glm::dvec2;

/// In metres. Corners nearer than this are one, and nothing is thinner.
constexpr double finest = 1e-3;

double cross(dvec2 a, dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

dvec2 left_of(dvec2 v) {
    return {-v.y, v.x};
}

/// The convex outline of the points, or the two that are furthest apart if they have no area.
std::vector<vec2> outline_around(const std::vector<vec2>& points) {
    if (std::vector<vec2> outline = convex_outline(points); outline.size() >= 3) {
        return outline;
    }
    const auto furthest_from = [&](vec2 from) {
        return *std::max_element(points.begin(), points.end(), [from](vec2 a, vec2 b) {
            return glm::distance(a, from) < glm::distance(b, from);
        });
    };
    const vec2 end = furthest_from(points.front());
    return {end, furthest_from(end)};
}

std::vector<vec2> band(vec2 from, vec2 to, float half_width) {
    const vec2 along{direction_or(vec3{to - from, 0}, x_axis)};
    const vec2 side = vec2{left_of(along)} * half_width;
    return {from - side, to - side, to + side, from + side};
}

struct Cut {
    Section operator()(const PlacedBox& box) const {
        std::vector<vec2> corners;
        for (const float x : {-1.0F, 1.0F}) {
            for (const float y : {-1.0F, 1.0F}) {
                for (const float z : {-1.0F, 1.0F}) {
                    corners.emplace_back(box.centre + box.axes * (box.half_size * vec3{x, y, z}));
                }
            }
        }
        return {.outline = outline_around(corners)};
    }

    Section operator()(const PlacedCapsule& capsule) const {
        const vec2 from{capsule.from};
        const vec2 to{capsule.to};
        if (glm::distance(from, to) < finest) {
            return {.circles = {{from, capsule.radius}}};
        }
        return {{{from, capsule.radius}, {to, capsule.radius}}, band(from, to, capsule.radius)};
    }

    Section operator()(const PlacedCylinder& cylinder) const {
        if (std::abs(cylinder.axis.z) > glm::length(vec2{cylinder.axis})) {
            return {.circles = {{vec2{cylinder.centre}, cylinder.radius}}};
        }
        const vec2 centre{cylinder.centre};
        const vec2 along = glm::normalize(vec2{cylinder.axis});
        const vec2 up = along * cylinder.half_height;
        const vec2 side = vec2{left_of(along)} * cylinder.radius;
        return {.outline = outline_around(
                    {centre - up - side, centre + up - side, centre + up + side, centre - up + side})};
    }

    Section operator()(const PlacedHull& placed) const {
        std::vector<vec2> corners;
        for (const vec3 vertex : placed.hull->vertices()) {
            corners.emplace_back(placed.pose.to_world(vertex));
        }
        return {.outline = outline_around(corners)};
    }

    Section operator()(const Triangle& triangle) const {
        return {.outline = outline_around({vec2{triangle.a}, vec2{triangle.b}, vec2{triangle.c}})};
    }
};

/// What is left of a convex outline at least `distance` to the left of a line.
std::vector<dvec2> clipped(const std::vector<dvec2>& outline, dvec2 origin, dvec2 along, double distance) {
    std::vector<dvec2> kept;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const dvec2 from = outline[i];
        const dvec2 to = outline[(i + 1) % outline.size()];
        const double from_height = cross(along, from - origin) - distance;
        const double to_height = cross(along, to - origin) - distance;
        if (from_height >= 0) {
            kept.push_back(from);
        }
        if ((from_height >= 0) != (to_height >= 0)) {
            kept.push_back(from + (to - from) * (from_height / (from_height - to_height)));
        }
    }
    return kept;
}

std::vector<vec2> inset(std::span<const vec2> outline, double distance) {
    std::vector<dvec2> inner{outline.begin(), outline.end()};
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const dvec2 from{outline[i]};
        const dvec2 side = dvec2{outline[(i + 1) % outline.size()]} - from;
        if (glm::length(side) > 0) {
            inner = clipped(inner, from, glm::normalize(side), distance);
        }
    }
    std::vector<vec2> distinct;
    for (const dvec2 wide : inner) {
        const vec2 corner{wide};
        if (distinct.empty() || std::min(glm::distance(corner, distinct.back()),
                                         glm::distance(corner, distinct.front())) >= finest) {
            distinct.push_back(corner);
        }
    }
    return distinct;
}

/// A thin rectangle along the outline's length, with its ends moved in by `distance`.
std::vector<vec2> rod_along(std::span<const vec2> outline, float distance) {
    vec2 middle{0};
    vec2 longest_side{0};
    for (std::size_t i = 0; i < outline.size(); ++i) {
        middle += outline[i] / static_cast<float>(outline.size());
        const vec2 side = outline[(i + 1) % outline.size()] - outline[i];
        longest_side = glm::length(side) > glm::length(longest_side) ? side : longest_side;
    }
    const vec2 along{direction_or(vec3{longest_side, 0}, x_axis)};
    // Far from the origin, floats are too coarse to keep the finest corners apart.
    constexpr float relative_precision = 1e-6F;
    const float extent = glm::length(middle) + glm::length(longest_side);
    const float half_width = std::max(static_cast<float>(finest), extent * relative_precision);
    float back = -half_width;
    float ahead = half_width;
    for (const vec2 corner : outline) {
        back = std::min(back, glm::dot(corner - middle, along) + distance);
        ahead = std::max(ahead, glm::dot(corner - middle, along) - distance);
    }
    return band(middle + along * back, middle + along * ahead, half_width);
}

/// Sums areas, and their first and second moments about the origin.
class Moments {
public:
    /// `own_inertia` is for each unit of area, about `centre`.
    void add(double area, dvec2 centre, double own_inertia) {
        area_ += area;
        first_ += area * centre;
        second_ += area * (own_inertia + glm::dot(centre, centre));
    }

    /// The centre of a half disc is 4 r / 3 pi from its straight side.
    void add_half_disc(const Circle& circle, dvec2 outward) {
        const double radius = std::max<double>(circle.radius, finest);
        const double offset = 4 * radius / (3 * std::numbers::pi);
        add(std::numbers::pi * radius * radius / 2, dvec2{circle.centre} + outward * offset,
            radius * radius / 2 - offset * offset);
    }

    void add_outline(std::span<const vec2> outline) {
        for (std::size_t i = 2; i < outline.size(); ++i) {
            const dvec2 corner{outline[0]};
            const dvec2 u = dvec2{outline[i - 1]} - corner;
            const dvec2 v = dvec2{outline[i]} - corner;
            const double sides_squared = glm::dot(u, u) + glm::dot(v, v) + glm::dot(u - v, u - v);
            add(std::abs(cross(u, v)) / 2, corner + (u + v) / 3.0, sides_squared / 36);
        }
    }

    AreaSpread spread() const {
        if (area_ == 0) {
            return {.inertia_per_kg = 1};
        }
        // Every shape has a skin of about this radius, which a contact can push on.
        constexpr double least_gyration = 5e-3;
        const dvec2 centre = first_ / area_;
        const double inertia = second_ / area_ - glm::dot(centre, centre);
        return {vec2{centre}, static_cast<float>(std::max(inertia, least_gyration * least_gyration))};
    }

private:
    double area_ = 0;
    dvec2 first_{0};
    double second_ = 0;
};

}  // namespace

Section section_of(const Shape& shape, const Pose& pose) {
    return std::visit(Cut{}, place(shape, pose));
}

std::vector<std::vector<vec2>> inset_pieces(std::span<const vec2> outline, float distance,
                                            std::size_t most_corners) {
    if (outline.empty()) {
        return {};
    }
    const std::vector<vec2> inner = inset(outline, distance);
    if (inner.size() < 3) {
        return {rod_along(outline, distance)};
    }
    std::vector<std::vector<vec2>> pieces;
    for (std::size_t first = 1; first + 1 < inner.size(); first += most_corners - 2) {
        std::vector<vec2>& piece = pieces.emplace_back(1, inner.front());
        for (std::size_t i = first; i < inner.size() && piece.size() < most_corners; ++i) {
            piece.push_back(inner[i]);
        }
    }
    return pieces;
}

AreaSpread spread_over(std::span<const Part> parts) {
    Moments moments;
    for (const Part& part : parts) {
        const Section section = section_of(part.shape, part.pose);
        moments.add_outline(section.outline.size() == 2 ? rod_along(section.outline, 0) : section.outline);
        if (!section.circles.empty()) {
            // A lone circle is two halves, and a capsule's other halves are inside its outline.
            const Circle& first = section.circles.front();
            const Circle& last = section.circles.back();
            const dvec2 along{direction_or(vec3{last.centre - first.centre, 0}, x_axis)};
            moments.add_half_disc(first, -along);
            moments.add_half_disc(last, along);
        }
    }
    return moments.spread();
}

}  // namespace fulcrum::box2d
