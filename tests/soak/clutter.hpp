#pragma once

#include <fulcrum/base/random.hpp>

#include <stage/stage.hpp>

namespace fulcrum::test {

/// The inside of the closed room that the clutter is in.
inline constexpr Aabb room{{-12, 0, -4}, {12, 9, 4}};

/// No point of a platform in the clutter goes faster.
inline constexpr float top_mover_speed = 8;

/// Fills a room with slopes, slivers, wedges, round things, polygons, meshes and one-way floors and, if
/// asked, with platforms and crates. A place for the hero is kept clear under the roof.
void build_clutter(Stage& stage, Random& random, bool with_movers);

inline constexpr vec3 clear_place{0, 7, 0};

}  // namespace fulcrum::test
