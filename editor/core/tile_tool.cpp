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

/// Faint, and over all else.
PosedSprites stamp_preview(const TileCanvas& canvas, const TileStamp& stamp, Cell at) {
    constexpr float last_order = 1000;
    const Tilesets& sets = canvas.layer.value().tilesets;
    SpriteBatch batch{.style = {.order = last_order}};
    for (int row = 0; row < stamp.size.y; ++row) {
        for (int column = 0; column < stamp.size.x; ++column) {
            const PaintedTile tile = stamp.at({column, row});
            batch.add(sets.quad_of({column, row}, tile, static_cast<std::uint32_t>(batch.faces.size())));
            batch.faces.push_back({{sets.picture_of(tile.number).value_or(Cutout::placeholder())}});
        }
    }
    return {std::make_shared<const SpriteBatch>(std::move(batch)),
            {canvas.corner(at), canvas.pose.rotation},
            Color{}.faded(0.7F),
            canvas.tile_size / vec2{sets.cell()}};
}

}  // namespace

const TileCanvas& TileTool::canvas(const Workspace& workspace) {
    const Document& document = workspace.document;
    if (!stroke_ && (canvas_revision_ != document.revision() || canvas_selection_ != document.selection())) {
        canvas_ = tile_canvas(workspace);
        canvas_revision_ = document.revision();
        canvas_selection_ = document.selection();
    }
    return canvas_;
}

CellBlock TileTool::footprint(Cell cell) const {
    const bool stamps = canvas_.layer && mode == Mode::brush && !erasing_;
    return {cell, stamps ? cell + stamp.size - 1 : cell};
}

void TileTool::press(Workspace& workspace, const Pointer& pointer) {
    move(workspace, pointer);
    if (hovered_ && canvas_.layer && pointer.keys.control) {
        const PaintedTile under = canvas_.layer->grid.at(*hovered_);
        stamp = under.number > 0 ? TileStamp::single(under) : stamp;
    } else if (hovered_) {
        stroke_ = Painting{*hovered_};
        extend_stroke(workspace, *hovered_, *hovered_);
    }
}

void TileTool::move(Workspace& workspace, const Pointer& pointer) {
    cursor_ = pointer.pixel;
    if (!stroke_) {
        erasing_ = mode == Mode::erase || pointer.keys.shift;
        hovered_ = canvas(workspace).cell_at(pointer.ray);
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
        const std::vector<Cell> cells = mode != Mode::fill ? cells_along(from, to)
                                        : canvas_.layer    ? cells_like(canvas_.layer->grid, to)
                                                           : cells_like(canvas_.grid, to);
        for (const Cell cell : cells) {
            stroke_->blocks.push_back(footprint(cell));
        }
    }
    Document& document = workspace.document;
    const Level& level = document.committed();
    std::optional<Change> change =
        canvas_.layer
            ? paint_tiles(level, workspace.kinds(), canvas_, stroke_->blocks,
                          erasing_ ? TileStamp::single({}) : stamp,
                          stroke_->blocks.empty() ? to : stroke_->blocks.front().low)
            : paint_tiles(level, workspace.kinds(), canvas_, stroke_->blocks, erasing_ ? empty_tile : symbol);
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
    if (canvas_.layer && !erasing_ && !stroke_ && mode == Mode::brush) {
        sketch.world.sprites.push_back(stamp_preview(canvas_, stamp, *hovered_));
    } else {
        const bool is_square = erasing_ || canvas_.layer;
        sketch.fill(tile_corners(canvas_, *hovered_, is_square ? solid_tile : symbol), color.faded(0.5F));
    }
    sketch.curve(block_corners(canvas_, footprint(*hovered_)), {color, 1.5F});
}

std::string TileTool::hint() const {
    if (stroke_ && stroke_->too_large) {
        return fmt::format("A tile map has at most {} tiles a side. Esc cancels.", max_tile_grid_side);
    }
    const std::string map = canvas_.name.empty() ? "a new tile map" : canvas_.name;
    switch (mode) {
    case Mode::brush:
        return fmt::format("Drag to paint in {}. Shift erases.{}", map,
                           canvas_.layer ? " Ctrl takes a tile." : "");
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
