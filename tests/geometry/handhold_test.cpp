#include "specimens.hpp"

#include <fulcrum/geometry/handhold.hpp>
#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/polygon.hpp>
#include <support/check.hpp>

#include <algorithm>
#include <vector>

namespace fulcrum::test {
namespace {

std::vector<vec3> corners_of_box(vec3 size) {
    std::vector<vec3> corners;
    for (unsigned bits = 0; bits < 8; ++bits) {
        corners.push_back(size * (vec3{bits & 1U, (bits >> 1U) & 1U, bits >> 2U} - 0.5F));
    }
    return corners;
}

struct SampledGrip {
    vec3 point{0};
    vec3 face{0};
    vec3 along{0};
    float distance = unlimited;
};

/// Lists all 12 edges from pairs of corners, sorts them by direction, and walks along the first 4.
SampledGrip sampled_grip(vec3 size, const Pose& box, const Pose& hand) {
    const std::vector<vec3> corners = corners_of_box(size);
    std::vector<std::pair<vec3, vec3>> edges;
    for (unsigned corner = 0; corner < 8; ++corner) {
        for (const unsigned bit : {1U, 2U, 4U}) {
            if ((corner & bit) == 0) {
                edges.emplace_back(corners[corner], corners[corner | bit]);
            }
        }
    }
    const auto direction = [&](const auto& edge) {
        return box.rotation * glm::normalize(edge.second - edge.first);
    };
    std::ranges::sort(edges, std::greater{}, [&](const auto& edge) {
        return std::abs(glm::dot(direction(edge), hand.rotation * z_axis));
    });
    edges.resize(4);

    constexpr int samples = 2000;
    SampledGrip best;
    vec3 middle{0};
    for (const auto& edge : edges) {
        for (int i = 0; i <= samples; ++i) {
            const vec3 point =
                box.to_world(glm::mix(edge.first, edge.second, static_cast<float>(i) / samples));
            if (glm::distance(point, hand.position) < best.distance) {
                best = {point, {}, direction(edge), glm::distance(point, hand.position)};
                middle = (edge.first + edge.second) / 2.0F;
            }
        }
    }
    float facing = -unlimited;
    for (const vec3 normal : {x_axis, y_axis, z_axis, -x_axis, -y_axis, -z_axis}) {
        const float cosine = glm::dot(box.rotation * normal, hand.rotation * y_axis);
        if (glm::dot(middle, normal) > 0 && cosine > facing) {
            facing = cosine;
            best.face = box.rotation * normal;
        }
    }
    return best;
}

TEST_CASE("a handhold on a box, or on a hull of its shape, is the one that brute force finds") {
    Random random{61};
    int taken = 0;
    int refused = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        const vec3 size = glm::abs(random_point(random, 2)) + 0.03F;
        const Pose box{random_point(random, 20), random_rotation(random)};
        const Pose hand{box.to_world(size * random_point(random, 0.8F)), random_rotation(random)};
        const float range = random.between(0.1F, 0.6F);
        const SampledGrip expected = sampled_grip(size, box, hand);
        for (const Shape& shape : {Shape{Box{size}}, Shape{Hull::around(corners_of_box(size))}}) {
            CAPTURE(trial);
            const auto found = find_handhold(place(shape, box), hand, {.range = range});
            REQUIRE(found.has_value() == (expected.distance <= range));
            ++(found ? taken : refused);
            if (found) {
                CHECK(found->distance == near(expected.distance, 5e-4));
                CHECK(glm::distance(found->hand.position, expected.point) < 3e-3F);
                CHECK(glm::distance(found->hand.rotation * y_axis, expected.face) < 1e-3F);
                CHECK(glm::distance(found->faces[0], expected.face) < 1e-3F);
                CHECK(glm::dot(found->faces[0], found->faces[1]) == near(0, 1e-3));
                CHECK(std::abs(glm::dot(grip_axis(found->hand), expected.along)) == near(1, 1e-5));
                CHECK(glm::dot(grip_axis(found->hand), grip_axis(hand)) > 0);
            }
        }
    }
    CHECK(taken > 500);
    CHECK(refused > 500);
}

TEST_CASE("the middle of a large face gives no handhold, and neither does an edge across the hand") {
    const Convex slab = place(Box{{4, 1, 4}}, {});
    CHECK_FALSE(find_handhold(slab, {{0, 0.5F, 0}}));
    CHECK_FALSE(find_handhold(slab, {{0, 0.5F, 2}}));
    CHECK(find_handhold(slab, {{0, 0.5F, 2}, hand_rotation(x_axis, y_axis)}));
}

TEST_CASE("in the plane a wedge's handholds are its corners") {
    const Shape wedge = wedge_shape({2, 1, 1});
    const auto found = find_handhold(place(wedge, {}), {{0.9F, 0.6F, 0}});
    REQUIRE(found);
    CHECK(glm::distance(found->hand.position, vec3{1, 0.5F, 0}) < 1e-5F);
    CHECK(glm::distance(found->faces[0], glm::normalize(vec3{-1, 2, 0})) < 1e-5F);
    CHECK(glm::distance(found->faces[1], x_axis) < 1e-5F);
    CHECK_FALSE(find_handhold(place(wedge, {}), {{0, 0, 0}}));
}

TEST_CASE("limits on roll and skew pass over a shelf's lower edge, and refuse a slanting one") {
    const Convex shelf = place(Box{{2, 0.1F, 2}}, {});
    const Pose below{{1.05F, -0.1F, 0}};
    CHECK(find_handhold(shelf, below)->hand.position.y == near(-0.05, 1e-6));
    CHECK(find_handhold(shelf, below, {.max_roll = radians(45)})->hand.position.y == near(0.05, 1e-6));
    const Pose slanted{below.position, glm::angleAxis(radians(20), x_axis)};
    CHECK(find_handhold(shelf, slanted, {.max_skew = radians(21)}));
    CHECK_FALSE(find_handhold(shelf, slanted, {.max_skew = radians(19)}));
}

TEST_CASE("a triangle is taken by the side that runs along the hand") {
    const auto found = find_handhold(Triangle{{0, 0, -1}, {0, 0, 1}, {3, 0, 0}}, {{0.1F, 0.1F, 0.9F}});
    REQUIRE(found);
    CHECK(glm::distance(found->hand.position, vec3{0, 0, 0.9F}) < 1e-6F);
    CHECK(found->faces[0] == y_axis);
}

TEST_CASE("a hand wraps a cylinder or a capsule at the nearest point of its axis") {
    Random random{62};
    for (int trial = 0; trial < 200; ++trial) {
        const Pose pole{random_point(random, 5), random_rotation(random)};
        const float height = random.between(-0.9F, 0.9F);
        const float angle = random.between(-pi, pi);
        const float gap = random.between(0.01F, 0.6F);
        const vec3 outward{std::cos(angle), 0, std::sin(angle)};
        const Pose hand{pole.to_world(outward * (0.1F + gap) + y_axis * height), random_rotation(random)};
        for (const Shape& shape : {Shape{Cylinder{0.1F, 2}}, Shape{Capsule{0.1F, 2}}}) {
            const auto found = find_handhold(place(shape, pole), hand, {.range = 0.3F});
            REQUIRE(found.has_value() == (gap <= 0.3F));
            if (found) {
                const vec3 expected = pole.to_world(outward * 0.1F + y_axis * height);
                CHECK(glm::distance(found->hand.position, expected) < 1e-4F);
                CHECK(glm::distance(found->hand.rotation * y_axis, pole.rotation * outward) < 1e-4F);
                CHECK(std::abs(glm::dot(grip_axis(found->hand), pole.rotation * y_axis)) == near(1, 1e-5));
                CHECK(found->radius == 0.1F);
            }
        }
    }
}

TEST_CASE("a hand at the very centre of a ball keeps its own turn") {
    const auto found = find_handhold(place(Ball{0.2F}, {}), {});
    REQUIRE(found);
    CHECK(glm::distance(found->hand.position, vec3{0, 0.2F, 0}) < 1e-6F);
    CHECK(glm::distance(grip_axis(found->hand), z_axis) < 1e-6F);
}

}  // namespace
}  // namespace fulcrum::test
