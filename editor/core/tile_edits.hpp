#pragma once

#include <editor/core/tile_stamp.hpp>
#include <editor/core/workspace.hpp>
#include <fulcrum/props/tilesets.hpp>

namespace fulcrum::editor {

inline constexpr std::string_view tilemap_kind = "tilemap";
inline constexpr std::string_view tile_layer_kind = "tile_layer";

/// What a canvas has in place of its grid, if it is a tile layer.
struct LayerCanvas {
    PictureGrid grid;
    Tilesets tilesets;
};

/// Where tiles are painted: a tile map or a tile layer of the level, or a map that the first stroke will
/// make.
struct TileCanvas {
    std::string name;  ///< Empty for a new one.
    Pose pose;         ///< Of its top left corner, in the world.
    vec2 tile_size{1};
    TileGrid grid;
    std::optional<LayerCanvas> layer;

    /// None if the ray misses its plane.
    std::optional<Cell> cell_at(const Ray& ray) const;
    /// In the world. A cell's own is its top left.
    vec3 corner(Cell cell) const;
};

/// The selected tile map or tile layer, or else the first map that is neither hidden nor locked, or else a
/// new one.
TileCanvas tile_canvas(const Workspace& workspace);

/// Each touches the last by a side or a corner. Both ends are among them.
std::vector<Cell> cells_along(Cell from, Cell to);

/// The cells that hold the same tile as `start` and are joined to it by their sides, within the grid.
std::vector<Cell> cells_like(const TileGrid& grid, Cell start);
std::vector<Cell> cells_like(const PictureGrid& grid, Cell start);

/// A block of cells, with both corners in it.
struct CellBlock {
    Cell low{0};
    Cell high{0};
};

/// Sets the cells and selects the map, which grows to hold them while no old tile or child moves. None if the
/// map would be too large.
std::optional<Change> paint_tiles(const Level& level, const Kinds& kinds, const TileCanvas& canvas,
                                  std::span<const CellBlock> blocks, char symbol);
/// The same for a tile layer. The stamp repeats from the cell `origin`.
std::optional<Change> paint_tiles(const Level& level, const Kinds& kinds, const TileCanvas& canvas,
                                  std::span<const CellBlock> blocks, const TileStamp& stamp, Cell origin);

}  // namespace fulcrum::editor
