#pragma once

#include <fulcrum/geometry/tile_grid.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The rows of a tile layer, such as `.*3 12 13h 7dv*2`.

namespace fulcrum {

/// One cell of a layer. The diagonal flip, which swaps x and y, comes before the others.
struct PaintedTile {
    std::uint32_t number = 0;  ///< 0 is empty.
    bool flip_x = false;
    bool flip_y = false;
    bool flip_diagonal = false;

    /// After a further quarter turn clockwise.
    PaintedTile turned() const { return {number, !flip_y, flip_x, !flip_diagonal}; }

    friend bool operator==(const PaintedTile&, const PaintedTile&) = default;
};

/// The most cells of one layer that are not empty.
inline constexpr std::size_t max_layer_tiles = 1'000'000;

struct TileRow {
    std::vector<PaintedTile> tiles;  ///< As far as it could be read.
    std::optional<std::string> fault;
};

TileRow parse_tile_row(std::string_view text);

/// As short as reads well: three or more alike are a run, and empty cells at the end are left out.
std::string tile_row_text(std::span<const PaintedTile> tiles);

/// A layer's rows, for editing, as TileGrid is a tile map's. A row that is not changed keeps its text.
class PictureGrid {
public:
    /// The rows must have no faults.
    explicit PictureGrid(const std::vector<std::string>& rows);

    int width() const { return width_; }
    int height() const { return static_cast<int>(rows_.size()); }
    bool contains(Cell cell) const;
    std::vector<std::string> rows() const;

    PaintedTile at(Cell cell) const;
    /// The grid must contain the cell.
    void set(Cell cell, PaintedTile tile);

    /// Adds empty rows and columns until it reaches both corners. Returns what every cell's place has gained.
    Cell grow_to(Cell low, Cell high);

private:
    struct Row {
        std::vector<PaintedTile> tiles;
        std::optional<std::string> as_written;
    };

    std::vector<Row> rows_;
    int width_ = 0;
};

}  // namespace fulcrum
