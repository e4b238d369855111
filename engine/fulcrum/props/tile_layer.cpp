#include <fulcrum/base/text.hpp>
#include <fulcrum/look/tile_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/tilesets.hpp>
#include <fulcrum/rig/picture_file.hpp>
#include <fulcrum/sim/costume.hpp>
#include <fulcrum/sim/handles.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace fulcrum {
namespace {

using TileAnimations = std::map<std::uint32_t, NamedAnimation>;

/// By the tile that each stands in for.
TileAnimations tile_animations(const Fields& fields, std::vector<FieldFault>& faults) {
    TileAnimations found;
    art::for_each_row(fields, "animations", [&](const std::string& name, const Fields& row) {
        NamedAnimation animation = art::read_animation(name, row, true);
        if (animation.fault) {
            faults.push_back(*animation.fault);
        } else {
            found[static_cast<std::uint32_t>(art::whole_number(row, "tile"))] = std::move(animation);
        }
    });
    return found;
}

/// A tile of a tileset whose image cannot be used has been reported with that.
bool is_unknown_tile(const Tilesets& sets, std::uint32_t number) {
    const Tileset* owner = sets.owner_of(number);
    return owner == nullptr || (owner->sheet && number - owner->first >= owner->sheet->count());
}

/// The first error, or else a warning of the first tile that no tileset has.
std::optional<FieldFault> layer_rows_fault(const std::vector<std::string>& rows, const Tilesets& sets) {
    if (rows.size() > max_tile_grid_side) {
        return FieldFault{"rows", fmt::format("a layer may have at most {} rows", max_tile_grid_side)};
    }
    std::optional<FieldFault> unknown;
    std::size_t count = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const TileRow row = parse_tile_row(rows[index]);
        const auto place = [index](std::size_t column) {
            return fmt::format("row {}, column {}: ", index + 1, column + 1);
        };
        if (row.fault) {
            return FieldFault{"rows", place(row.tiles.size()) + *row.fault};
        }
        for (std::size_t column = 0; column < row.tiles.size(); ++column) {
            const std::uint32_t number = row.tiles[column].number;
            count += number > 0 ? 1 : 0;
            if (number > 0 && !unknown && is_unknown_tile(sets, number)) {
                unknown = {"rows", place(column) + fmt::format("no tileset has a tile {}", number),
                           Severity::warning};
            }
        }
    }
    if (count > max_layer_tiles) {
        return FieldFault{
            "rows", fmt::format("it has {} tiles, and a layer may have at most {}", count, max_layer_tiles)};
    }
    return unknown;
}

std::vector<FieldFault> tile_layer_faults(const Fields& fields) {
    const Tilesets sets{fields};
    std::vector<FieldFault> faults = sets.faults();
    for (const auto& [tile, animation] : tile_animations(fields, faults)) {
        const auto unknown = std::ranges::find_if(
            animation.frames, [&sets](std::uint32_t frame) { return is_unknown_tile(sets, frame); });
        if (unknown != animation.frames.end()) {
            faults.push_back({"animations",
                              fmt::format("no tileset has the tile {} that is in {}", *unknown,
                                          backticked(animation.name)),
                              Severity::warning});
        }
    }
    if (auto fault = layer_rows_fault(fields.words("rows"), sets)) {
        faults.push_back(std::move(*fault));
    }
    return faults;
}

/// Lays a layer's tiles out, in pixels from its top left.
class LayerBuilder {
public:
    explicit LayerBuilder(const Fields& fields) : sets_(fields), batch_{.style = art::style_of(fields)} {
        std::vector<FieldFault> none;
        animations_ = tile_animations(fields, none);
    }

    void add(Cell cell, PaintedTile tile) {
        const auto [face, is_new] = faces_.try_emplace(tile.number, batch_.faces.size());
        if (is_new) {
            batch_.faces.push_back(face_of(tile.number));
        }
        batch_.add(sets_.quad_of(cell, tile, face->second));
        if (is_new && !first_placeholder_ && !sets_.picture_of(tile.number)) {
            first_placeholder_ = batch_.quads.back().high;
        }
    }

    Figure finish(const Fields& fields) && {
        const float scale = fields.number("tile_size") / static_cast<float>(sets_.cell().x);
        Figure made;
        if (batch_.quads.empty()) {
            const vec3 cell{vec2{sets_.cell()} * scale, 0.1F};
            sketch::box(made.guides, cell * vec3{0.5F, -0.5F, 0}, cell,
                        {palette::guide.faded(0.4F), Pattern::glow});
            return made;
        }
        if (first_placeholder_ && !sets_.faults().empty()) {
            made.base.labels.push_back(
                art::fault_label(fields, sets_.faults().front(), vec3{*first_placeholder_ * scale, 0}));
        }
        made.base.sprites.push_back(
            {std::make_shared<const SpriteBatch>(std::move(batch_)), {}, art::tint_of(fields), vec2{scale}});
        return made;
    }

private:
    SpriteFace face_of(std::uint32_t number) const {
        const auto picture = [this](std::uint32_t tile) {
            return sets_.picture_of(tile).value_or(Cutout::placeholder());
        };
        const auto animated = animations_.find(number);
        if (animated == animations_.end()) {
            return {{picture(number)}};
        }
        SpriteFace face{{}, animated->second.times};
        std::ranges::transform(animated->second.frames, std::back_inserter(face.steps), picture);
        return face;
    }

    Tilesets sets_;
    TileAnimations animations_;
    SpriteBatch batch_;
    std::map<std::uint32_t, std::uint32_t> faces_;  ///< By their tiles' numbers.
    std::optional<vec2> first_placeholder_;         ///< Its top right corner.
};

Figure tile_layer_figure(const Fields& fields) {
    LayerBuilder builder{fields};
    const std::vector<std::string> rows = fields.words("rows");
    for (int row = 0; row < std::ssize(rows); ++row) {
        const std::vector<PaintedTile> tiles = parse_tile_row(rows[row]).tiles;
        for (int column = 0; column < std::ssize(tiles); ++column) {
            if (tiles[column].number > 0) {
                builder.add({column, row}, tiles[column]);
            }
        }
    }
    return std::move(builder).finish(fields);
}

}  // namespace

Kind kinds::tile_layer() {
    KindTable table{.name = "tile_layer",
                    .category = std::string{art_category},
                    .help =
                        "A grid of picture tiles, which nothing collides with. `at` is its top left corner.",
                    .check = tile_layer_faults};
    rows::add(table, "Tiles",
              {Tilesets::row(), rows::number("tile_size", 1, {0.001, 1000, "m"}, "The width of one cell."),
               art::pixel_row("cell_width", 16, {1, max_image_side}, "Of one cell."),
               art::pixel_row("cell_height", 16, {1, max_image_side}, "Of one cell.")});
    rows::add(table, "Look", art::style_rows());

    std::vector<FieldSpec> columns = art::timing_rows();
    columns.front().fallback = "1";
    columns.insert(columns.begin(),
                   rows::number("tile", 1, {1, max_tile_number}, "It plays wherever this is."));
    rows::add(table, "Animation",
              {{.name = "animations",
                .type = FieldType::table,
                .help = "Tiles that show others in turn, each by a name.",
                .columns = std::move(columns)}});
    rows::add(
        table, "Rows",
        {{.name = "rows",
          .type = FieldType::lines,
          .fallback = Value::List{},
          .help = "From the top down: `.` is empty, `7h` is tile 7 flipped, and `7*3` is three of it."}});
    return {std::move(table), tile_layer_figure, nullptr, [](const Fields& /*fields*/, Handles& handles) {
                handles.measures.push_back({"tile_size", {true, true, false}});
            }};
}

}  // namespace fulcrum
