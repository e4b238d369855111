#include <fulcrum/geometry/tile_grid.hpp>

#include <algorithm>
#include <map>

namespace fulcrum {
namespace {

constexpr TileEdge cell_top{2, 2};
constexpr TileEdge cell_bottom{0, 0};

TileEdge edge_in_row(TileEdge edge, int row) {
    const int floor = -2 * (row + 1);
    return {floor + edge.left, floor + edge.right};
}

bool stands_flush_on(const TileType& upper, const TileType* lower) {
    return lower != nullptr && !upper.one_way && !lower->one_way && upper.bottom == cell_bottom &&
           lower->top == cell_top;
}

/// Each unbroken stack of tiles in one column, from the top down.
std::vector<TilePiece> stacks_in_column(const TileGrid& grid, int column) {
    std::vector<TilePiece> stacks;
    const TileType* above = nullptr;
    for (int row = 0; row < grid.height(); ++row) {
        const TileType* tile = tile_type(grid.at({column, row}));
        if (above != nullptr && stands_flush_on(*above, tile)) {
            stacks.back().bottom = edge_in_row(tile->bottom, row);
        } else if (tile != nullptr) {
            stacks.push_back({column, column + 1, edge_in_row(tile->top, row), edge_in_row(tile->bottom, row),
                              tile->one_way});
        }
        above = tile;
    }
    return stacks;
}

/// Two pieces can be one if the right side of the first is the left side of the second, and both edges go
/// straight on.
using TileJoin = std::array<int, 5>;

TileJoin join_at(const TilePiece& stack, int top, int bottom) {
    return {top, bottom, stack.top.right - stack.top.left, stack.bottom.right - stack.bottom.left,
            stack.one_way ? 1 : 0};
}

}  // namespace

const TileType* tile_type(char symbol) {
    const auto* found = std::find_if(tile_types.begin(), tile_types.end(),
                                     [symbol](const TileType& type) { return type.symbol == symbol; });
    return found != tile_types.end() ? found : nullptr;
}

TileGrid::TileGrid(std::vector<std::string> rows) : rows_(std::move(rows)) {
    for (const std::string& row : rows_) {
        width_ = std::max(width_, static_cast<int>(row.size()));
    }
}

bool TileGrid::contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height();
}

char TileGrid::at(Cell cell) const {
    const bool written = contains(cell) && cell.x < static_cast<int>(rows_[cell.y].size());
    return written && rows_[cell.y][cell.x] != ' ' ? rows_[cell.y][cell.x] : empty_tile;
}

void TileGrid::set(Cell cell, char symbol) {
    if (at(cell) != symbol) {
        std::string& row = rows_.at(cell.y);
        row.resize(width_, empty_tile);
        row.at(cell.x) = symbol;
    }
}

Cell TileGrid::grow_to(Cell low, Cell high) {
    const Cell gain = glm::max(-low, 0);
    const Cell size = glm::max(Cell{width(), height()}, high + 1) + gain;
    if (size.x > width_) {
        for (std::string& row : rows_) {
            row.insert(0, gain.x, empty_tile);
            row.resize(size.x, empty_tile);
        }
        width_ = size.x;
    }
    const std::string blank(width_, empty_tile);
    rows_.insert(rows_.begin(), gain.y, blank);
    rows_.resize(size.y, blank);
    return gain;
}

std::vector<vec2> TilePiece::outline() const {
    constexpr float shelf = 0.25F;
    const auto corner = [](int column, int halves) {
        return vec2{static_cast<float>(column), static_cast<float>(halves) / 2};
    };
    const vec2 top_left = corner(left, top.left);
    const vec2 top_right = corner(right, top.right);
    if (one_way) {
        return {top_left - vec2{0, shelf}, top_right - vec2{0, shelf}, top_right, top_left};
    }
    std::vector<vec2> corners{corner(left, bottom.left), corner(right, bottom.right)};
    if (top.right != bottom.right) {
        corners.push_back(top_right);
    }
    if (top.left != bottom.left) {
        corners.push_back(top_left);
    }
    return corners;
}

std::vector<TilePiece> merge_tiles(const TileGrid& grid) {
    std::vector<TilePiece> pieces;
    std::map<TileJoin, std::size_t> open;
    for (int column = 0; column < grid.width(); ++column) {
        std::map<TileJoin, std::size_t> still_open;
        for (const TilePiece& stack : stacks_in_column(grid, column)) {
            const auto before = open.find(join_at(stack, stack.top.left, stack.bottom.left));
            const std::size_t index = before != open.end() ? before->second : pieces.size();
            if (before == open.end()) {
                pieces.push_back(stack);
            }
            pieces[index].right = stack.right;
            pieces[index].top.right = stack.top.right;
            pieces[index].bottom.right = stack.bottom.right;
            still_open.emplace(join_at(stack, stack.top.right, stack.bottom.right), index);
        }
        open = std::move(still_open);
    }
    return pieces;
}

std::vector<vec2> tile_outline(char symbol) {
    return merge_tiles(TileGrid{{std::string(1, symbol)}}).at(0).outline();
}

}  // namespace fulcrum
