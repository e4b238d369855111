#pragma once

#include <fulcrum/look/tile_rows.hpp>

namespace fulcrum::editor {

/// A block of picture tiles that is painted as one, and repeats over a larger area.
struct TileStamp {
    Cell size{1};
    std::vector<PaintedTile> tiles{PaintedTile{1}};  ///< Row by row.

    static TileStamp single(PaintedTile tile) { return {Cell{1}, {tile}}; }
    /// The tiles between two corners of a sheet that is so many wide.
    static TileStamp of_sheet(std::uint32_t first, int columns, Cell from, Cell to);

    /// Any cell, counted from its top left.
    PaintedTile at(Cell cell) const;

    TileStamp flipped_x() const;
    TileStamp flipped_y() const;
    /// A quarter turn clockwise.
    TileStamp turned() const;

    friend bool operator==(const TileStamp&, const TileStamp&) = default;
};

}  // namespace fulcrum::editor
