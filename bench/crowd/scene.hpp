#pragma once

#include <fulcrum/base/random.hpp>
#include <fulcrum/geometry/math.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

namespace fulcrum::bench {

/// Static geometry in no engine's terms. docs/benchmarks.md defines each scene.
struct Scene {
    Space space = Space::three_d;
    std::vector<Aabb> boxes;
    std::vector<vec3> points;
    std::vector<std::array<std::uint32_t, 3>> triangles;

    std::function<float(vec3)> ground_height;  ///< Under or over a point.
    std::function<vec3(Random&)> draw_place;   ///< Where a character may start, at y = 0.
    double usual_path = 0;                     ///< How far a character gets on average, in metres.
};

Scene blocks_scene();
Scene terrain_scene();
Scene strip_scene();

/// The same with this many tiles or cells along a side, which must be even.
Scene sized_blocks_scene(int side);
Scene sized_terrain_scene(std::uint32_t cells);
Scene sized_strip_scene(int count);

/// Where one character starts, and the unit directions [x, z] that it takes in turn.
struct Itinerary {
    vec3 feet{0};
    std::array<vec2, 11> headings{};
};

std::vector<Itinerary> draw_itineraries(const Scene& scene, int count);

}  // namespace fulcrum::bench
