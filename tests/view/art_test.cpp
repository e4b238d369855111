#include <fulcrum/geometry/polygon.hpp>
#include <fulcrum/view/hud.hpp>
#include <fulcrum/view/shape_mesh.hpp>
#include <support/check.hpp>

#include <algorithm>

namespace fulcrum::test {

namespace {

struct Measures {
    float volume = 0;  ///< Negative if the triangles are inside out, and wrong if they leave a hole.
    float area = 0;
};

Measures measure(const Triangles& triangles) {
    Measures total;
    for (std::size_t first = 0; first < triangles.size(); first += 3) {
        const vec3 a = triangles[first].position;
        const vec3 doubled_area =
            glm::cross(triangles[first + 1].position - a, triangles[first + 2].position - a);
        total.volume += glm::dot(a, doubled_area) / 6;
        total.area += glm::length(doubled_area) / 2;
    }
    return total;
}

}  // namespace

TEST_CASE("the unit meshes enclose their shapes' volumes") {
    CHECK(measure(box_triangles()).volume == near(1, 1e-5));
    CHECK(measure(cylinder_triangles()).volume == near(pi / 4, 0.01));
    CHECK(measure(capsule_triangles()).volume == near(pi / 6, 0.015));
}

TEST_CASE("a concave polygon is one solid, with no faces or edges inside it") {
    const std::vector<vec2> ell{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}};
    std::vector<HullPtr> pieces;
    for (const Shape& piece : polygon_shapes(ell, 1)) {
        pieces.push_back(std::get<HullPtr>(piece));
    }
    REQUIRE(pieces.size() > 1);

    const Triangles triangles = hull_triangles(pieces);
    CHECK(measure(triangles).volume == near(3, 1e-4));
    CHECK(measure(triangles).area == near(2 * 3 + 8, 1e-4));

    // A front triangle with two corners on one edge lies along it, so only the perimeter may add up.
    float edge_length = 0;
    for (std::size_t first = 0; first < triangles.size(); first += 3) {
        const MeshVertex& from = triangles[first + 1];
        const MeshVertex& to = triangles[first + 2];
        const vec4 apart = glm::max(from.edges, to.edges);
        if (from.normal.z > 0.5F && std::min({apart.x, apart.y, apart.z, apart.w}) < 1e-4F) {
            edge_length += glm::distance(from.position, to.position);
        }
    }
    CHECK(edge_length == near(8, 1e-4));
}

TEST_CASE("the timer carries into seconds and minutes") {
    CHECK(format_time(7.25) == "0:07.25");
    CHECK(format_time(59.999) == "1:00.00");
}

}  // namespace fulcrum::test
