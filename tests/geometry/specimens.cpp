#include "specimens.hpp"

#include <fulcrum/geometry/hull.hpp>
#include <support/check.hpp>

#include <algorithm>
#include <limits>
#include <string_view>

namespace fulcrum::test {
namespace {

enum class Kind { box, ball, capsule, cylinder, prism, hull, triangle };
enum class Scale { ordinary, extreme, distant };

/// Level designers mostly use right angles, which is also where the special cases are.
quat random_placement(Random& random, Space space) {
    const auto angle = [&] {
        return random.chance(0.5F) ? 90.0F * static_cast<float>(random.below(4)) : random.between(-180, 180);
    };
    if (random.chance(0.15F)) {
        return no_rotation;
    }
    if (space == Space::two_d) {
        return rotation_from_degrees({0, 0, angle()});
    }
    return rotation_from_degrees(vec3{angle(), angle(), angle()});
}

vec3 random_size(Random& random, Scale scale) {
    vec3 size{random.between(0.3F, 4), random.between(0.3F, 4), random.between(0.3F, 4)};
    if (scale == Scale::extreme) {
        size[random.below(3)] = random.between(0.002F, 0.02F);
        size[random.below(3)] = random.between(50, 200);
    }
    return size;
}

Specimen made_of(const Shape& shape, const Pose& pose, std::span<const vec3> core, float radius) {
    return {shape, place(shape, pose), Reference::around(core, radius, pose)};
}

std::vector<vec3> extruded(std::span<const vec2> outline, float depth) {
    std::vector<vec3> points;
    for (const vec2 corner : outline) {
        points.emplace_back(corner, depth / 2);
        points.emplace_back(corner, -depth / 2);
    }
    return points;
}

/// Corners spread round an ellipse.
std::vector<vec2> random_outline(Random& random, vec2 size, int corners) {
    std::vector<vec2> outline;
    for (int i = 0; i < corners; ++i) {
        const float angle =
            2 * pi * (static_cast<float>(i) + random.between(0, 0.7F)) / static_cast<float>(corners);
        outline.push_back(vec2{std::cos(angle), std::sin(angle)} * size / 2.0F);
    }
    return outline;
}

Specimen random_hull(Random& random, vec3 size, const Pose& pose, Space space) {
    std::vector<vec3> points;
    for (const vec2 corner : random_outline(random, size, 4)) {
        const float z = random.between(0.5F, 1) * size.z;
        points.emplace_back(corner, z);
        points.emplace_back(space == Space::two_d ? corner : corner + vec2{random_point(random, 0.3F) * size},
                            -z);
    }
    const HullPtr hull = Hull::around(points);
    REQUIRE(hull != nullptr);
    return made_of(hull, pose, points, 0);
}

Specimen random_triangle(Random& random, vec2 size, const Pose& pose) {
    std::vector<vec3> corners;
    for (const vec2 corner : random_outline(random, size, 3)) {
        corners.push_back(pose.to_world({corner, 0}));
    }
    return {Box{}, Triangle{corners[0], corners[1], corners[2]}, Reference::around(corners, 0, {})};
}

Specimen random_specimen(Random& random, Kind kind, Space space, Scale scale) {
    const vec3 size = random_size(random, scale);
    const vec2 half = vec2{size} / 2.0F;
    const float radius = std::min(half.x, 5.0F);
    Pose pose{random_point(random, scale == Scale::distant ? 1000 : 2), random_placement(random, space)};
    if (space == Space::two_d) {
        pose.position.z = 0;
    }
    switch (kind) {
    case Kind::box:
        return made_of(
            Box{size}, pose,
            extruded(std::array{half, -half, vec2{half.x, -half.y}, vec2{-half.x, half.y}}, size.z), 0);
    case Kind::ball:
        return made_of(Ball{half.x}, pose, std::array{vec3{0}}, half.x);
    case Kind::capsule:
        return made_of(Capsule{radius, size.y + 2 * radius}, pose,
                       std::array{-y_axis * half.y, y_axis * half.y}, radius);
    case Kind::cylinder: {
        if (space == Space::two_d && random.chance(0.5F)) {
            pose.rotation = pose.rotation * rotation_from_degrees({90, 0, 0});  // A wheel.
        }
        const Cylinder cylinder{radius, size.y};
        return {cylinder, place(cylinder, pose), Reference::cylinder(cylinder, pose)};
    }
    case Kind::prism: {
        const std::vector<vec2> outline = random_outline(random, size, 3 + random.below(3));
        return made_of(Hull::prism(outline, size.z), pose, extruded(outline, size.z), 0);
    }
    case Kind::hull:
        return random_hull(random, glm::max(size, 0.005F), pose, space);
    case Kind::triangle:
        break;
    }
    return random_triangle(random, size, pose);
}

}  // namespace

vec3 random_point(Random& random, float reach) {
    return vec3{random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
}

vec3 random_direction(Random& random, Space space) {
    return direction_or(random_point(random, 1) * vec3{1, 1, space == Space::two_d ? 0 : 1}, x_axis);
}

quat random_rotation(Random& random) {
    return rotation_from_degrees(random_point(random, 180));
}

vec3 random_point_of(const Specimen& specimen, Random& random) {
    vec3 point = support(specimen.solid, random_direction(random, Space::three_d));
    for (int blends = random.below(4); blends > 0; --blends) {
        const vec3 other = support(specimen.solid, random_direction(random, Space::three_d));
        point += (other - point) * random.unit();
    }
    return specimen.space == Space::two_d ? vec3{point.x, point.y, 0} : point;
}

UprightCapsule random_capsule_near(const Specimen& specimen, float reach, Random& random) {
    const float radius = random.between(0.1F, 0.5F);
    const float spine = random.chance(0.1F) ? 0 : random.between(0.1F, 2);
    vec3 feet = random_point_of(specimen, random);
    feet += random_point(random, reach);
    feet.y -= radius + spine * random.unit();
    if (specimen.space == Space::two_d) {
        feet.z = 0;
    }
    return {feet, radius, spine + 2 * radius};
}

void for_each_specimen(int count, const std::function<void(const Specimen&, Random&)>& check) {
    constexpr std::array<std::string_view, 7> kinds{"box",   "ball", "capsule", "cylinder",
                                                    "prism", "hull", "triangle"};
    Random random{1};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        for (const Space space : {Space::two_d, Space::three_d}) {
            for (const Scale scale : {Scale::ordinary, Scale::extreme, Scale::distant}) {
                for (int i = 0; i < count; ++i) {
                    INFO(std::string{kinds[kind]}, " ", i, " in space ", space, " at scale ", scale);
                    Specimen specimen = random_specimen(random, static_cast<Kind>(kind), space, scale);
                    const Aabb box = bounds(specimen.solid).grown(3);  // With room for a capsule.
                    specimen.space = space;
                    specimen.resolution =
                        std::numeric_limits<float>::epsilon() * glm::length(glm::max(-box.low, box.high));
                    check(specimen, random);
                }
            }
        }
    }
}

}  // namespace fulcrum::test
