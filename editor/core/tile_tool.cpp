#include <editor/core/tile_tool.hpp>

#include <fmt/core.h>

namespace fulcrum::editor {
namespace {

std::vector<vec3> block_corners(const TileCanvas& canvas, const CellBlock& block) {
    const Cell end = block.high + 1;
    return {canvas.corner(block.low), canvas.corner({end.x, block.low.y}), canvas.corner(end),
            canvas.corner({block.low.x, end.y}), canvas.corner(block.low)};
}

std::vector<vec3> tile_corners(const TileCanvas& canvas, Cell cell, char symbol) {
    std::vector<vec3> corners;
    for (const vec2 corner : tile_outline(symbol)) {
        corners.push_back(canvas.corner(cell) + canvas.pose.rotation * vec3{corner * canvas.tile_size, 0});
    }
    return corners;
}

}  // namespace

void TileTool::find_canvas(const Workspace& workspace) {
    const Document& document = workspace.document;
    if (canvas_revision_ != document.revision() || canvas_selection_ != document.selection()) {
        canvas_ = tile_canvas(workspace);
        canvas_revision_ = document.revision();
        canvas_selection_ = document.selection();
    }
}

void TileTool::press(Workspace& workspace, const Pointer& pointer) {
    move(workspace, pointer);
    if (hovered_) {
        stroke_ = Painting{*hovered_, erasing_ ? empty_tile : symbol};
        extend_stroke(workspace, *hovered_, *hovered_);
    }
}

void TileTool::move(Workspace& workspace, const Pointer& pointer) {
    cursor_ = pointer.pixel;
    if (!stroke_) {
        find_canvas(workspace);
        erasing_ = mode == Mode::erase || pointer.keys.shift;
        hovered_ = canvas_.cell_at(pointer.ray);
        return;
    }
    const std::optional<Cell> cell = canvas_.cell_at(pointer.ray);
    if (cell && hovered_ && cell != hovered_ && mode != Mode::fill) {
        extend_stroke(workspace, *std::exchange(hovered_, cell), *cell);
    }
}

void TileTool::extend_stroke(Workspace& workspace, Cell from, Cell to) {
    if (mode == Mode::rectangle) {
        stroke_->blocks = {{glm::min(stroke_->start, to), glm::max(stroke_->start, to)}};
    } else {
        for (const Cell cell : mode == Mode::fill ? cells_like(canvas_.grid, to) : cells_along(from, to)) {
            stroke_->blocks.push_back({cell, cell});
        }
    }
    Document& document = workspace.document;
    std::optional<Change> change =
        paint_tiles(document.committed(), workspace.kinds(), canvas_, stroke_->blocks, stroke_->symbol);
    stroke_->too_large = !change;
    if (change) {
        document.preview(std::move(*change));
    }
}

void TileTool::release(Workspace& workspace) {
    if (std::exchange(stroke_, std::nullopt)) {
        workspace.document.commit();
        hovered_.reset();
    }
}

void TileTool::cancel(Workspace& workspace) {
    if (std::exchange(stroke_, std::nullopt)) {
        workspace.document.cancel();
    }
    hovered_.reset();
}

void TileTool::sketch(const Workspace& /*workspace*/, Sketch& sketch) const {
    if (!hovered_) {
        return;
    }
    const Color color = erasing_ ? colors::mistake : colors::hovered;
    if (stroke_ && mode == Mode::rectangle) {
        const CellBlock& block = stroke_->blocks.front();
        const Cell size = block.high - block.low + 1;
        sketch.curve(block_corners(canvas_, block), {color});
        sketch.cursor_note(fmt::format("{} × {} tiles", size.x, size.y), cursor_);
        return;
    }
    sketch.fill(tile_corners(canvas_, *hovered_, erasing_ ? solid_tile : symbol), color.faded(0.5F));
    sketch.curve(block_corners(canvas_, {*hovered_, *hovered_}), {color, 1.5F});
}

std::string TileTool::hint() const {
    if (stroke_ && stroke_->too_large) {
        return fmt::format("A tile map has at most {} tiles a side. Esc cancels.", max_tile_grid_side);
    }
    const std::string map = canvas_.name.empty() ? "a new tile map" : canvas_.name;
    switch (mode) {
    case Mode::brush:
        return fmt::format("Drag to paint in {}. Shift erases.", map);
    case Mode::rectangle:
        return fmt::format("Drag out a rectangle of tiles in {}. Shift erases.", map);
    case Mode::fill:
        return fmt::format("Click within {} to fill the like tiles that join there. Shift erases.", map);
    case Mode::erase:
        return fmt::format("Drag to erase tiles of {}.", map);
    }
    return {};
}

}  // namespace fulcrum::editor
