#pragma once

#include <editor/core/tile_edits.hpp>
#include <editor/core/tool.hpp>

namespace fulcrum::editor {

/// Paints the tiles of a tile map or a tile layer, and makes a map if there is none. Shift erases in any
/// mode, and on a layer Ctrl takes the tile under the cursor.
class TileTool final : public Tool {
public:
    enum class Mode { brush, rectangle, fill, erase };

    Mode mode = Mode::brush;
    char symbol = solid_tile;  ///< For a tile map.
    TileStamp stamp;           ///< For a tile layer.

    /// What a stroke is painting, or would.
    const TileCanvas& canvas(const Workspace& workspace);

    void press(Workspace& workspace, const Pointer& pointer) override;
    void move(Workspace& workspace, const Pointer& pointer) override;
    void release(Workspace& workspace) override;
    void cancel(Workspace& workspace) override;
    bool is_busy() const override { return stroke_.has_value(); }
    void sketch(const Workspace& workspace, Sketch& sketch) const override;
    std::string hint() const override;

private:
    struct Painting {
        Cell start{0};
        std::vector<CellBlock> blocks;
        bool too_large = false;
    };

    /// What the brush covers from one cell.
    CellBlock footprint(Cell cell) const;
    void extend_stroke(Workspace& workspace, Cell from, Cell to);

    /// As it was before the stroke, whose cells it keeps still while the map grows.
    TileCanvas canvas_;
    std::uint64_t canvas_revision_ = 0;
    Selection canvas_selection_;
    std::optional<Cell> hovered_;
    bool erasing_ = false;
    vec2 cursor_{0};
    std::optional<Painting> stroke_;
};

}  // namespace fulcrum::editor
