#pragma once

#include <fulcrum/geometry/tile_grid.hpp>
#include <fulcrum/props/sprite_sheet.hpp>

namespace fulcrum {

/// The sheet that a tile map's `tileset` names, cut into the 8 by 3 tiles that docs/sprites.md lays out.
SheetReading ground_sheet(const Fields& tilemap);

/// Pictures for the grid, with edges and corners wherever ground meets air. Its units are the sheet's pixels,
/// from the grid's top left.
SpriteBatch dress_ground(const TileGrid& grid, const SpriteSheet& sheet);

/// A placeholder on each tile, in units of one tile.
SpriteBatch chequer_ground(const TileGrid& grid);

}  // namespace fulcrum
