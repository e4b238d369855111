#include <editor/core/tile_stamp.hpp>

#include <functional>

namespace fulcrum::editor {
namespace {

TileStamp stamp_of(Cell size, const std::function<PaintedTile(Cell)>& tile_at) {
    TileStamp stamp{size, {}};
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            const PaintedTile tile = tile_at({column, row});
            stamp.tiles.push_back(tile.number > 0 ? tile : PaintedTile{});
        }
    }
    return stamp;
}

}  // namespace

TileStamp TileStamp::of_sheet(std::uint32_t first, int columns, Cell from, Cell to) {
    const Cell low = glm::min(from, to);
    return stamp_of(glm::abs(to - from) + 1, [&](Cell cell) {
        return PaintedTile{first + static_cast<std::uint32_t>((low.y + cell.y) * columns + low.x + cell.x)};
    });
}

PaintedTile TileStamp::at(Cell cell) const {
    const Cell within = (cell % size + size) % size;
    return tiles[static_cast<std::size_t>(within.y) * size.x + within.x];
}

TileStamp TileStamp::flipped_x() const {
    return stamp_of(size, [this](Cell cell) {
        PaintedTile tile = at({size.x - 1 - cell.x, cell.y});
        tile.flip_x = !tile.flip_x;
        return tile;
    });
}

TileStamp TileStamp::flipped_y() const {
    return flipped_x().turned().turned();
}

TileStamp TileStamp::turned() const {
    return stamp_of({size.y, size.x}, [this](Cell cell) {
        return at({cell.y, size.y - 1 - cell.x}).turned();
    });
}

}  // namespace fulcrum::editor
