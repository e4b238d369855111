#include "specimens.hpp"

#include <fulcrum/geometry/hull.hpp>
#include <support/check.hpp>

#include <algorithm>
#include <limits>

namespace fulcrum::test {
namespace {

/// Checks that the hull is made of the points, holds them all, and has flat, outward faces that close it.
void check_wraps(const Hull& hull, const std::vector<vec3>& points, double tolerance) {
    const std::vector<vec3>& vertices = hull.vertices();
    CHECK(std::ranges::all_of(
        vertices, [&](vec3 vertex) { return std::ranges::find(points, vertex) != points.end(); }));

    float furthest_out = 0;
    float furthest_off_plane = 0;
    double total_area = 0;
    dvec3 net_area{0};
    for (const Hull::Face& face : hull.faces()) {
        for (const vec3 point : points) {
            furthest_out = std::max(furthest_out, face.height_of(point));
        }
        const dvec3 first = vertices[face.corners.front()];
        dvec3 previous = first;
        for (const std::uint32_t corner : face.corners) {
            furthest_off_plane = std::max(furthest_off_plane, std::abs(face.height_of(vertices[corner])));
            const dvec3 area = glm::cross(previous - first, dvec3{vertices[corner]} - first);
            total_area += glm::dot(area, dvec3{face.normal});
            net_area += area;
            previous = vertices[corner];
        }
    }
    CHECK(furthest_out <= tolerance);
    CHECK(furthest_off_plane <= tolerance);
    CHECK(glm::length(net_area) < 1e-3 * total_area);
}

/// The corners of a box, and many points in it, on its faces and on its edges, some twice, in no order.
std::vector<vec3> lattice(Random& random, vec3 size, const Pose& pose) {
    constexpr int side = 7;
    std::vector<vec3> points;
    for (int i = 0; i < side * side * side * 2; ++i) {
        const glm::ivec3 cell{i % side, i / side % side, i / (side * side) % side};
        points.push_back(pose.to_world(vec3{cell} / static_cast<float>(side - 1) * size));
        std::swap(points.back(), points[random.below(i + 1)]);
    }
    return points;
}

}  // namespace

TEST_CASE("the hull of a turned lattice is a box of six faces") {
    Random random{6};
    for (int i = 0; i < 60; ++i) {
        CAPTURE(i);
        const vec3 size = glm::abs(random_point(random, i % 3 == 0 ? 100 : 3)) + 0.05F;
        const Pose pose{random_point(random, 3), i < 5 ? no_rotation : random_rotation(random)};
        const std::vector<vec3> points = lattice(random, size, pose);
        const HullPtr hull = Hull::around(points);
        REQUIRE(hull != nullptr);
        CHECK(hull->faces().size() == 6);
        CHECK(hull->edges().size() == 12);
        CHECK(hull->vertices().size() == 8);
        CHECK(volume(hull) / (size.x * size.y * size.z) == near(1, 1e-4));
        check_wraps(*hull, points, 1e-6 * (glm::length(size) + 5));
    }
}

TEST_CASE("the hull of a random cloud holds it, and obeys Euler's formula") {
    Random random{7};
    for (const std::size_t count : {4, 5, 9, 30, 200, 3000}) {
        std::vector<vec3> points(count);
        std::ranges::generate(points, [&] { return random_point(random, 1); });
        const HullPtr hull = Hull::around(points);
        REQUIRE(hull != nullptr);
        check_wraps(*hull, points, 2e-6);
        CHECK(hull->vertices().size() + hull->faces().size() == hull->edges().size() + 2);
    }
}

TEST_CASE("every point of a sphere is a vertex of its hull") {
    Random random{8};
    std::vector<vec3> points(1500);
    std::ranges::generate(points, [&] { return random_direction(random, Space::three_d); });
    const HullPtr hull = Hull::around(points);
    REQUIRE(hull != nullptr);
    CHECK(hull->vertices().size() == points.size());
    check_wraps(*hull, points, 2e-6);
}

TEST_CASE("a finely cut drum has one face for each side and each end") {
    constexpr int sides = 200;
    const Pose pose{{1, 2, 3}, rotation_from_degrees({20, 30, 40})};
    std::vector<vec3> points;
    for (int i = 0; i < sides; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / sides;
        for (const float y : {0.0F, 1.0F, -1.0F}) {
            points.push_back(pose.to_world({std::cos(angle), y, std::sin(angle)}));
        }
    }
    const HullPtr hull = Hull::around(points);
    REQUIRE(hull != nullptr);
    CHECK(hull->faces().size() == sides + 2);
    CHECK(volume(hull) == near(sides * std::sin(2 * pi / sides), 1e-4));
    check_wraps(*hull, points, 4e-6);
}

TEST_CASE("faces that are rough by about the rounding of a float still leave no hole") {
    Random random{9};
    for (const float roughness : {3e-7F, 1e-6F, 3e-6F, 1e-5F, 1e-4F}) {
        CAPTURE(roughness);
        for (int round = 0; round < 12; ++round) {
            const Pose pose{vec3{0}, random_rotation(random)};
            std::vector<vec3> points = lattice(random, vec3{2}, pose);
            for (vec3& point : points) {
                point += random_point(random, roughness);
            }
            const HullPtr hull = Hull::around(points);
            REQUIRE(hull != nullptr);
            CHECK(volume(hull) == near(8, 1e-4 + 48 * roughness));

            const Convex cube = place(Box{vec3{2}}, {pose.to_world(vec3{1}), pose.rotation});
            for (int i = 0; i < 100; ++i) {
                const UprightCapsule capsule{pose.to_world(vec3{1}) + random_point(random, 2.5F)};
                const float expected = separation(capsule, cube, Space::three_d).distance;
                CHECK(separation(capsule, place(hull, {}), Space::three_d).distance ==
                      near(expected, 1e-5 + 2 * roughness));
            }
        }
    }
}

TEST_CASE("a corner that is split by rounding cuts no hole in its face") {
    for (const float lift : {-4e-7F, 4e-7F}) {
        for (const float side : {-1.0F, 1.0F}) {
            const std::array<vec3, 5> points{{{-1, 0, 0.3F * side},
                                              {1, 0, -3e-6F * side},
                                              {1, lift, 3e-6F * side},
                                              {-1, 0, side},
                                              {0, -1, 0.3F * side}}};
            const HullPtr hull = Hull::around(points);
            REQUIRE(hull != nullptr);
            const UprightCapsule point{{0, 8, 0.3F * side}, 0, 0};
            CHECK(separation(point, place(hull, {}), Space::three_d).distance == near(8, 1e-5));
        }
    }
}

TEST_CASE("points with no volume have no hull") {
    Random random{10};
    const Pose pose{{1, 2, 3}, random_rotation(random)};
    CHECK(Hull::around({}) == nullptr);
    CHECK(Hull::around(lattice(random, {0, 0, 0}, pose)) == nullptr);
    CHECK(Hull::around(lattice(random, {5, 0, 0}, pose)) == nullptr);
    CHECK(Hull::around(lattice(random, {5, 5, 0}, {})) == nullptr);
    CHECK(Hull::around(lattice(random, {5, 5, 0}, pose)) == nullptr);
    CHECK(Hull::around(lattice(random, {5, 5, 0.0009F}, pose)) == nullptr);
    CHECK(Hull::around(lattice(random, {5, 5, 0.0011F}, pose)) != nullptr);

    const vec3 endless{std::numeric_limits<float>::infinity()};
    CHECK(Hull::around(std::array{vec3{0}, x_axis, y_axis, z_axis, endless}) == nullptr);
}

TEST_CASE("a prism has its outline's area times its depth, or is null") {
    const std::vector<vec2> outline{{0, 0}, {1, 0}, {2, 0}, {2, 0}, {2, 1}, {0, 3}};
    const HullPtr prism = Hull::prism(outline, 0.5F);
    REQUIRE(prism != nullptr);
    CHECK(prism->faces().size() == 6);
    CHECK(prism->edges().size() == 12);
    CHECK(volume(prism) == near(2, 1e-6));
    check_wraps(*prism, prism->vertices(), 1e-6);

    CHECK(Hull::prism(outline, 0) == nullptr);
    CHECK(Hull::prism(std::span{outline}.first(4), 1) == nullptr);
}

}  // namespace fulcrum::test
