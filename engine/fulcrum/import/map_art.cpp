#include <fulcrum/base/text.hpp>
#include <fulcrum/import/map_art.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/look/tile_rows.hpp>
#include <fulcrum/rig/picture_file.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace fulcrum::importing {
namespace {

/// At more pixels to a metre than this, art is drawn smaller than it was made, and looks best filtered.
constexpr double finest_pixel_art = 40;

/// The fields that pick a rectangle of an image, for a sprite or a tileset.
Value::Map region_fields(const Cut& cut, AssetStore& store) {
    const MapImage& picture = *cut.picture;
    const ivec2 size = glm::min(cut.size, picture.size - cut.corner);
    Value::Map fields{{"image", store.put(picture)}};
    if (cut.corner != ivec2{0}) {
        append(fields, {{"left", cut.corner.x}, {"top", cut.corner.y}});
    }
    if (cut.corner + size != picture.size) {
        append(fields, {{"width", size.x}, {"height", size.y}});
    }
    if (picture.key_color) {
        fields.emplace_back("key_color", color_text(Color::hex(*picture.key_color)));
    }
    return fields;
}

/// The same for all of a sheet's tiles. Its margin is cut away, as the far one may be missing.
Value::Map sheet_fields(const Tileset& tileset, AssetStore& store, const std::string& cell) {
    Value::Map fields = region_fields({tileset.sheet, ivec2{tileset.margin}, tileset.sheet->size}, store);
    append(fields, {{cell + "_width", tileset.tile_size.x}, {cell + "_height", tileset.tile_size.y}});
    if (tileset.spacing != 0) {
        fields.emplace_back("spacing", tileset.spacing);
    }
    return fields;
}

ivec2 sheet_grid(const Tileset& tileset) {
    return (tileset.sheet->size - tileset.margin + tileset.spacing) / (tileset.tile_size + tileset.spacing);
}

/// Nothing if the cut is not one of the sheet's whole tiles.
std::optional<int> place_in_sheet(const Cut& cut, const Tileset& tileset) {
    if (tileset.sheet == nullptr || cut.size != tileset.tile_size || !cut.shows()) {
        return std::nullopt;
    }
    const ivec2 pitch = tileset.tile_size + tileset.spacing;
    const ivec2 place = (cut.corner - tileset.margin) / pitch;
    const ivec2 grid = sheet_grid(tileset);
    const bool is_whole = tileset.margin + place * pitch == cut.corner && std::min(place.x, place.y) >= 0 &&
                          place.x < grid.x && place.y < grid.y;
    return is_whole ? std::optional{place.y * grid.x + place.x} : std::nullopt;
}

Value::Map animation_fields(const Tile& tile, const std::function<int(const Cut&)>& number_of) {
    constexpr double shortest_frame = 0.001;
    std::string frames;
    std::string durations;
    for (const Tile::Frame& frame : tile.frames) {
        const char* gap = frames.empty() ? "" : " ";
        frames += fmt::format("{}{}", gap, number_of(frame.cut));
        durations += gap + to_yaml(rounded(std::max<double>(frame.seconds, shortest_frame), 3));
    }
    return {{"frames", frames}, {"durations", durations}};
}

/// Numbers the tiles of one `tile_layer`, and describes the tilesets and the animations that they need.
class Palette {
public:
    explicit Palette(AssetStore& store) : store_(store) {}

    Value::Map tilesets;
    Value::Map animations;

    int number_of(const Tile& tile) {
        if (const auto known = tiles_.find(&tile); known != tiles_.end()) {
            return known->second;
        }
        const int number = tiles_[&tile] = number_of(tile.cut, *tile.tileset);
        const auto shows = [](const Tile::Frame& frame) { return frame.cut.shows(); };
        if (!tile.frames.empty() && std::ranges::all_of(tile.frames, shows)) {
            Value::Map fields{{"tile", number}};
            append(fields,
                   animation_fields(tile, [&](const Cut& cut) { return number_of(cut, *tile.tileset); }));
            animations.emplace_back(fmt::format("tile{}", number), std::move(fields));
        }
        return number;
    }

private:
    int number_of(const Cut& cut, const Tileset& tileset) {
        const std::optional<int> place = place_in_sheet(cut, tileset);
        const ivec2 corner = place ? ivec2{-1} : cut.corner;
        int& first = firsts_[{&tileset, cut.picture, corner.x, corner.y, cut.size.x, cut.size.y}];
        if (first == 0) {
            constexpr int last_number = 1 << 28;
            if (next_ > last_number) {
                tileset.labels.origin.fail(
                    fmt::format("one layer's tilesets have over {} tiles", last_number));
            }
            first = next_;
            next_ += place ? sheet_grid(tileset).x * sheet_grid(tileset).y : 1;
            Value::Map fields = place ? sheet_fields(tileset, store_, "tile") : region_fields(cut, store_);
            fields.emplace_back("first", first);
            if (!place) {
                fields.emplace_back("single", true);
            }
            if (tileset.fills_cell) {
                fields.emplace_back("fit", tileset.keeps_aspect ? "contain" : "stretch");
            }
            if (tileset.offset != vec2{0}) {
                append(fields, {{"offset_x", tileset.offset.x}, {"offset_y", tileset.offset.y}});
            }
            tilesets.emplace_back(fmt::format("set{}", tilesets.size() + 1), std::move(fields));
        }
        return first + place.value_or(0);
    }

    AssetStore& store_;
    int next_ = 1;
    std::map<const Tile*, int> tiles_;
    std::map<std::tuple<const Tileset*, const MapImage*, int, int, int, int>, int> firsts_;
};

/// A sprite has one image, so frames from several are put together. Null if they cannot be.
const MapImage* strip_of_frames(const Tile& tile, Pictures& pictures) {
    std::vector<Cut> cuts;
    for (const Tile::Frame& frame : tile.frames) {
        cuts.push_back(frame.cut);
    }
    const vec2 size = vec2{cuts.front().size} * vec2{cuts.size(), 1};
    if (!std::ranges::all_of(cuts, &Cut::shows) || std::max(size.x, size.y) > max_image_side) {
        return nullptr;
    }
    const MapImage& strip = pictures.strip(cuts, tile.labels.origin);
    return strip.is_usable() ? &strip : nullptr;
}

/// A still picture, or an animation.
Value::Map picture_fields(const Tile& tile, const Job& job) {
    const Tileset& tileset = *tile.tileset;
    if (tile.frames.empty()) {
        return region_fields(tile.cut, job.store);
    }
    const auto is_on_sheet = [&](const Tile::Frame& frame) {
        return place_in_sheet(frame.cut, tileset).has_value();
    };
    Value::Map fields;
    Value::Map idle;
    if (std::ranges::all_of(tile.frames, is_on_sheet)) {
        fields = sheet_fields(tileset, job.store, "frame");
        idle = animation_fields(tile, [&](const Cut& cut) { return *place_in_sheet(cut, tileset); });
    } else if (const MapImage* strip = strip_of_frames(tile, job.pictures)) {
        fields =
            sheet_fields({.sheet = strip, .tile_size = tile.frames.front().cut.size}, job.store, "frame");
        idle = animation_fields(tile, [next = 0](const Cut& /*cut*/) mutable { return next++; });
    } else {
        job.report.left_out.add(fmt::format("the animation of {}, whose frames do not fit in one image",
                                            subject_of(tile.labels)));
        return region_fields(tile.cut, job.store);
    }
    fields.emplace_back("animations", Value::Map{{"idle", idle}});
    return fields;
}

}  // namespace

bool LayerArt::shows(const MapObject& object) const {
    return layer_.visible && object.visible && object.tile != nullptr && object.tile->cut.shows();
}

Value::Map LayerArt::shared_fields(vec2 at, float opacity) const {
    Value::Map fields{{"order", order_}};
    if (scale_.pixels_per_metre > finest_pixel_art) {
        fields.emplace_back("pixel_art", false);
    }
    if (layer_.tint.faded(1) != Color{}) {
        fields.emplace_back("tint", color_text(layer_.tint));
    }
    if (layer_.tint.a * opacity < 1) {
        fields.emplace_back("opacity", rounded(layer_.tint.a * opacity));
    }
    if (layer_.parallax != vec2{1}) {
        append(fields, {{"parallax", rounded(layer_.parallax)},
                        {"parallax_origin", rounded(scale_.place(map_.parallax_origin) - at)}});
    }
    return fields;
}

void LayerArt::add_sprite(const std::string& name, const MapObject& object,
                          const std::optional<Wearer>& wearer) {
    const Rectangle box = picture_box(object);
    const vec2 at = scale_.place(to_map(object, box.centre()));
    const Wearer frame = wearer.value_or(Wearer{});
    Value::Map fields;
    if (wearer) {
        fields = {{"parent", wearer->name}, {"replace_parent", true}};
    }
    fields.emplace_back("at", rounded(turned(at - frame.at, -frame.rotation)));
    if (const Value angle = rounded(std::remainder(-object.rotation - frame.rotation, 360.0), 3);
        angle != Value{0}) {
        fields.emplace_back("rotation", angle);
    }
    if (!pictures_.contains(object.tile)) {
        pictures_[object.tile] = picture_fields(*object.tile, draft_.job);
    }
    allowance_.shape(object.tile->frames.size(), draft_.origin());
    append(fields, pictures_[object.tile]);
    const bool tiles = object.fit == MapObject::Fit::tile;
    append(fields, {{"size", rounded(scale_.size(box.size()))}, {"fit", tiles ? "tile" : "stretch"}});
    if (tiles) {
        fields.emplace_back("pixels_per_metre", scale_.pixels_per_metre);
    }
    for (const auto& [field, is_on] : {std::pair{"flip_x", object.flips.x != (box.size().x < 0)},
                                       {"flip_y", object.flips.y != (box.size().y < 0)},
                                       {"repeat_x", object.repeats.x},
                                       {"repeat_y", object.repeats.y}}) {
        if (is_on) {
            fields.emplace_back(field, true);
        }
    }
    append(fields, shared_fields(at, object.opacity));
    draft_.add(name, "sprite", fields);
}

void LayerArt::add_tiles(std::span<const PlacedTile* const> tiles) {
    ivec2 low{std::numeric_limits<int>::max()};
    for (const PlacedTile* placed : tiles) {
        low = glm::min(low, placed->cell);
    }
    low = std::max(low.x, low.y) < block_side ? glm::min(low, 0) : low;

    // A tile goes in the first pass of its sort that is over all those that its cell is already in.
    std::vector<std::vector<const PlacedTile*>> passes;
    std::map<std::tuple<std::pair<int, int>, float, float, float>, std::vector<std::size_t>> sorts;
    std::map<std::pair<int, int>, std::size_t> first_free;
    for (const PlacedTile* placed : tiles) {
        std::vector<std::size_t>& alike =
            sorts[{block_of(placed->cell, low), placed->shift.x, placed->shift.y, placed->opacity}];
        std::size_t& free = first_free[{placed->cell.y, placed->cell.x}];
        if (alike.empty() || alike.back() < free) {
            alike.push_back(passes.size());
            passes.emplace_back();
        }
        const std::size_t pass = *std::ranges::lower_bound(alike, free);
        passes[pass].push_back(placed);
        free = pass + 1;
    }
    for (const std::vector<const PlacedTile*>& pass : passes) {
        const auto [row, column] = block_of(pass.front()->cell, low);
        add_pass(pass, low + ivec2{column, row} * block_side);
    }
}

void LayerArt::add_pass(std::span<const PlacedTile* const> tiles, ivec2 corner) {
    Palette palette(draft_.job.store);
    std::vector<std::vector<PaintedTile>> rows;
    for (const PlacedTile* placed : tiles) {
        const glm::vec<2, std::size_t> place{placed->cell - corner};
        rows.resize(std::max(rows.size(), place.y + 1));
        std::vector<PaintedTile>& row = rows[place.y];
        row.resize(std::max(row.size(), place.x + 1));
        row[place.x] = {static_cast<std::uint32_t>(palette.number_of(*placed->tile)), placed->flips.x,
                        placed->flips.y, placed->flips.diagonal};
    }
    allowance_.shape(rows.size(), layer_.labels.origin);
    Value::List lines;
    for (const std::vector<PaintedTile>& row : rows) {
        lines.emplace_back(tile_row_text(row));
    }
    const PlacedTile& any = *tiles.front();
    const vec2 at = scale_.place(layer_.offset + any.shift + vec2{corner} * layer_.cell);
    Value::Map fields{{"at", rounded(at)},
                      {"tile_size", rounded(layer_.cell.x / scale_.pixels_per_metre, 7)},
                      {"cell_width", layer_.cell.x},
                      {"cell_height", layer_.cell.y}};
    append(fields, shared_fields(at, any.opacity));
    fields.emplace_back("tilesets", std::move(palette.tilesets));
    if (!palette.animations.empty()) {
        fields.emplace_back("animations", std::move(palette.animations));
    }
    fields.emplace_back("rows", std::move(lines));
    draft_.add(layer_.labels.name.empty() ? "tiles" : layer_.labels.name, "tile_layer", fields);
}

}  // namespace fulcrum::importing
