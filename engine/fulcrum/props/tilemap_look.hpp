#pragma once

#include <fulcrum/geometry/tile_grid.hpp>
#include <fulcrum/look/draw_list.hpp>

namespace fulcrum {

struct TileLook {
    float tile_size = 1;
    float depth = 1;
    Material ground;
    Material shelf;  ///< Of one-way floors.
};

/// The map's pieces, cut and marked so that no seam shows where they meet.
std::vector<Solid> tile_solids(const TileGrid& grid, const TileLook& look);

}  // namespace fulcrum
