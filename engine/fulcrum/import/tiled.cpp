#include <fulcrum/base/text.hpp>
#include <fulcrum/import/layer_data.hpp>
#include <fulcrum/import/outlines.hpp>
#include <fulcrum/import/tiled_parts.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::importing {
namespace {

constexpr int most_cells_across = static_cast<int>(import_limits::coordinate);

void check_is_orthogonal_map(const Tree& root) {
    const std::string type = root.text_or("type", root.find("tilecount") != nullptr ? "tileset" : "map");
    if (type != "map" || root.find("tilewidth") == nullptr) {
        const bool is_a_part = type == "tileset" || type == "template" || type == "world";
        root.origin.fail(is_a_part ? fmt::format("this is a Tiled {}; import a map that goes with it", type)
                                   : "this is neither a Tiled map nor an LDtk project");
    }
    const std::string orientation = root.text_or("orientation", "orthogonal");
    if (orientation != "orthogonal") {
        root.at("orientation")
            .origin.fail(
                fmt::format("the map is {}, and only an orthogonal map can be a side-on level",
                            orientation == "staggered" ? "staggered isometric" : backticked(orientation)));
    }
}

ivec2 cells_across(const Tree& written) {
    return {written.at("width").whole(0, most_cells_across),
            written.at("height").whole(0, most_cells_across)};
}

class TiledReader {
public:
    TiledReader(Atlas& atlas, Trees& trees, Pictures& pictures, ImportReport& report)
        : atlas_(atlas), parts_(atlas, trees, pictures, report), report_(report) {}

    TileMap read(const Tree& root) {
        check_is_orthogonal_map(root);
        parts_.list_unknown(
            root, "the map",
            "type version tiledversion class orientation renderorder compressionlevel width height "
            "tilewidth tileheight infinite backgroundcolor parallaxoriginx parallaxoriginy "
            "nextlayerid nextobjectid editorsettings properties propertytypes tilesets layers "
            "hexsidelength staggeraxis staggerindex");
        map_.labels = parts_.labels(root, "map");
        map_.labels.name = std::filesystem::path(*root.origin.file).stem().string();
        map_.cell = {root.at("tilewidth").whole(1, most_cells_across),
                     root.at("tileheight").whole(1, most_cells_across)};
        map_.high = vec2{cells_across(root)} * map_.cell;
        map_.is_endless = root.flag_or("infinite", false);
        map_.background = color_member(root, "backgroundcolor");
        map_.parallax_origin = {root.number_or("parallaxoriginx", 0), root.number_or("parallaxoriginy", 0)};
        render_order_ = root.text_or("renderorder", "right-down");
        for (const Tree& tileset : root.items_of("tilesets")) {
            parts_.add_tileset(gids_, tileset);
        }
        add_layers(root, {.cell = map_.cell});
        follow_links();
        if (map_.is_endless) {
            fit_bounds();
        }
        return std::move(map_);
    }

private:
    MapLayer inheriting(const Tree& written, MapLayer layer) {
        parts_.list_unknown(
            written, "layers",
            "id name class type x y width height opacity visible locked tintcolor offsetx offsety "
            "parallaxx parallaxy properties propertytypes data encoding compression chunks startx "
            "starty objects draworder color layers image imagewidth imageheight imagedata "
            "transparentcolor repeatx repeaty");
        layer.labels = parts_.labels(written, "layer");
        layer.visible = layer.visible && written.flag_or("visible", true);
        layer.offset += vec2{written.number_or("offsetx", 0), written.number_or("offsety", 0)};
        layer.parallax *= vec2{written.number_or("parallaxx", 1), written.number_or("parallaxy", 1)};
        layer.parallax = glm::clamp(layer.parallax, -1e3F, 1e3F);
        const Color own = color_member(written, "tintcolor").value_or(Color{});
        const float opacity = std::clamp(written.number_or("opacity", 1), 0.0F, 1.0F);
        Color& tint = layer.tint;
        tint = {tint.r * own.r, tint.g * own.g, tint.b * own.b, tint.a * own.a * opacity};
        return layer;
    }

    void add_layers(const Tree& holder, const MapLayer& inherited) {
        for (const Tree& written : holder.items_of("layers")) {
            MapLayer layer = inheriting(written, inherited);
            const std::string& type = written.at("type").text();
            if (type == "group") {
                layer.groups.insert(layer.groups.begin(),
                                    &atlas_.groups.emplace_back(std::move(layer.labels)));
                layer.labels = {};
                add_layers(written, layer);
                continue;
            }
            if (type == "tilelayer") {
                add_tiles(layer, written);
            } else if (type == "objectgroup") {
                add_objects(layer, written);
            } else if (type == "imagelayer") {
                add_image(layer, written);
            } else {
                written.origin.fail(backticked(type) + " is no type of layer");
            }
            map_.layers.push_back(std::move(layer));
        }
    }

    void add_tiles(MapLayer& layer, const Tree& written) {
        const bool is_chunked = written.find("chunks") != nullptr || map_.is_endless;
        for (const Tree& chunk : written.items_of("chunks")) {
            add_cells(layer, written, chunk);
        }
        const Tree* data = written.find("data");
        const bool is_blank =
            data == nullptr ||
            (data->is<std::string>() && data->text().find_first_not_of(" \t\r\n") == std::string::npos);
        if (!is_chunked || !is_blank) {
            add_cells(layer, written, written);
        }
        const auto overlaps = [&](const PlacedTile& placed) {
            const vec2 size = placed.tile->cut.size;
            return !placed.tile->tileset->fills_cell && (size.x > layer.cell.x || size.y > layer.cell.y);
        };
        if (render_order_ != "right-down" && std::ranges::any_of(layer.tiles, overlaps)) {
            report_.left_out.add(
                fmt::format("the render order {}, in layer {}: tiles overlap as for `right-down`",
                            backticked(render_order_), backticked(layer.labels.name)));
        }
    }

    /// `block` is a chunk, or the layer itself.
    void add_cells(MapLayer& layer, const Tree& written, const Tree& block) {
        const ivec2 size = cells_across(block);
        const ivec2 corner{block.whole_or("x", 0), block.whole_or("y", 0)};
        parts_.allowance.unpack(size, block.origin);
        const Tree& data = block.at("data");
        const std::size_t count = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
        int index = 0;
        for (const std::uint32_t gid : read_cells(data, written, layer.labels.name, count)) {
            const ivec2 cell = corner + ivec2{index % size.x, index / size.x};
            ++index;
            const std::optional<TiledParts::Found> found = parts_.find(gids_, gid);
            if (!found) {
                data.origin.fail(
                    fmt::format("layer {} is damaged: no tileset has the tile {}, at column {}, row {}",
                                backticked(layer.labels.name), gid, cell.x, cell.y));
            }
            if (found->tile != nullptr) {
                parts_.allowance.place_tile(data.origin);
                layer.tiles.push_back({found->tile, cell, found->flips});
            }
        }
    }

    void add_objects(MapLayer& layer, const Tree& written) {
        for (const Tree& entry : written.items_of("objects")) {
            Links links;
            MapObject& object = layer.objects.emplace_back(parts_.object(entry, gids_, links));
            object.at += layer.offset;
            if (!links.empty()) {
                links_[object.id] = std::move(links);
            }
        }
        if (written.text_or("draworder", "topdown") == "topdown") {
            std::ranges::stable_sort(layer.objects, {}, [](const MapObject& object) { return object.at.y; });
        }
    }

    void add_image(MapLayer& layer, const Tree& written) {
        layer.is_only_art = true;
        const Tile* image = parts_.image_tile(written);
        if (image == nullptr) {
            return;
        }
        // Before Tiled 0.15 it had `x` and `y` for an offset.
        const bool has_offset = written.find("offsetx") != nullptr || written.find("offsety") != nullptr;
        const vec2 old = has_offset ? vec2{0} : vec2{written.number_or("x", 0), written.number_or("y", 0)};
        layer.objects.push_back(
            {.labels = {.what = "layer", .name = layer.labels.name, .origin = written.origin},
             .at = layer.offset + old,
             .size = image->cut.size,
             .tile = image,
             .repeats = {written.flag_or("repeatx", false), written.flag_or("repeaty", false)}});
    }

    /// A property that names a polyline or a polygon gives its object a route.
    void follow_links() {
        std::map<std::string, MapObject*> by_id;
        for (MapLayer& layer : map_.layers) {
            for (MapObject& object : layer.objects) {
                by_id[object.id] = &object;
            }
        }
        for (const auto& [id, links] : links_) {
            for (const Link& link : links) {
                const auto target = by_id.find(std::to_string(link.id));
                if (target == by_id.end() || target->first == id || target->second->points.empty()) {
                    continue;
                }
                MapObject& line = *target->second;
                parts_.allowance.shape(line.points.size(), line.labels.origin);
                line.is_route = true;
                by_id[id]->labels.route_property = link.property;
                for (const vec2 point : line.points) {
                    by_id[id]->route.push_back(to_map(line, point));
                }
            }
        }
    }

    /// An infinite map's size says nothing of where its tiles are.
    void fit_bounds() {
        Outline corners;
        for (const MapLayer& layer : map_.layers) {
            for (const PlacedTile& placed : layer.tiles) {
                corners.push_back(layer.offset + vec2{placed.cell} * layer.cell);
                corners.push_back(corners.back() + layer.cell);
            }
        }
        for (const MapLayer& layer : corners.empty() ? std::span{map_.layers} : std::span<MapLayer>{}) {
            for (const MapObject& object : layer.objects) {
                corners.insert(corners.end(), {to_map(object, vec2{0}), to_map(object, object.size)});
            }
        }
        if (!corners.empty()) {
            const Rectangle box = bounds_of(corners);
            map_.low = box.low;
            map_.high = box.high;
        }
    }

    Atlas& atlas_;
    TiledParts parts_;
    ImportReport& report_;
    TileMap map_;
    GidTable gids_;
    std::string render_order_;
    std::map<std::string, Links> links_;
};

}  // namespace

Atlas read_tiled(const Tree& root, Trees& trees, Pictures& pictures, ImportReport& report) {
    Atlas atlas;
    atlas.maps.push_back(TiledReader(atlas, trees, pictures, report).read(root));
    return atlas;
}

}  // namespace fulcrum::importing
