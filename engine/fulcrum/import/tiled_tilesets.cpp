#include <fulcrum/base/base64.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/import/tiled_parts.hpp>

#include <fmt/core.h>

namespace fulcrum::importing {
namespace {

constexpr std::uint32_t flipped_x = 0x8000'0000;
constexpr std::uint32_t flipped_y = 0x4000'0000;
constexpr std::uint32_t flipped_diagonally = 0x2000'0000;
/// It also clears the fourth flag, which only hexagonal maps use.
constexpr std::uint32_t gid_mask = 0x0fff'ffff;

vec2 alignment_of(const Tree& tileset) {
    static const std::map<std::string, vec2> pivots{
        {"unspecified", {0, 1}}, {"topleft", {0, 0}},    {"top", {0.5, 0}},   {"topright", {1, 0}},
        {"left", {0, 0.5}},      {"center", {0.5, 0.5}}, {"right", {1, 0.5}}, {"bottomleft", {0, 1}},
        {"bottom", {0.5, 1}},    {"bottomright", {1, 1}}};
    const std::string name = tileset.text_or("objectalignment", "unspecified");
    if (!pivots.contains(name)) {
        tileset.at("objectalignment").origin.fail(backticked(name) + " is not an `objectalignment`");
    }
    return pivots.at(name);
}

int pixels_member(const Tree& written, std::string_view member) {
    const Tree* found = written.find(member);
    return found != nullptr ? found->whole(0, static_cast<int>(import_limits::coordinate)) : 0;
}

ivec2 declared_size(const Tree& written) {
    return {pixels_member(written, "imagewidth"), pixels_member(written, "imageheight")};
}

/// Before Tiled 1.2, JSON had tiles as members that were named for their ids.
int id_of_entry(const Tree& entry, const Tree& list) {
    const Tree id = list.is<Tree::Members>() ? Tree{"id", entry.key, entry.origin} : entry.at("id");
    return id.whole(0, gid_mask);
}

}  // namespace

void TiledParts::add_tileset(GidTable& table, const Tree& entry) {
    const Tree* source = entry.find("source");
    const Tree& written = source != nullptr ? trees_.follow(*source, "tileset") : entry;
    if (written.text_or("type", "tileset") != "tileset" || written.find("tilewidth") == nullptr) {
        written.origin.fail("this is not a tileset");
    }
    table[static_cast<std::uint32_t>(entry.at("firstgid").whole(1, gid_mask))] = &written;
}

std::optional<TiledParts::Found> TiledParts::find(const GidTable& table, std::uint32_t gid) {
    const std::uint32_t number = gid & gid_mask;
    if (number == 0) {
        return Found{};
    }
    const auto after = table.upper_bound(number);
    if (after == table.begin()) {
        return std::nullopt;
    }
    const auto& [first, written] = *std::prev(after);
    const Tile* found = tile(*written, static_cast<int>(number - first));
    if (found == nullptr) {
        return std::nullopt;
    }
    const Flips flips{(gid & flipped_x) != 0, (gid & flipped_y) != 0, (gid & flipped_diagonally) != 0};
    return Found{found, flips, tileset(*written).alignment};
}

TiledParts::ReadTileset& TiledParts::tileset(const Tree& written) {
    const auto [place, is_new] = tilesets_.try_emplace(&written);
    ReadTileset& read = place->second;
    if (!is_new) {
        return read;
    }
    list_unknown(
        written, "tilesets",
        "firstgid name class type version tiledversion tilewidth tileheight spacing margin tilecount "
        "columns objectalignment tilerendersize fillmode image imagewidth imageheight imagedata "
        "transparentcolor tileoffset tiles tileproperties tilepropertytypes properties propertytypes "
        "grid wangsets terrains terraintypes transformations editorsettings backgroundcolor");
    Tileset& set = atlas_.tilesets.emplace_back();
    set.labels = labels(written, "tileset");
    set.sheet = picture(written, set.labels.name);
    set.tile_size = {pixels_member(written, "tilewidth"), pixels_member(written, "tileheight")};
    set.margin = pixels_member(written, "margin");
    set.spacing = pixels_member(written, "spacing");
    if (const Tree* offset = written.find("tileoffset")) {
        set.offset = {offset->number_or("x", 0), offset->number_or("y", 0)};
    }
    set.fills_cell = written.text_or("tilerendersize") == "grid";
    set.keeps_aspect = written.text_or("fillmode") == "preserve-aspect-fit";
    read = {.tileset = &set, .alignment = alignment_of(written)};
    for (const Tree& entry : written.items_of("tiles")) {
        read.entries[id_of_entry(entry, written.at("tiles"))] = &entry;
    }
    if (set.sheet != nullptr) {
        if (std::min(set.tile_size.x, set.tile_size.y) == 0) {
            written.origin.fail(
                fmt::format("the tiles of tileset {} have no size", backticked(set.labels.name)));
        }
        // As in Tiled, the image itself says how many there are, and the far margins may be missing.
        const ivec2 grid =
            glm::max((set.sheet->size - set.margin + set.spacing) / (set.tile_size + set.spacing), 0);
        read.columns = std::max(grid.x, 1);
        read.count = set.sheet->is_usable() ? std::int64_t{grid.x} * grid.y : gid_mask;
    }
    return read;
}

std::optional<Cut> TiledParts::cut(const ReadTileset& set, int id) {
    const Tileset& tileset = *set.tileset;
    if (tileset.sheet != nullptr) {
        if (id >= set.count) {
            return std::nullopt;
        }
        const ivec2 place = tileset.sheet->is_usable() ? ivec2{id % set.columns, id / set.columns} : ivec2{0};
        return Cut{tileset.sheet, tileset.margin + place * (tileset.tile_size + tileset.spacing),
                   tileset.tile_size};
    }
    const auto entry = set.entries.find(id);
    if (entry == set.entries.end()) {
        return std::nullopt;
    }
    const Tree& written = *entry->second;
    Cut whole{picture(written, fmt::format("{}-{}", tileset.labels.name, id)),
              {pixels_member(written, "x"), pixels_member(written, "y")},
              {pixels_member(written, "width"), pixels_member(written, "height")}};
    // The first of these that is known.
    for (const ivec2 size : {whole.picture != nullptr ? whole.picture->size : ivec2{0},
                             declared_size(written), tileset.tile_size, ivec2{1}}) {
        whole.size = std::min(whole.size.x, whole.size.y) > 0 ? whole.size : size;
    }
    return whole;
}

const Tile* TiledParts::tile(const Tree& written, int id) {
    ReadTileset& set = tileset(written);
    if (const auto known = set.tiles.find(id); known != set.tiles.end()) {
        return known->second;
    }
    const std::optional<Cut> found = cut(set, id);
    if (!found) {
        return nullptr;
    }
    Tile& made = atlas_.tiles.emplace_back();
    made = {.labels = {.what = "tile", .origin = written.origin}, .tileset = set.tileset, .cut = *found};
    if (const auto entry = set.entries.find(id); entry != set.entries.end()) {
        describe_tile(made, set, *entry->second);
    }
    if (const Tree* old = written.find("tileproperties")) {
        Links links;
        made.labels.properties = tiled_properties(old->find(std::to_string(id)), links);
    }
    made.labels.name = fmt::format("{}#{}", set.tileset->labels.name, id);
    allowance.keep(made.labels);
    set.tiles[id] = &made;
    return &made;
}

void TiledParts::describe_tile(Tile& tile, const ReadTileset& set, const Tree& entry) {
    tile.labels = labels(entry, "tile");
    for (const Tree& frame : entry.items_of("animation")) {
        const int id = frame.at("tileid").whole(0, gid_mask);
        if (const std::optional<Cut> shown = cut(set, id)) {
            tile.frames.push_back({*shown, frame.number_or("duration", 0) / 1000});
        } else {
            report_.warnings.push_back(
                frame.origin.warning(fmt::format("the tileset has no tile {} to show", id)));
        }
    }
    const Tree* group = entry.find("objectgroup");
    for (const Tree& shape : group != nullptr ? group->items_of("objects") : std::span<const Tree>{}) {
        // Either could lead back to this tile.
        if (shape.find("gid") != nullptr || shape.find("template") != nullptr) {
            report_.left_out.add("collision shapes of tiles that are themselves tiles or templates");
            continue;
        }
        Links links;
        tile.shapes.push_back(object(shape, {}, links));
    }
}

const MapImage* TiledParts::picture(const Tree& holder, const std::string& name) {
    std::optional<std::uint32_t> key_color;
    if (const std::optional<Color> color = color_member(holder, "transparentcolor")) {
        key_color = rgb_of(*color);
    }
    if (const Tree* data = holder.find("imagedata")) {
        if (!embedded_.contains(data)) {
            std::string digits = data->text();
            std::erase_if(digits, [](char letter) { return letter <= ' '; });
            embedded_[data] =
                &pictures_.embed(name, from_base64(digits).value_or(""), data->origin, key_color);
        }
        return embedded_[data];
    }
    return holder.text_or("image").empty() ? nullptr
                                           : &pictures_.open(holder.at("image"), holder.origin, key_color);
}

const Tile* TiledParts::image_tile(const Tree& layer) {
    const MapImage* image = picture(layer, layer.text_or("name"));
    if (image == nullptr) {
        return nullptr;
    }
    const Tileset& own = atlas_.tilesets.emplace_back();
    return &atlas_.tiles.emplace_back(Tile{.tileset = &own, .cut = {image, ivec2{0}, image->size}});
}

}  // namespace fulcrum::importing
