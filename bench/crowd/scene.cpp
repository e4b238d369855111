#include <bench/crowd/scene.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::bench {
namespace {

constexpr std::uint32_t world_seed = 1;
constexpr std::uint32_t crowd_seed = 2;
constexpr float tile_bottom = -1;
constexpr float wall_top = 3;

/// Floors go up three stairs and down again.
float stair_top(int terrace) {
    constexpr std::array<float, 6> stairs{0, 1, 2, 3, 2, 1};
    constexpr float riser = 0.2F;
    return riser * stairs.at(terrace % stairs.size());
}

/// Which of `count` tiles in a row about the origin holds a coordinate.
int tile_at(float coordinate, float width, int count) {
    return std::clamp(static_cast<int>(std::floor(coordinate / width)) + count / 2, 0, count - 1);
}

/// The middle of the first tile that `draw_index` gives which is no wall.
template <typename DrawIndex>
vec3 draw_floor_tile(const std::vector<Aabb>& tiles, DrawIndex&& draw_index) {
    while (true) {
        if (const Aabb& tile = tiles[draw_index()]; tile.high.y < wall_top) {
            return horizontal(tile.centre());
        }
    }
}

float hill_height(vec3 point) {
    const double x = point.x;
    const double z = point.z;
    return static_cast<float>(2 * std::sin(0.1 * x) * std::cos(0.13 * z) +
                              0.5 * std::sin(0.31 * x + 0.23 * z));
}

}  // namespace

Scene blocks_scene() {
    return sized_blocks_scene(100);
}

Scene terrain_scene() {
    return sized_terrain_scene(256);
}

Scene strip_scene() {
    return sized_strip_scene(10'000);
}

Scene sized_blocks_scene(int side) {
    static constexpr float width = 2;
    Scene scene{.usual_path = 56};
    Random random{world_seed};
    for (int j = 0; j < side; ++j) {
        for (int i = 0; i < side; ++i) {
            const bool wall = random.chance(0.05F) || i == 0 || j == 0 || i == side - 1 || j == side - 1;
            const vec3 corner = vec3{i, 0, j} * width - vec3{side, 0, side};
            const float top = wall ? wall_top : stair_top(i / 4 + j / 4);
            scene.boxes.push_back({corner + y_axis * tile_bottom, corner + vec3{width, top, width}});
        }
    }
    scene.ground_height = [side, tiles = scene.boxes](vec3 point) {
        return tiles[tile_at(point.z, width, side) * side + tile_at(point.x, width, side)].high.y;
    };
    scene.draw_place = [side, tiles = scene.boxes](Random& stream) {
        return draw_floor_tile(tiles, [&] {
            const int i = stream.below(side);
            return stream.below(side) * side + i;
        });
    };
    return scene;
}

Scene sized_terrain_scene(std::uint32_t cells) {
    const std::uint32_t side = cells + 1;
    const vec3 middle = vec3{cells, 0, cells} / 2.0F;
    Scene scene{.ground_height = hill_height, .usual_path = 60};
    for (std::uint32_t j = 0; j < side; ++j) {
        for (std::uint32_t i = 0; i < side; ++i) {
            const vec3 place = vec3{i, 0, j} - middle;
            scene.points.push_back(place + y_axis * hill_height(place));
            if (const std::uint32_t a = side * j + i; i + 1 < side && j + 1 < side) {
                scene.triangles.push_back({a, a + side, a + 1});
                scene.triangles.push_back({a + 1, a + side, a + side + 1});
            }
        }
    }
    scene.draw_place = [reach = middle.x * 60 / 128](Random& stream) {
        const float x = stream.between(-reach, reach);
        return vec3{x, 0, stream.between(-reach, reach)};
    };
    return scene;
}

Scene sized_strip_scene(int count) {
    const float left_end = -static_cast<float>(count) / 2;
    Scene scene{.space = Space::two_d, .usual_path = 54};
    Random random{world_seed};
    for (int i = 0; i < count; ++i) {
        const bool wall = random.chance(0.02F) || i == 0 || i == count - 1;
        const float left = left_end + static_cast<float>(i);
        scene.boxes.push_back({{left, tile_bottom, -1}, {left + 1, wall ? wall_top : stair_top(i / 4), 1}});
    }
    scene.ground_height = [count, tiles = scene.boxes](vec3 point) {
        return tiles[tile_at(point.x, 1, count)].high.y;
    };
    scene.draw_place = [count, tiles = scene.boxes](Random& stream) {
        return draw_floor_tile(tiles, [&] { return stream.below(count); });
    };
    return scene;
}

std::vector<Itinerary> draw_itineraries(const Scene& scene, int count) {
    constexpr float drop = 0.1F;
    Random random{crowd_seed};
    std::vector<Itinerary> plans(count);
    for (Itinerary& plan : plans) {
        plan.feet = scene.draw_place(random);
        plan.feet.y = scene.ground_height(plan.feet) + drop;
        for (vec2& heading : plan.headings) {
            const float turn = random.unit();
            heading = scene.space == Space::two_d ? vec2{turn < 0.5F ? -1 : 1, 0}
                                                  : vec2{std::cos(2 * pi * turn), std::sin(2 * pi * turn)};
        }
    }
    return plans;
}

}  // namespace fulcrum::bench
