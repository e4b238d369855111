#pragma once

#include <fulcrum/geometry/math.hpp>

#include <array>
#include <span>
#include <string>
#include <vector>

namespace fulcrum {

/// The heights of an edge's two ends, in half tiles.
struct TileEdge {
    int left = 0;
    int right = 0;

    friend bool operator==(const TileEdge&, const TileEdge&) = default;
};

/// What one character of a row stands for: the part of its cell that lies between two edges.
struct TileType {
    char symbol = '.';
    const char* name = "";
    TileEdge top;
    TileEdge bottom;
    bool one_way = false;
};

inline constexpr char empty_tile = '.';
inline constexpr char solid_tile = '#';

inline constexpr std::array<TileType, 10> tile_types{{
    {solid_tile, "Solid", {2, 2}},
    {'=', "One-way floor", {2, 2}, {}, true},
    {'/', "Slope up", {0, 2}},
    {'\\', "Slope down", {2, 0}},
    {'r', "Gentle slope up, low half", {0, 1}},
    {'R', "Gentle slope up, high half", {1, 2}},
    {'F', "Gentle slope down, high half", {2, 1}},
    {'f', "Gentle slope down, low half", {1, 0}},
    {'P', "Ceiling, deep at the left", {2, 2}, {0, 2}},
    {'7', "Ceiling, deep at the right", {2, 2}, {2, 0}},
}};

/// Null for an empty tile, and for a character that is no tile.
const TileType* tile_type(char symbol);

/// The most tiles along one side.
inline constexpr int max_tile_grid_side = 4096;

/// A column and a row, counted from the top left.
using Cell = glm::ivec2;

/// Rows of tiles. A space is as empty as a dot, and so is all that lies past the end of a row.
class TileGrid {
public:
    TileGrid() = default;
    explicit TileGrid(std::vector<std::string> rows);

    int width() const { return width_; }
    int height() const { return static_cast<int>(rows_.size()); }
    bool contains(Cell cell) const;
    const std::vector<std::string>& rows() const { return rows_; }

    char at(Cell cell) const;
    /// The grid must contain the cell.
    void set(Cell cell, char symbol);

    /// Adds empty rows and columns until it reaches both corners. Returns what every cell's place has gained.
    Cell grow_to(Cell low, Cell high);

private:
    std::vector<std::string> rows_;
    int width_ = 0;
};

/// Tiles that have been merged into one convex piece, with upright sides.
struct TilePiece {
    int left = 0;  ///< In columns.
    int right = 0;
    TileEdge top;  ///< Up from the grid's top, and so never above zero.
    TileEdge bottom;
    bool one_way = false;

    bool is_box() const { return top.left == top.right && bottom.left == bottom.right; }

    /// Counter-clockwise, in tiles from the grid's top left, with y up. A one-way floor is a thin shelf.
    std::vector<vec2> outline() const;
};

/// Pieces that cover the tiles and do not overlap. A wall is one piece from its foot to its top, and so is a
/// floor or a slope for as far as its top and its bottom both run straight.
std::vector<TilePiece> merge_tiles(const TileGrid& grid);

/// Of one tile that is not empty, as if it were the whole grid.
std::vector<vec2> tile_outline(char symbol);

}  // namespace fulcrum
