#include "specimens.hpp"

#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/geometry/polygon.hpp>
#include <fulcrum/geometry/raycast.hpp>
#include <support/check.hpp>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace fulcrum::test {
namespace {

constexpr RayHit no_hit{-1};

/// Rough ground of `cells` by `cells` square metres.
MeshPtr random_terrain(Random& random, std::uint32_t cells) {
    const std::uint32_t row = cells + 1;
    std::vector<vec3> points;
    std::vector<Mesh::Corners> triangles;
    for (std::uint32_t z = 0; z < row; ++z) {
        for (std::uint32_t x = 0; x < row; ++x) {
            points.emplace_back(x, random.between(0, 0.3F), z);
            if (const std::uint32_t a = z * row + x; x < cells && z < cells) {
                triangles.push_back({a, a + row, a + 1});
                triangles.push_back({a + 1, a + row, a + row + 1});
            }
        }
    }
    return std::make_shared<const Mesh>(points, triangles);
}

Aabb random_region(Random& random, float largest) {
    const vec3 low = glm::round(random_point(random, 20));  // Whole numbers, so that many only touch.
    return {low, low + glm::round(glm::abs(random_point(random, largest)))};
}

std::vector<std::uint32_t> found_in(const BoundsTree& tree, const Aabb& region) {
    std::vector<std::uint32_t> found;
    tree.query(region, [&](std::uint32_t index) { found.push_back(index); });
    std::ranges::sort(found);
    return found;
}

}  // namespace

TEST_CASE("bounds and support points reach exactly as far as the solid, wherever it is moved") {
    for_each_specimen(20, [](const Specimen& specimen, Random& random) {
        const double slack = 4 * specimen.resolution;
        const vec3 offset = random_point(random, 1);
        Convex moved = specimen.solid;
        translate(moved, offset);
        const Aabb box = bounds(moved).moved(-offset);
        for (const vec3 axis : {x_axis, y_axis, z_axis}) {
            CHECK(glm::dot(box.high, axis) == near(specimen.reference.reach(axis), slack));
            CHECK(glm::dot(box.low, -axis) == near(specimen.reference.reach(-axis), slack));
        }
        const vec3 direction = random_direction(random, Space::three_d);
        const vec3 point = support(specimen.solid, direction * 3.0F);
        CHECK(glm::dot(point, direction) == near(specimen.reference.reach(direction), slack));
        CHECK(specimen.reference.distance(point) < slack);
    });
}

TEST_CASE("volumes follow their formulas") {
    CHECK(volume(Box{{1, 2, 3}}) == 6);
    CHECK(volume(Ball{3}) == near(36 * pi, 1e-4));
    CHECK(volume(Cylinder{2, 3}) == near(12 * pi, 1e-4));
    CHECK(volume(Capsule{3, 8}) == near(54 * pi, 1e-4));
    CHECK(volume(wedge_shape({2, 3, 4})) == near(12, 1e-5));
}

TEST_CASE("a ray stops where the reference says that the solid begins") {
    int hits = 0;
    int misses = 0;
    for_each_specimen(100, [&](const Specimen& specimen, Random& random) {
        const vec3 direction = random_direction(random, Space::three_d);
        const vec3 aim = random_point_of(specimen, random);
        const Ray ray{aim + random_point(random, 0.2F) - direction * 8.0F, direction, random.between(6, 20)};
        const auto distance_at = [&](double along) {
            return specimen.reference.distance(dvec3{ray.origin} + dvec3{direction} * along);
        };
        const double slack = 4 * specimen.resolution + 2e-7 * ray.length;
        const std::optional<RayHit> hit = raycast(ray, specimen.solid);
        ++(hit ? hits : misses);
        if (!hit) {
            CHECK(distance_at(ray.length * least_at([&](double f) { return distance_at(ray.length * f); })) >
                  1e-7);
            return;
        }
        CHECK(distance_at(hit->distance) < slack);
        CHECK(glm::dot(hit->normal, direction) < 0);
        if (hit->distance >
            0) {  // Then it is on the surface, and stepping along the normal leaves it squarely.
            CHECK(specimen.reference.distance(ray.at(hit->distance) + hit->normal * 0.01F) ==
                  near(0.01, slack));
        }
    });
    CHECK(hits > 1000);
    CHECK(misses > 1000);
}

TEST_CASE("a ray that starts inside hits at once, and one along an axis is not lost") {
    for (const Shape& shape : {Shape{Box{}}, Shape{Ball{}}, Shape{Capsule{0.3F, 1}}, Shape{Cylinder{}}}) {
        const RayHit inside = raycast({{0.1F, 0, 0}, z_axis}, shape, {}).value_or(no_hit);
        CHECK(inside.distance == 0);
        CHECK(inside.normal == -z_axis);

        const RayHit above = raycast({{0, 3, 0}, -y_axis}, shape, {}).value_or(no_hit);
        CHECK(above.distance == near(2.5, 1e-6));
        CHECK(above.normal == near(y_axis, 1e-6));
        CHECK_FALSE(raycast({{0.6F, 3, 0}, -y_axis}, shape, {}));
        CHECK_FALSE(raycast({{0, 3, 0}, y_axis}, shape, {}));
    }
}

TEST_CASE("a ray finds the first triangle of a mesh") {
    Random random{3};
    const MeshPtr mesh = random_terrain(random, 12);
    const Pose pose{{5, 1, -2}, random_rotation(random)};
    for (int i = 0; i < 300; ++i) {
        const vec3 origin = vec3{6, 0.2F, 6} + random_point(random, 8) * vec3{1, 0.05F, 1};
        const vec3 direction = glm::normalize(random_point(random, 1) * vec3{1, 0.1F, 1});
        const Ray ray{pose.to_world(origin), pose.rotation * direction, 10};
        float first = unlimited;
        mesh->query(mesh->bounds(), [&](const Triangle& triangle) {
            first = std::min(first,
                             raycast({origin, direction, 10}, triangle).value_or(RayHit{unlimited}).distance);
        });
        const RayHit hit = raycast(ray, mesh, pose).value_or(no_hit);
        CHECK(hit.distance == near(std::isinf(first) ? no_hit.distance : first, 1e-3));
    }
}

TEST_CASE("no ray slips through the edges or corners of a mesh") {
    Random random{4};
    const MeshPtr mesh = random_terrain(random, 12);
    constexpr int row = 13;
    for (int i = 0; i < 3000; ++i) {
        const int corner = (2 + random.below(9)) * row + 2 + i % 9;
        const vec3 neighbour = mesh->points()[corner + std::array{1, row, row - 1}[random.below(3)]];
        const vec3 aim = glm::mix(mesh->points()[corner], neighbour, random.chance(0.5F) ? 0 : random.unit());
        const vec3 direction = glm::normalize(random_point(random, random.chance(0.2F) ? 0 : 0.4F) - y_axis);
        CHECK(raycast({aim - direction * 5.0F, direction}, mesh, {}).value_or(no_hit).distance ==
              near(5, 1e-4));
    }
}

TEST_CASE("a mesh drops triangles with no area, and refuses bad indices and points") {
    const std::vector<vec3> points{vec3{0}, x_axis, {2, 0, 0}, {0, 3, 4}};
    const auto mesh =
        std::make_shared<const Mesh>(points, std::vector<Mesh::Corners>{{0, 1, 2}, {0, 1, 3}, {3, 3, 1}});
    CHECK(mesh->triangles().size() == 1);
    CHECK(volume(mesh) == 12);
    const Aabb box = bounds(mesh, {x_axis, rotation_from_degrees({0, 0, 90})});
    CHECK(box.low == near({-2, 0, 0}, 1e-5));
    CHECK(box.high == near({1, 1, 4}, 1e-5));

    CHECK_THROWS_AS(place(mesh, {}), std::invalid_argument);
    CHECK_THROWS_WITH(Mesh(points, {{0, 1, 4}}), "a triangle uses index 4, but the mesh has 4 points");
    CHECK_THROWS_AS(Mesh({vec3{unlimited}}, {}), std::invalid_argument);
    CHECK_FALSE(raycast({}, std::make_shared<const Mesh>(points, std::vector<Mesh::Corners>{}), {}));
}

TEST_CASE("the tree finds what a look at every box finds") {
    Random random{5};
    for (const std::size_t count : {0, 1, 2, 4, 5, 16, 17, 63, 65, 1000, 4097}) {
        std::vector<Aabb> items(count);
        std::ranges::generate(items, [&] { return random_region(random, random.chance(0.02F) ? 30 : 3); });
        const BoundsTree tree{items};
        for (int i = 0; i < 100; ++i) {
            const Aabb region = i == 0 ? Aabb{vec3{-unlimited}, vec3{unlimited}} : random_region(random, 15);
            std::vector<std::uint32_t> expected;
            for (std::uint32_t index = 0; index < count; ++index) {
                if (overlaps(items[index], region)) {
                    expected.push_back(index);
                }
            }
            CHECK(found_in(tree, region) == expected);
        }
    }
}

TEST_CASE("boxes that are all alike, endless or not numbers do not upset the tree") {
    const Aabb unit{vec3{0}, vec3{1}};
    std::vector<Aabb> items(100, unit);
    items[7] = {vec3{-unlimited}, vec3{unlimited}};
    items[40].low.y = std::numeric_limits<float>::quiet_NaN();
    const BoundsTree tree{items};
    CHECK(found_in(tree, unit).size() == 99);
    CHECK(found_in(tree, unit.moved(vec3{5})) == std::vector<std::uint32_t>{7});
}

}  // namespace fulcrum::test
