#include <fulcrum/base/text.hpp>
#include <fulcrum/base/unicode.hpp>
#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/tile_grid.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/look/tile_rows.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/fixture.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/solid_fields.hpp>
#include <fulcrum/props/tilemap_look.hpp>
#include <fulcrum/props/tilemap_tileset.hpp>
#include <fulcrum/sim/prop.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fulcrum {
namespace {

std::vector<FieldFault> unknown_tiles(const TileGrid& grid) {
    constexpr std::size_t most_faults = 20;
    std::vector<std::string> symbols{{empty_tile}};
    for (const TileType& type : tile_types) {
        symbols.push_back({type.symbol});
    }
    std::vector<FieldFault> faults;
    for (int row = 0; row < grid.height() && faults.size() < most_faults; ++row) {
        const std::string& text = grid.rows()[row];
        for (int column = 0; column < static_cast<int>(text.size()); ++column) {
            const char symbol = grid.at({column, row});
            if (symbol != empty_tile && tile_type(symbol) == nullptr) {
                const std::string character = text.substr(column, character_at(text, column).size);
                faults.push_back(
                    {"rows", fmt::format("row {}, column {}: {} is no tile; the tiles are {}", row + 1,
                                         column + 1, backticked(character), one_of(symbols))});
                break;
            }
        }
    }
    return faults;
}

std::optional<FieldFault> tileset_fault(const Fields& fields, const TileGrid& grid) {
    if (fields.text("tileset").empty()) {
        return std::nullopt;
    }
    std::size_t count = 0;
    for (const std::string& row : grid.rows()) {
        count += std::ranges::count_if(row, [](char symbol) { return tile_type(symbol) != nullptr; });
    }
    if (count > max_layer_tiles) {
        return FieldFault{"tileset", fmt::format("the map has {} tiles, and a tileset covers at most {}",
                                                 count, max_layer_tiles)};
    }
    return ground_sheet(fields).fault;
}

std::vector<FieldFault> tilemap_faults(const Fields& fields) {
    const TileGrid grid{fields.words("rows")};
    if (std::max(grid.width(), grid.height()) > max_tile_grid_side) {
        return {{"rows", fmt::format("it is {} by {} tiles, and a side may have at most {}", grid.width(),
                                     grid.height(), max_tile_grid_side)}};
    }
    if (static_cast<float>(std::max(grid.width(), grid.height())) * fields.number("tile_size") >
        max_coordinate) {
        return {{"tile_size", fmt::format("the map would be over {:g} m across", max_coordinate)}};
    }
    std::vector<FieldFault> faults = unknown_tiles(grid);
    if (auto fault = tileset_fault(fields, grid)) {
        faults.push_back(std::move(*fault));
    }
    return faults;
}

std::vector<Part> tile_parts(const Fields& fields) {
    const float tile_size = fields.number("tile_size");
    const float depth = fields.number("depth");
    const float friction = fields.number("friction");
    std::vector<Part> parts;
    for (const TilePiece& piece : merge_tiles(TileGrid{fields.words("rows")})) {
        std::vector<vec2> outline = piece.outline();
        for (vec2& corner : outline) {
            corner *= tile_size;
        }
        const Surface surface{.friction = friction, .one_way = piece.one_way};
        if (piece.is_box()) {
            const Aabb box{{outline[0], -depth / 2}, {outline[2], depth / 2}};
            parts.push_back({Box{box.size()}, {box.centre()}, surface});
        } else {
            parts.push_back({Hull::prism(outline, depth), {}, surface});
        }
    }
    return parts;
}

/// In 2D the pictures are all that there is of it. In 3D they cover its front and its back.
void add_tileset_pictures(DrawList& list, const Fields& fields, const TileGrid& grid) {
    const SheetReading reading = ground_sheet(fields);
    SpriteBatch batch = reading.sheet ? dress_ground(grid, *reading.sheet) : chequer_ground(grid);
    if (batch.quads.empty()) {
        return;
    }
    batch.style = {.order = fields.number("order"), .pixel_art = fields.flag("pixel_art")};
    const vec2 scale = fields.number("tile_size") / (reading.sheet ? vec2{reading.sheet->frame} : vec2{1});
    const vec3 front = fields.space() == Space::two_d ? vec3{0} : z_axis * (fields.number("depth") / 2);
    if (reading.fault) {
        const vec2 above = batch.quads.front().high * scale + vec2{0, 0.3F};
        list.labels.push_back(art::fault_label(fields, *reading.fault, vec3{above, front.z}));
    }
    const auto shared = std::make_shared<const SpriteBatch>(std::move(batch));
    list.sprites.push_back({shared, {front}, {}, scale});
    if (fields.space() == Space::three_d) {
        list.sprites.push_back({shared, {-front}, {}, scale});
    }
}

Figure tilemap_figure(const Fields& fields) {
    const TileGrid grid{fields.words("rows")};
    const Material ground =
        solid::material(fields, {.friction = fields.number("friction")}, Pattern::terrain);
    const Material shelf = solid::material(fields, {.one_way = true}, Pattern::terrain);
    Figure made;
    made.base.solids = tile_solids(grid, {fields.number("tile_size"), fields.number("depth"), ground, shelf});
    if (fields.text("tileset").empty()) {
        return made;
    }
    add_tileset_pictures(made.base, fields, grid);
    if (fields.space() == Space::two_d) {
        // The editor still needs them, to stand things on.
        made.guides.solids = std::exchange(made.base.solids, {});
        for (Solid& solid : made.guides.solids) {
            solid.material = {Color{}.faded(0), Pattern::glow};
        }
    }
    return made;
}

std::unique_ptr<Prop> create_tilemap(Setup& setup) {
    if (std::vector<Part> parts = tile_parts(setup.fields()); !parts.empty()) {
        add_fixture(setup, std::move(parts));
    }
    return nullptr;
}

}  // namespace

Kind kinds::tilemap() {
    KindTable table{.name = "tilemap",
                    .category = "Terrain",
                    .help = "Solid ground, painted in tiles. `at` is its top left corner.",
                    .check = tilemap_faults};
    rows::add(
        table, "Shape",
        {rows::number("tile_size", 1, {0.05, 100, "m"}, "The side of one tile."),
         rows::number("depth", 4, {0.05, 1000, "m"}, "Along z, in 3D."),
         {.name = "rows",
          .type = FieldType::lines,
          .fallback = Value::List{"../#", "####"},
          .help = "From the top down. `#` is solid, `=` one-way, `/` and `\\` slopes, and `.` empty."}});
    solid::add_surface_fields(table, solid::Body::loose);
    solid::add_look_fields(table);
    rows::add(
        table, "Look",
        {art::image_row("tileset", "A sheet of 8 by 3 tiles, from which it picks its edges and corners.")});
    rows::add(table, "Look", art::drawing_rows());
    rows::add(table, "Collision", rows::layers("world"));
    return {std::move(table), tilemap_figure, create_tilemap};
}

}  // namespace fulcrum
