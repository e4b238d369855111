#include <fulcrum/base/text.hpp>
#include <fulcrum/props/tilemap_tileset.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace fulcrum {
namespace {

// Places in the sheet. Its first three columns are a block of ground, seen with all its edges.
constexpr Cell ground_layout{8, 3};
constexpr Cell middle_ground{1, 1};
constexpr Cell inner_corners{3, 0};
constexpr Cell other_middle_ground{3, 1};
constexpr Cell middle_of_shelf{4, 2};
constexpr Cell under_rise{6, 2};
constexpr Cell under_fall{7, 2};
/// From the fifth column on, in the first two rows.
constexpr std::string_view sloping_tiles = "/\\P7rRFf";

/// Null unless it is ground that its neighbours join.
const TileType* ground_at(const TileGrid& grid, Cell cell) {
    const TileType* type = tile_type(grid.at(cell));
    return type != nullptr && !type->one_way ? type : nullptr;
}

/// The sheet's tile for one quarter of a solid cell. `way` is toward that quarter, as -1 or 1 on each axis.
Cell solid_quarter(const TileGrid& grid, Cell cell, Cell way) {
    const auto near_end = way.x < 0 ? &TileEdge::left : &TileEdge::right;
    const auto far_end = way.x < 0 ? &TileEdge::right : &TileEdge::left;
    const TileType* beside = ground_at(grid, cell + Cell{way.x, 0});
    const TileType* beyond = ground_at(grid, cell + Cell{0, way.y});

    const int half = way.y < 0 ? 2 : 1;  // The top of this quarter, in half tiles.
    const bool joins_beside =
        beside != nullptr && beside->bottom.*far_end < half && half <= beside->top.*far_end;
    const bool joins_beyond =
        beyond != nullptr && (way.y < 0 ? beyond->bottom == TileEdge{0, 0} : beyond->top == TileEdge{2, 2});
    if (!joins_beside || !joins_beyond) {
        return middle_ground + Cell{joins_beside ? 0 : way.x, joins_beyond ? 0 : way.y};
    }
    if (way.y < 0 && beyond->top.*near_end == 0) {
        return way.x < 0 ? under_rise : under_fall;
    }
    return ground_at(grid, cell + way) != nullptr ? middle_ground : inner_corners;
}

Cell quarter_source(const TileGrid& grid, Cell cell, Cell way) {
    const char symbol = grid.at(cell);
    if (symbol == solid_tile) {
        return solid_quarter(grid, cell, way);
    }
    if (const std::size_t slope = sloping_tiles.find(symbol); slope != std::string_view::npos) {
        return {4 + slope % 4, slope / 4};
    }
    return middle_of_shelf + Cell{grid.at(cell + Cell{way.x, 0}) == empty_tile ? way.x : 0, 0};
}

/// About one cell in five, in no pattern that the eye finds.
bool takes_other_middle(Cell cell) {
    const glm::uvec2 place{cell};
    const std::uint32_t mixed = (place.x * 73'856'093U ^ place.y * 19'349'663U) * 2'654'435'761U;
    return (mixed >> 16U) % 5 == 0;
}

class GroundDresser {
public:
    explicit GroundDresser(const SpriteSheet& sheet) : sheet_(sheet) {}

    void add_cell(const TileGrid& grid, Cell cell) {
        constexpr std::array<Cell, 4> ways{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
        std::array<Cell, 4> sources{};
        std::ranges::transform(ways, sources.begin(),
                               [&](Cell way) { return quarter_source(grid, cell, way); });
        if (std::ranges::count(sources, sources.front()) == 4) {
            const bool varies = sources.front() == middle_ground && takes_other_middle(cell);
            add_part(cell, varies ? other_middle_ground : sources.front(), {0, 0}, sheet_.frame);
            return;
        }
        const glm::ivec2 half = sheet_.frame / 2;
        for (std::size_t quarter = 0; quarter < ways.size(); ++quarter) {
            const glm::ivec2 is_second = glm::max(ways.at(quarter), 0);
            add_part(cell, sources.at(quarter), is_second * half, half + is_second * (sheet_.frame % 2));
        }
    }

    SpriteBatch finish() && { return std::move(batch_); }

private:
    void add_part(Cell cell, Cell source, glm::ivec2 from, glm::ivec2 size) {
        const int index = source.y * ground_layout.x + source.x;
        const auto [face, is_new] = faces_.try_emplace({index, from.x, from.y, size.x}, batch_.faces.size());
        if (is_new) {
            batch_.faces.push_back({{sheet_.at(index).part(from, size)}});
        }
        const glm::ivec2 corner = cell * sheet_.frame + from;
        batch_.add({{corner.x, -corner.y - size.y}, {corner.x + size.x, -corner.y}, face->second});
    }

    const SpriteSheet& sheet_;
    SpriteBatch batch_;
    std::map<std::array<int, 4>, std::uint32_t> faces_;
};

void for_each_ground_cell(const TileGrid& grid, const std::function<void(Cell)>& visit) {
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < std::ssize(grid.rows()[row]); ++column) {
            if (grid.at({column, row}) != empty_tile) {
                visit({column, row});
            }
        }
    }
}

}  // namespace

SheetReading ground_sheet(const Fields& tilemap) {
    SheetReading reading = art::read_image(tilemap, "tileset");
    if (!reading.sheet) {
        return reading;
    }
    const glm::ivec2 size = reading.sheet->region.size;
    const glm::ivec2 tile = size / ground_layout;
    if (tile * ground_layout != size || tile.x != tile.y || tile.x < 2) {
        const std::string cause = fmt::format(
            "{} is {} by {} pixels, but a tileset is {} by {} square tiles, such as 128 by 48",
            backticked(tilemap.text("tileset")), size.x, size.y, ground_layout.x, ground_layout.y);
        return {.fault = FieldFault{"tileset", cause, Severity::warning}};
    }
    reading.sheet->frame = tile;
    return reading;
}

SpriteBatch dress_ground(const TileGrid& grid, const SpriteSheet& sheet) {
    GroundDresser dresser{sheet};
    for_each_ground_cell(grid, [&](Cell cell) { dresser.add_cell(grid, cell); });
    return std::move(dresser).finish();
}

SpriteBatch chequer_ground(const TileGrid& grid) {
    SpriteBatch batch{.faces = {{{Cutout::placeholder()}}}};
    for_each_ground_cell(grid, [&](Cell cell) { batch.add({{cell.x, -cell.y - 1}, {cell.x + 1, -cell.y}}); });
    return batch;
}

}  // namespace fulcrum
