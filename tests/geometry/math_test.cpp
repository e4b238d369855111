#include "specimens.hpp"

#include <support/check.hpp>

namespace fulcrum::test {
namespace {

void check_same_rotation(quat found, quat expected, double tolerance) {
    CHECK(found * x_axis == near(expected * x_axis, tolerance));
    CHECK(found * y_axis == near(expected * y_axis, tolerance));
}

}  // namespace

TEST_CASE("angles in a file roll, then pitch, then yaw, all right-handed") {
    CHECK(rotation_from_degrees({0, 0, 90}) * x_axis == near(y_axis, 1e-6));
    CHECK(rotation_from_degrees({90, 0, 90}) * x_axis == near(z_axis, 1e-6));
    CHECK(rotation_from_degrees({90, 90, 90}) * x_axis == near(x_axis, 1e-6));
}

TEST_CASE("a rotation's degrees give it back, even when it is pitched almost straight up") {
    Random random{16};
    for (int i = 0; i < 500; ++i) {
        const vec3 angles = random_point(random, 179) * vec3{0.45F, 1, 1};
        CHECK(degrees_from_rotation(rotation_from_degrees(angles)) == near(angles, 1e-3));

        const float short_of_upright = std::array{0.0F, 0.001F, 0.01F, 0.1F}[i % 4];
        const quat steep =
            rotation_from_degrees({std::copysign(90 - short_of_upright, angles.x), angles.y, angles.z});
        check_same_rotation(rotation_from_degrees(degrees_from_rotation(steep)), steep, 2e-5);
    }
}

TEST_CASE("an angle of nothing has no minus sign") {
    const vec3 angles = degrees_from_rotation(no_rotation);
    CHECK_FALSE((std::signbit(angles.x) || std::signbit(angles.y) || std::signbit(angles.z)));
}

TEST_CASE("a rotation vector goes the short way round, and keeps small turns") {
    CHECK(rotation_vector(rotation_from_degrees({0, 270, 0})) == near(y_axis * (-pi / 2), 1e-6));
    CHECK(rotation_vector(no_rotation) == vec3{0});
    CHECK(rotation_from_vector(vec3{0}) == no_rotation);
    Random random{17};
    for (const float angle : {1e-6F, 1e-3F, 1.0F, 3.1F}) {
        const vec3 turn = random_direction(random, Space::three_d) * angle;
        CHECK(rotation_vector(rotation_from_vector(turn)) == near(turn, 1e-6 * angle));
    }
}

TEST_CASE("angles wrap to within half a turn") {
    CHECK(wrap_angle(radians(370)) == near(radians(10), 1e-6));
    CHECK(wrap_angle(radians(-190)) == near(radians(170), 1e-6));
    CHECK(degrees(wrap_angle(pi / 2)) == near(90, 1e-5));
}

TEST_CASE("poses compose and invert") {
    Random random{18};
    for (int i = 0; i < 50; ++i) {
        const Pose parent{random_point(random, 5), random_rotation(random)};
        const Pose child{random_point(random, 5), random_rotation(random)};
        const vec3 point = random_point(random, 5);
        CHECK((parent * child).to_world(point) == near(parent.to_world(child.to_world(point)), 2e-5));
        CHECK(parent.to_local(parent.to_world(point)) == near(point, 2e-5));
        CHECK(inverse(parent).to_world(point) == near(parent.to_local(point), 2e-5));
    }
}

TEST_CASE("poses are interpolated at a steady rate, the short way round") {
    const Pose from{vec3{0}, rotation_from_degrees({0, 0, 160})};
    const Pose to{{4, 0, 0}, rotation_from_degrees({0, 0, -120})};
    const Pose between = interpolate(from, to, 0.25F);
    CHECK(between.position == x_axis);
    check_same_rotation(between.rotation, rotation_from_degrees({0, 0, 180}), 1e-6);
}

TEST_CASE("vectors are shortened, flattened and given directions") {
    CHECK(clamp_length({3, 4, 0}, 2.5F) == vec3{1.5F, 2, 0});
    CHECK(clamp_length({3, 4, 0}, 6) == vec3{3, 4, 0});
    CHECK(direction_or({0, 0, -2}, y_axis) == -z_axis);
    CHECK(direction_or(vec3{0}, y_axis) == y_axis);
    CHECK(horizontal({1, 2, 3}) == vec3{1, 0, 3});
    CHECK(across_axis({1, 2, 3}, z_axis) == vec3{1, 2, 0});
}

TEST_CASE("boxes that touch overlap, and boxes apart on any one axis do not") {
    const Aabb unit{vec3{0}, vec3{1}};
    for (const vec3 step : {x_axis, y_axis, z_axis, -x_axis, -y_axis, -z_axis}) {
        CHECK(overlaps(unit, unit.moved(step)));
        CHECK_FALSE(overlaps(unit, unit.moved(step * 1.01F)));
        CHECK(merged(unit, unit.moved(step)).size() == glm::abs(step) + 1.0F);
    }
}

}  // namespace fulcrum::test
