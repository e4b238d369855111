#pragma once

#include <fulcrum/import/casting.hpp>
#include <fulcrum/import/terrain.hpp>

namespace fulcrum::importing {

/// What all the maps of one file share, so that the player is the same in each.
struct Proportions {
    Scale scale;
    float player_height = 1.8F;
};

/// From the size of the tiles, and of the player if a map has one. `castings` has one for each map. `scale`
/// is that which was asked for, if any.
Proportions guess_proportions(std::span<const TileMap> maps, std::span<const Casting> castings,
                              std::optional<double> scale, Pictures& pictures);

/// Fills a draft with a level that looks like the map, and can be played.
void build_map_level(Draft& draft, const TileMap& map, const Casting& casting,
                     const Proportions& proportions);

}  // namespace fulcrum::importing
