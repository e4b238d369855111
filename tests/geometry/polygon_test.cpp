#include "specimens.hpp"

#include <fulcrum/geometry/polygon.hpp>
#include <support/check.hpp>

#include <algorithm>
#include <limits>

namespace fulcrum::test {
namespace {

using glm::dvec2;
using Outline = std::vector<vec2>;

double cross(dvec2 a, dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

double area_of(const Outline& outline) {
    double doubled = 0;
    dvec2 previous = outline.back();
    for (const dvec2 point : outline) {
        doubled += cross(previous, point);
        previous = point;
    }
    return doubled / 2;
}

/// By the count of edges to the right of the point.
bool encloses(const Outline& outline, dvec2 point) {
    bool inside = false;
    dvec2 from = outline.back();
    for (const dvec2 to : outline) {
        if ((from.y > point.y) != (to.y > point.y) &&
            (cross(to - from, point - from) > 0) == (to.y > from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return inside;
}

bool turns_left_throughout(const Outline& outline) {
    const auto at = [&](std::size_t i) { return dvec2{outline[i % outline.size()]}; };
    for (std::size_t i = 0; i < outline.size(); ++i) {
        if (cross(at(i + 1) - at(i), at(i + 2) - at(i + 1)) <= 0) {
            return false;
        }
    }
    return true;
}

std::string fault_of(const Outline& outline) {
    return polygon_fault(outline).value_or("none");
}

void check_tiling(const Outline& outline, Random& random) {
    REQUIRE(fault_of(outline) == "none");
    const std::vector<Outline> pieces = convex_pieces(outline);
    double area = 0;
    for (const Outline& piece : pieces) {
        CHECK(piece.size() >= 3);
        CHECK(piece.size() <= 8);
        CHECK(turns_left_throughout(piece));
        area += area_of(piece);
    }
    CHECK(area / std::abs(area_of(outline)) == near(1, 1e-5));
    for (int i = 0; i < 100; ++i) {
        const vec2 corner = outline[random.below(static_cast<int>(outline.size()))];
        const dvec2 point = dvec2{corner} + dvec2{random_point(random, 1)};
        const auto covers =
            std::ranges::count_if(pieces, [&](const Outline& piece) { return encloses(piece, point); });
        CHECK(covers == (encloses(outline, point) ? 1 : 0));
    }
}

Outline star(Random& random, int corners, float least_radius) {
    Outline outline;
    for (int i = 0; i < corners; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / static_cast<float>(corners);
        outline.push_back(vec2{std::cos(angle), std::sin(angle)} * random.between(least_radius, 10));
    }
    return outline;
}

/// Columns on a grid, as a tile map gives: full of repeated points, and of corners that line up.
Outline skyline(Random& random, int columns) {
    Outline outline{{columns, 0}, {0, 0}};
    for (int x = 0; x < columns; ++x) {
        const int height = 1 + random.below(4);
        outline.emplace_back(x, height);
        outline.emplace_back(x + 1, height);
    }
    return outline;
}

Outline spiral(int steps) {
    Outline outline;
    for (int i = 0; i < steps; ++i) {
        const float angle = 0.2F * static_cast<float>(i);
        const vec2 direction{std::cos(angle), std::sin(angle)};
        outline.push_back(direction * (1 + angle * 0.2F));
        outline.insert(outline.begin(), direction * (1.6F + angle * 0.2F));
    }
    return outline;
}

}  // namespace

TEST_CASE("convex pieces tile their polygon, in either winding") {
    Random random{11};
    for (int i = 0; i < 200; ++i) {
        CAPTURE(i);
        Outline outline =
            i % 2 == 0 ? star(random, 3 + random.below(40), 1) : skyline(random, 1 + random.below(30));
        if (random.chance(0.5F)) {
            std::ranges::reverse(outline);
        }
        if (random.chance(0.5F)) {  // Corners that lined up now do so only to within rounding.
            const Pose pose{random_point(random, 20), rotation_from_degrees({0, 0, random.between(0, 360)})};
            for (vec2& point : outline) {
                point = pose.to_world(vec3{point, 0} * 0.7F);
            }
        }
        check_tiling(outline, random);
    }
}

TEST_CASE("outlines of a thousand points are tiled") {
    Random random{12};
    check_tiling(star(random, 1000, 2), random);
    check_tiling(star(random, 1000, 10), random);
    check_tiling(skyline(random, 499), random);
    check_tiling(spiral(500), random);
}

TEST_CASE("pieces are few") {
    Random random{13};
    CHECK(convex_pieces(star(random, 8, 10)).size() == 1);
    CHECK(convex_pieces(Outline{{0, 0}, {1, 0}, {2, 0}, {2, 2}, {2, 2}, {0, 2}, {0, 0}}).size() == 1);
    CHECK(convex_pieces(Outline{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}).size() == 2);
    CHECK(convex_pieces(star(random, 62, 10)).size() <= 20);  // Twice the least that 8 corners allow.
}

TEST_CASE("a polygon's shapes have its area times their depth") {
    Random random{14};
    const Outline outline = star(random, 50, 3);
    double total = 0;
    for (const Shape& shape : polygon_shapes(outline, 2)) {
        total += volume(shape);
    }
    CHECK(total == near(2 * area_of(outline), 1e-3));
    CHECK(polygon_shapes(outline, 0).empty());
    CHECK(polygon_shapes({}, 1).empty());
}

TEST_CASE("a faulty outline is named with its points") {
    CHECK(fault_of({}) == "a polygon needs at least 3 different points, but this has 0");
    CHECK(fault_of({{0, 0}, {1, 0}, {1, 0}, {0, 0}}) ==
          "a polygon needs at least 3 different points, but this has 2");
    CHECK(fault_of({{0, 0}, {0.1F, 0.3F}, {0.3F, 0.9F}}) ==
          "the polygon has no area: its points lie in a line");
    CHECK(fault_of({{0, 0}, {1e-3F, 0}, {0, 1e-3F}}) ==
          "the polygon has no area: it covers less than a square millimetre");
    CHECK(fault_of({{0, 0}, {1, std::numeric_limits<float>::quiet_NaN()}, {0, 1}}) ==
          "point 2 is not finite");
    CHECK(fault_of({{0, 0}, {1, 1}, {1, 0}, {0, 1}}) ==
          "the edge from point 1 to point 2 crosses the edge from point 3 to point 4");
    CHECK(fault_of({{0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 4}}) ==
          "the edge from point 1 to point 2 touches the edge from point 3 to point 4");
    CHECK(fault_of({{0, 0}, {4, 0}, {2, 0}, {2, 2}}) ==
          "the edge from point 1 to point 2 touches the edge from point 2 to point 3");
}

TEST_CASE("any scribble on a small grid is either refused or tiled") {
    Random random{15};
    int tiled = 0;
    for (int i = 0; i < 3000; ++i) {
        Outline outline(3 + random.below(6));
        std::ranges::generate(outline, [&] { return vec2{random.below(5), random.below(5)} * 0.3F; });
        if (!polygon_fault(outline)) {
            ++tiled;
            check_tiling(outline, random);
        }
    }
    CHECK(tiled > 500);
}

TEST_CASE("a convex outline keeps only true corners, counter-clockwise") {
    const Outline points{{1, 1}, {2, 2}, {0, 2}, {1, 0}, {0, 0}, {2, 0}, {0, 1}, {2, 2}};
    CHECK(convex_outline(points) == Outline{{0, 0}, {2, 0}, {2, 2}, {0, 2}});
    CHECK(convex_outline(Outline{{0, 0}, {2, 2}, {1, 1}}) == Outline{{0, 0}, {2, 2}});
    CHECK(convex_outline({}).empty());
}

}  // namespace fulcrum::test
