#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/props/tilemap_look.hpp>

namespace fulcrum {
namespace {

/// Whether solid ground reaches one edge of a column, over the half tile below the height `top`.
bool fills_edge(const TileGrid& grid, int column, int TileEdge::*edge, int top) {
    const int row = -top / 2;
    const TileType* type = grid.contains({column, row}) ? tile_type(grid.at({column, row})) : nullptr;
    const int in_tile = top + 2 * (row + 1);
    return type != nullptr && !type->one_way && type->bottom.*edge < in_tile && in_tile <= type->top.*edge;
}

/// Which of a piece's sides meet ground, over the half tile below the height `top`.
unsigned sides_joined(const TileGrid& grid, const TilePiece& piece, int top) {
    return (fills_edge(grid, piece.left - 1, &TileEdge::right, top) ? unsigned{Joins::left} : 0U) |
           (fills_edge(grid, piece.right, &TileEdge::left, top) ? unsigned{Joins::right} : 0U);
}

Solid box_between(vec2 low, vec2 high, const TileLook& look, const Material& material, unsigned joins) {
    const vec2 centre = (low + high) * (look.tile_size / 2);
    return {Box{{(high - low) * look.tile_size, look.depth}},
            {vec3{centre, 0}},
            material,
            {static_cast<std::uint8_t>(joins), centre}};
}

/// A side is a join or it is not, so the box is cut wherever that changes.
void add_tile_box(std::vector<Solid>& solids, const TileGrid& grid, const TilePiece& piece,
                  const TileLook& look) {
    for (int top = piece.top.left, bottom = top; top > piece.bottom.left; top = bottom) {
        unsigned joins = sides_joined(grid, piece, top);
        while (bottom > piece.bottom.left && sides_joined(grid, piece, bottom) == joins) {
            --bottom;
        }
        joins |= top < piece.top.left ? unsigned{Joins::above} : 0U;
        joins |= bottom > piece.bottom.left ? unsigned{Joins::below} : 0U;
        solids.push_back(box_between({piece.left, static_cast<float>(bottom) / 2},
                                     {piece.right, static_cast<float>(top) / 2}, look, look.ground, joins));
    }
}

/// Its side is a join if any of it is.
Solid tile_slope(const TileGrid& grid, const TilePiece& piece, const TileLook& look) {
    unsigned joins = 0;
    for (int top = piece.top.left; top > piece.bottom.left; --top) {
        joins |= sides_joined(grid, piece, top) & Joins::left;
    }
    for (int top = piece.top.right; top > piece.bottom.right; --top) {
        joins |= sides_joined(grid, piece, top) & Joins::right;
    }
    std::vector<vec2> outline = piece.outline();
    for (vec2& corner : outline) {
        corner *= look.tile_size;
    }
    return {Hull::prism(outline, look.depth), {}, look.ground, {static_cast<std::uint8_t>(joins)}};
}

}  // namespace

std::vector<Solid> tile_solids(const TileGrid& grid, const TileLook& look) {
    std::vector<Solid> solids;
    for (const TilePiece& piece : merge_tiles(grid)) {
        if (piece.one_way) {
            const std::vector<vec2> outline = piece.outline();
            solids.push_back(box_between(outline[0], outline[2], look, look.shelf, 0));
        } else if (piece.is_box()) {
            add_tile_box(solids, grid, piece, look);
        } else {
            solids.push_back(tile_slope(grid, piece, look));
        }
    }
    return solids;
}

}  // namespace fulcrum
