#include "clutter.hpp"

#include <cmath>

namespace fulcrum::test {
namespace {

std::string written(vec3 v) {
    return fmt::format("[{}, {}, {}]", v.x, v.y, v.z);
}

vec3 random_vector(Random& random, vec3 low, vec3 high) {
    return {random.between(low.x, high.x), random.between(low.y, high.y), random.between(low.z, high.z)};
}

/// Square to the axes as often as not, since that is where faces are parallel and seams line up.
std::string random_rotation(Random& random) {
    if (random.chance(0.35F)) {
        return "rotation: [0, 0, 0]";
    }
    const float tilt = random.chance(0.5F) ? 180 : 15;
    return "rotation: " + written(random_vector(random, {-tilt, -180, -tilt}, {tilt, 180, tilt}));
}

std::string star_polygon(Random& random) {
    const int corners = 4 + random.below(6);
    std::string points;
    for (int index = 0; index < corners; ++index) {
        const float angle = 2 * pi * static_cast<float>(index) / static_cast<float>(corners);
        const float reach = random.between(0.1F, 1.6F);
        points += fmt::format("[{}, {}],", reach * std::cos(angle), reach * std::sin(angle));
    }
    return fmt::format("shape: polygon, points: [{}]", points);
}

std::string crumpled_mesh(Random& random) {
    constexpr int side = 5;
    std::string points;
    std::string triangles;
    for (int index = 0; index < side * side; ++index) {
        const int row = index / side;
        points += written(vec3{row - 2, random.between(-0.7F, 0.7F), index % side - 2} * 0.6F) + ",";
        if (row < side - 1 && index % side < side - 1) {
            triangles += fmt::format("[{0}, {1}, {2}], [{1}, {3}, {2}],", index, index + 1, index + side,
                                     index + side + 1);
        }
    }
    return fmt::format("shape: mesh, points: [{}], triangles: [{}]", points, triangles);
}

std::string random_solid(Random& random, bool flat) {
    std::string size = "size: " + written(random_vector(random, vec3{0.1F}, vec3{2.5F}));
    switch (random.below(10)) {
    case 0:
        return "size: " + written({random.between(1, 3.5F), 0.005F, random.between(0.01F, 3)});
    case 1:
        return size + ", shape: wedge";
    case 2:
        return size + (random.chance(0.5F) ? ", shape: ball" : ", shape: capsule");
    case 3:
        return size + ", shape: cylinder";
    case 4:
        return star_polygon(random);
    case 5:
        return flat ? star_polygon(random) : crumpled_mesh(random);
    case 6:
        return "size: [2.5, 0.1, 2.5], one_way: true";
    default:
        return size;
    }
}

void build_room(Stage& stage) {
    constexpr float wall = 0.02F;
    for (int axis = 0; axis < (stage.flat() ? 2 : 3); ++axis) {
        for (const bool high : {false, true}) {
            vec3 at = room.centre();
            vec3 size = room.size() + 1.0F;
            at[axis] = high ? room.high[axis] + wall / 2 : room.low[axis] - wall / 2;
            size[axis] = wall;
            stage.add(fmt::format("wall{}{}", axis, high), "block", at, "size: " + written(size));
        }
    }
}

}  // namespace

void build_clutter(Stage& stage, Random& random, bool with_movers) {
    build_room(stage);
    const auto somewhere = [&](float top) {
        return random_vector(random, room.low, {room.high.x, top, room.high.z});
    };
    for (int index = stage.flat() ? 22 : 70; index > 0; --index) {
        const vec3 at = somewhere(random.chance(0.6F) ? 0.5F : 4);
        const std::string solid = random_solid(random, stage.flat());
        stage.add(fmt::format("solid{}", index), "block", at, solid + ", " + random_rotation(random));
    }
    for (int index = with_movers ? 4 : 0; index > 0; --index) {
        const vec3 at = somewhere(4);
        const vec3 far_end = random_vector(random, {-5, -2, -3}, {5, 2, 3});
        const float speed = random.between(0.5F, 4);
        const float spin = random.chance(0.4F) ? random.between(-90, 90) : 0;
        stage.add(
            fmt::format("mover{}", index), "platform", at,
            fmt::format("size: [2.5, 0.3, 2.5], path: [[0, 0, 0], {}], speed: {}, spin: {}, one_way: {}",
                        written(far_end), speed, spin, index == 1));
        stage.add(fmt::format("crate{}", index), "crate", {5 * index - 12.5, 7.5, 0},
                  fmt::format("mass: {}", 10 * index));
    }
}

}  // namespace fulcrum::test
