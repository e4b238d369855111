#include <editor/core/edits.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/tile_edits.hpp>
#include <fulcrum/base/text.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

bool takes_paint(const StageItem& item, std::string_view kind) {
    return equal_ignoring_case(item.look->entity->kind, kind) && !item.look->is_marker &&
           item.editing.can_be_picked();
}

Value rows_value(const std::vector<std::string>& rows) {
    return Value::List(rows.begin(), rows.end());
}

CellBlock block_round(std::span<const CellBlock> blocks) {
    CellBlock all = blocks.front();
    for (const CellBlock& block : blocks) {
        all = {glm::min(all.low, block.low), glm::max(all.high, block.high)};
    }
    return all;
}

/// Moves the map's corner by an offset in the world, and its children back.
Level with_corner_moved(Level level, const Kinds& kinds, const std::string& name, vec3 offset) {
    Selection children;
    for (const auto& entity : level.entities) {
        if (parent_of(*entity) == name) {
            children.insert(entity->name);
        }
    }
    level = move(level, kinds, {name}, offset).level;
    return children.empty() ? level : move(level, kinds, children, -offset).level;
}

template <typename Grid>
std::vector<Cell> flood(const Grid& grid, Cell start) {
    if (!grid.contains(start)) {
        return {};
    }
    const auto tile = grid.at(start);
    std::vector<bool> seen(static_cast<std::size_t>(grid.width()) * grid.height());
    const auto first_visit = [&](Cell cell) {
        auto mark = seen[static_cast<std::size_t>(cell.y) * grid.width() + cell.x];
        const bool first = !mark;
        mark = true;
        return first;
    };
    first_visit(start);
    std::vector<Cell> cells{start};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        for (const Cell side : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            const Cell next = cells[index] + side;
            if (grid.contains(next) && grid.at(next) == tile && first_visit(next)) {
                cells.push_back(next);
            }
        }
    }
    return cells;
}

/// `tile_at` is given cells of the canvas as it was before it grew.
template <typename Grid, typename TileAt>
std::optional<Change> paint_grid(const Level& level, const Kinds& kinds, const TileCanvas& canvas,
                                 const Grid& before, std::span<const CellBlock> blocks, bool erases,
                                 const TileAt& tile_at) {
    const std::string label = erases ? "Erase tiles" : "Paint tiles";
    if (blocks.empty() || (erases && canvas.name.empty())) {
        return Change{label, level};
    }

    // A map with no rows has no corner to keep, and starts where the paint does.
    Grid grid = before;
    const CellBlock reach = block_round(blocks);
    Cell gain = grid.height() == 0 ? -reach.low : Cell{0};
    if (!erases) {
        const Cell size =
            glm::max(reach.high + gain + 1, {grid.width(), grid.height()}) - glm::min(reach.low + gain, 0);
        if (std::max(size.x, size.y) > max_tile_grid_side) {
            return std::nullopt;
        }
        gain += grid.grow_to(reach.low + gain, reach.high + gain);
    }
    for (const CellBlock& block : blocks) {
        const Cell low = glm::max(block.low + gain, 0);
        const Cell high = glm::min(block.high + gain, Cell{grid.width(), grid.height()} - 1);
        for (int row = low.y; row <= high.y; ++row) {
            for (int column = low.x; column <= high.x; ++column) {
                grid.set({column, row}, tile_at(Cell{column, row} - gain));
            }
        }
    }

    if (canvas.name.empty()) {
        Entity map{.kind = std::string(tilemap_kind)};
        map.set("at", tidy_value(canvas.corner(-gain), level.space));
        map.set("rows", rows_value(grid.rows()));
        Change made = place(level, std::move(map));
        made.label = label;
        return made;
    }
    if (grid.rows() == before.rows()) {
        return Change{label, level};
    }
    Level painted = set_field(level, canvas.name, "rows", rows_value(grid.rows())).level;
    if (gain != Cell{0}) {
        painted = with_corner_moved(std::move(painted), kinds, canvas.name,
                                    canvas.corner(-gain) - canvas.corner({0, 0}));
    }
    return Change{label, std::move(painted), Selection{canvas.name}};
}

}  // namespace

std::optional<Cell> TileCanvas::cell_at(const Ray& ray) const {
    const std::optional<vec3> point = meet_plane(ray, pose.position, pose.rotation * z_axis);
    if (!point) {
        return std::nullopt;
    }
    const vec2 local = vec2{pose.to_local(*point)} / tile_size;
    constexpr float furthest = 2 * max_tile_grid_side;
    return Cell{glm::floor(glm::clamp(vec2{local.x, -local.y}, -furthest, furthest))};
}

vec3 TileCanvas::corner(Cell cell) const {
    return pose.to_world(vec3{vec2{cell.x, -cell.y} * tile_size, 0});
}

TileCanvas tile_canvas(const Workspace& workspace) {
    const Stage& stage = workspace.stage();
    const StageItem* chosen = nullptr;
    for (const StageItem& item : stage.items()) {
        const bool is_selected = workspace.document.selection().contains(item.name());
        if ((takes_paint(item, tilemap_kind) && (chosen == nullptr || is_selected)) ||
            (takes_paint(item, tile_layer_kind) && is_selected)) {
            chosen = &item;
        }
    }
    if (chosen == nullptr) {
        return {};
    }
    const Entity& entity = *chosen->look->entity;
    const Fields fields{entity, *workspace.kinds().find(entity.kind), workspace.document.level().setting()};
    TileCanvas canvas{entity.name, chosen->pose, vec2{fields.number("tile_size")}};
    if (takes_paint(*chosen, tilemap_kind)) {
        canvas.grid = TileGrid{fields.words("rows")};
    } else {
        canvas.layer = {PictureGrid{fields.words("rows")}, Tilesets{fields}};
        const vec2 cell{canvas.layer->tilesets.cell()};
        canvas.tile_size.y *= cell.y / cell.x;
    }
    return canvas;
}

std::vector<Cell> cells_along(Cell from, Cell to) {
    const Cell span = glm::abs(to - from);
    const int steps = std::max(span.x, span.y);
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        cells.emplace_back(glm::round(glm::mix(vec2{from}, vec2{to}, share)));
    }
    return cells;
}

std::vector<Cell> cells_like(const TileGrid& grid, Cell start) {
    return flood(grid, start);
}

std::vector<Cell> cells_like(const PictureGrid& grid, Cell start) {
    return flood(grid, start);
}

std::optional<Change> paint_tiles(const Level& level, const Kinds& kinds, const TileCanvas& canvas,
                                  std::span<const CellBlock> blocks, char symbol) {
    return paint_grid(level, kinds, canvas, canvas.grid, blocks, symbol == empty_tile,
                      [symbol](Cell /*cell*/) { return symbol; });
}

std::optional<Change> paint_tiles(const Level& level, const Kinds& kinds, const TileCanvas& canvas,
                                  std::span<const CellBlock> blocks, const TileStamp& stamp, Cell origin) {
    return paint_grid(level, kinds, canvas, canvas.layer.value().grid, blocks, stamp == TileStamp::single({}),
                      [&](Cell cell) { return stamp.at(cell - origin); });
}

}  // namespace fulcrum::editor
