#include "specimens.hpp"

#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/polygon.hpp>
#include <support/check.hpp>

namespace fulcrum::test {
namespace {

constexpr Impact no_impact{-1};

HullPtr box_hull(vec3 size) {
    const vec2 half = vec2{size} / 2.0F;
    return Hull::prism(std::array{-half, vec2{half.x, -half.y}, half, vec2{-half.x, half.y}}, size.z);
}

}  // namespace

TEST_CASE("a long tilted floor gives the same normal wherever one stands") {
    const vec3 size{200, 1, 200};
    const Pose pose{{3, -2, 5}, rotation_from_degrees({7, 33, 11})};
    const HullPtr hull = box_hull(size);
    const Triangle triangle{pose.to_world({-200, 0.5F, -100}), pose.to_world({200, 0.5F, -100}),
                            pose.to_world({0, 0.5F, 400})};
    for (const Convex& floor : {place(Box{size}, pose), place(hull, pose), Convex{triangle}}) {
        const auto normal_at = [&](vec3 local) {
            return separation({pose.to_world(local + y_axis * 0.5F)}, floor, Space::three_d).normal;
        };
        CHECK(normal_at(vec3{0}) == near(pose.rotation * y_axis, 1e-6));
        Random random{2};
        for (int i = 0; i < 100; ++i) {
            CHECK(normal_at(horizontal(random_point(random, 95))) == normal_at(vec3{0}));
        }
    }
}

TEST_CASE("beside an upright wall, the lowest of the nearest points is given") {
    const HullPtr hull = box_hull({2, 4, 2});
    for (const float bottom : {-1.0F, 0.8F}) {
        const vec3 centre{2, bottom + 2, 0};
        const float lowest = std::max(bottom, 0.3F);
        const auto turned = [&](vec3 angles) { return Pose{centre, rotation_from_degrees(angles)}; };
        const std::array<Convex, 10> walls{
            place(Box{{2, 4, 2}}, turned({0, 0, 0})),
            place(Box{{2, 4, 2}}, turned({0, 90, 0})),
            place(Box{{4, 2, 2}}, turned({0, 0, 90})),
            place(Box{{2, 2, 4}}, turned({90, 180, 0})),
            place(hull, turned({0, 270, 180})),
            place(Cylinder{1, 4}, turned({180, 0, 0})),
            place(Cylinder{2, 2}, turned({0, 0, 90})),
            place(Capsule{1, 6}, turned({0, 0, 180})),
            Triangle{{1, bottom, -1}, {1, bottom, 1}, {1, 5, 0}},
            Triangle{{1, 5, 0}, {1, bottom, 0}, {3, 1, 0}},
        };
        for (const Convex& wall : walls) {
            INFO("wall ", &wall - walls.data());
            const Separation found = separation({}, wall, Space::three_d);
            CHECK(found.distance == near(0.7, 1e-6));
            CHECK(found.normal == near(-x_axis, 1e-5));
            CHECK(found.point == near({1, lowest, 0}, 1e-5));
        }
    }
}

TEST_CASE("beside the upright face of a box that stands on an edge, the lowest point is given") {
    const Pose pose{{2, 2, 0}, rotation_from_degrees({45, 0, 0})};
    const HullPtr hull = box_hull(vec3{2});
    for (const Convex& solid : {place(Box{vec3{2}}, pose), place(hull, pose)}) {
        const Separation found = separation({{0, 0, 0.25F}}, solid, Space::three_d);
        CHECK(found.point == near({1, 2 - std::sqrt(2.0F) + 0.25F, 0.25F}, 1e-5));
    }
}

TEST_CASE("the way out of a thin plate is through its face in 3D, and in the plane in 2D") {
    const vec3 size{10, 4, 0.01F};
    const HullPtr hull = box_hull(size);
    const UprightCapsule capsule{{1, 0, 0}};
    for (const Convex& plate : {place(Box{size}, {}), place(hull, {})}) {
        CHECK(separation(capsule, plate, Space::three_d).distance == near(-0.305, 1e-6));
        const Separation planar = separation(capsule, plate, Space::two_d);
        CHECK(planar.distance == near(-2, 1e-6));
        CHECK(planar.normal == y_axis);
        CHECK(planar.point == near({1, 2, 0}, 1e-6));
    }
}

TEST_CASE("in 2D a triangle counts as its section by the plane") {
    // It cuts the plane along y = 0, and rises steeply behind it.
    const Triangle slope{{-4, -1, 1}, {4, -1, 1}, {0, 1, -1}};
    const UprightCapsule capsule{{0, 1, 0}};
    CHECK(separation(capsule, slope, Space::two_d).distance == near(1, 1e-6));
    CHECK(time_of_impact(capsule, {0, -2, 0}, slope, 0, Space::two_d).value_or(no_impact).fraction ==
          near(0.5, 1e-5));

    const Triangle behind{{-4, 0, -0.1F}, {4, 0, -0.1F}, {0, 0, -1}};
    CHECK(std::isinf(separation(capsule, behind, Space::two_d).distance));
    CHECK_FALSE(time_of_impact(capsule, {0, -2, 0}, behind, 0, Space::two_d));
}

TEST_CASE("the seam between two level tiles is not felt") {
    constexpr float gap = 0.01F;
    const Convex next_tile = place(Box{{2, 1, 2}}, {{2, -0.5F, 0}});
    const Convex next_triangle = Triangle{{1, 0, -1}, {1, 0, 1}, {3, 0, 0}};
    for (const float sunk : {-5e-6F, 0.0F, 5e-6F}) {
        for (const Convex& solid : {next_tile, next_triangle}) {
            CHECK_FALSE(time_of_impact({{0.9F, gap - sunk, 0}}, {0.2F, 0, 0}, solid, gap, Space::three_d));
        }
    }
}

TEST_CASE("a capsule slides freely along a long slanting edge") {
    const vec3 size{200, 1, 1};
    const Pose pose{{0, 0, 0}, rotation_from_degrees({0, 25, 10})};
    const HullPtr hull = box_hull(size);
    const Triangle triangle{pose.to_world({-100, 0.5F, 0.5F}), pose.to_world({100, 0.5F, 0.5F}),
                            pose.position};
    const vec3 along = pose.rotation * x_axis;
    const Pose lying = pose * Pose{vec3{0}, rotation_from_degrees({0, 0, 90})};
    for (const Convex& rail : {place(Box{size}, pose), place(hull, pose), Convex{triangle},
                               place(Cylinder{0.7F, 200}, lying), place(Capsule{0.7F, 200}, lying)}) {
        CAPTURE(rail.index());
        for (int x = -90; x < 90; x += 7) {
            const vec3 centre = pose.to_world({static_cast<float>(x), 0.7F, 0.7F});
            for (const float way : {-1.0F, 1.0F}) {
                CHECK_FALSE(
                    time_of_impact({centre - y_axis * 0.3F}, along * way, rail, 0.01F, Space::three_d));
            }
        }
    }
}

TEST_CASE("the face of a needle ends at its tip") {
    Random random{19};
    const std::array<vec2, 3> outline{{{0, 0}, {-200, 0.001F}, {-200, -0.001F}}};
    const HullPtr hull = Hull::prism(outline, 1);
    for (int i = 0; i < 200; ++i) {
        const Pose pose{vec3{0}, random_rotation(random)};
        const auto corner = [&](std::size_t index) { return pose.to_world({outline[index], 0.5F}); };
        const UprightCapsule point{pose.to_world({0.03F, 0, 0.54F}), 0, 0};
        for (const Convex& needle : {place(hull, pose), Convex{Triangle{corner(0), corner(1), corner(2)}}}) {
            CHECK(separation(point, needle, Space::three_d).distance == near(0.05, 5e-5));
        }
    }
}

TEST_CASE("a bare point stops on the near side of a triangle") {
    const Triangle wall{{1, -1, -1}, {1, -1, 1}, {1, 1, 0}};
    for (const float side : {-1.0F, 1.0F}) {
        const UprightCapsule point{{1 + side * 500, 0, 0}, 0, 0};
        const Impact impact =
            time_of_impact(point, {-side * 1000, 0, 0}, wall, 0, Space::three_d).value_or(no_impact);
        CHECK(impact.fraction == near(0.5, 1e-6));
        CHECK(impact.contact.normal == near(x_axis * side, 1e-6));
    }
}

TEST_CASE("a capsule that does not move hits nothing, even in an overlap") {
    CHECK_FALSE(time_of_impact({}, vec3{0}, place(Box{}, {}), 0.01F, Space::three_d));
}

TEST_CASE("a triangle with no area is as far away as its longest side") {
    const Triangle line{{1, 0, 0}, {1, 1, 0}, {1, 2, 0}};
    CHECK(separation({}, line, Space::three_d).distance == near(0.7, 1e-6));
}

TEST_CASE("at a stair's edge the face that is most nearly up is the tread") {
    const HullPtr hull = box_hull(vec3{1});
    for (const Convex& stair : {place(Box{}, {}), place(hull, {}), place(Cylinder{}, {})}) {
        CHECK(face_normal(stair, {0.5F, 0.5F, 0}, y_axis) == near(y_axis, 1e-6));
        CHECK(face_normal(stair, {0.5F, 0.4995F, 0}, y_axis) == near(y_axis, 1e-6));
        CHECK(face_normal(stair, {0.5F, 0.498F, 0}, y_axis) == near(x_axis, 1e-6));
        CHECK(face_normal(stair, {0.5F, 0.5F, 0}, x_axis) == near(x_axis, 1e-6));
        CHECK(face_normal(stair, {0.2F, -0.5F, 0}, y_axis) == near(-y_axis, 1e-6));
    }
}

TEST_CASE("slopes, triangles and round solids give their own normals") {
    const Shape ramp = wedge_shape({4, 3, 1});
    CHECK(face_normal(place(ramp, {}), {2, 1.5F, 0}, y_axis) == near({-0.6F, 0.8F, 0}, 1e-6));
    CHECK(face_normal(place(Ball{5}, {}), {4, 3, 0}, y_axis) == near({0.8F, 0.6F, 0}, 1e-6));
    CHECK(face_normal(place(Capsule{1, 6}, {}), {0, 1.5F, 1}, y_axis) == near(z_axis, 1e-6));

    const Triangle level{vec3{0}, x_axis, z_axis};
    CHECK(face_normal(level, vec3{0}, y_axis) == y_axis);
    CHECK(face_normal(level, vec3{0}, -y_axis) == -y_axis);
}

}  // namespace fulcrum::test
