#include <fulcrum/base/text.hpp>
#include <fulcrum/import/layer_data.hpp>
#include <fulcrum/import/map.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace fulcrum::importing {
namespace {

constexpr int most_ldtk_pixels = static_cast<int>(import_limits::coordinate);

vec2 pair_member(const Tree& written, std::string_view member) {
    const std::span<const double> pair = written.at(member).numbers(2);
    return {pair[0], pair[1]};
}

/// A definition, by the number that a member gives.
using Definitions = std::map<int, const Tree*>;

Definitions definitions(const Tree& holder, std::string_view list, std::string_view number = "uid") {
    Definitions all;
    for (const Tree& definition : holder.items_of(list)) {
        all[definition.whole_or(number, static_cast<int>(all.size()) + 1)] = &definition;
    }
    return all;
}

const Tree& defined(const Definitions& all, const Tree& uid, std::string_view what) {
    const int number = uid.whole(0, most_ldtk_pixels);
    if (!all.contains(number)) {
        uid.origin.fail(fmt::format("the {} {} is missing from the project's definitions", what, number));
    }
    return *all.at(number);
}

Labels ldtk_labels(const Tree& written, std::string_view what, std::string_view name) {
    Labels labels{.what = what, .name = written.at(name).text(), .origin = written.origin};
    for (const Tree& tag : written.items_of("__tags")) {
        labels.tags.push_back(tag.text());
    }
    for (const Tree& field : written.items_of("fieldInstances")) {
        const Tree* value = field.find("__value");
        if (value != nullptr && !(value->is<Tree::List>() && value->items().empty())) {
            labels.properties.emplace_back(field.at("__identifier").text(), value->value());
        }
    }
    return labels;
}

/// Through the middles of the cells that its first field of points names.
void add_route(MapObject& object, const Tree& entity, const MapLayer& layer) {
    for (const Tree& field : entity.items_of("fieldInstances")) {
        const std::string type = field.text_or("__type");
        const Tree* value = field.find("__value");
        if (value == nullptr || !object.route.empty() || (type != "Point" && type != "Array<Point>")) {
            continue;
        }
        for (const Tree& point : type == "Point" ? std::span{value, 1} : value->items()) {
            if (point.is<Tree::Members>()) {
                const vec2 cell{point.number_or("cx", 0), point.number_or("cy", 0)};
                object.route.push_back(layer.offset + (cell + 0.5F) * layer.cell);
                object.labels.route_property = field.text_or("__identifier");
            }
        }
    }
}

class LdtkReader {
public:
    LdtkReader(const Tree& root, Atlas& atlas, Trees& trees, Pictures& pictures, ImportReport& report)
        : root_(root), atlas_(atlas), trees_(trees), pictures_(pictures), report_(report),
          layers_(definitions(root.at("defs"), "layers")),
          tilesets_(definitions(root.at("defs"), "tilesets")),
          entities_(definitions(root.at("defs"), "entities")) {}

    TileMap read(const Tree& listed) {
        const bool is_apart = listed.find("layerInstances") == nullptr;
        const Tree& level = is_apart ? trees_.follow(listed.at("externalRelPath"), "level file") : listed;
        TileMap map{.labels = ldtk_labels(level, "level", "identifier")};
        map.cell = vec2{static_cast<float>(std::max(root_.whole_or("defaultGridSize", 16), 1))};
        map.high = {level.at("pxWid").whole(1, most_ldtk_pixels),
                    level.at("pxHei").whole(1, most_ldtk_pixels)};
        map.background = color_member(level, "__bgColor");
        map.parallax_origin = map.high / 2.0F;
        add_backdrop(map, level);
        // They are listed from the front.
        const std::span<const Tree> layers = level.at("layerInstances").items();
        std::for_each(layers.rbegin(), layers.rend(), [&](const Tree& layer) { add_layer(map, layer); });
        return map;
    }

private:
    void add_backdrop(TileMap& map, const Tree& level) {
        const Tree* path = level.find("bgRelPath");
        if (path == nullptr) {
            return;
        }
        const MapImage& picture = pictures_.open(*path, root_.origin);
        Tile& tile = atlas_.tiles.emplace_back(
            Tile{.tileset = &atlas_.tilesets.emplace_back(), .cut = {&picture, ivec2{0}, picture.size}});
        MapObject image{.labels = {.what = "layer", .name = "background", .origin = path->origin},
                        .size = picture.size,
                        .tile = &tile};
        if (level.text_or("bgPos") == "Repeat") {
            image.size = map.high;
            image.fit = MapObject::Fit::tile;
        } else if (const Tree* place = level.find("__bgPos")) {
            const std::span<const double> crop = place->at("cropRect").numbers(4);
            tile.cut = {&picture, glm::round(vec2{crop[0], crop[1]}), glm::round(vec2{crop[2], crop[3]})};
            image.at = pair_member(*place, "topLeftPx");
            image.size = vec2{crop[2], crop[3]} * pair_member(*place, "scale");
        }
        map.layers.push_back({.labels = image.labels, .is_only_art = true, .objects = {image}});
    }

    void add_layer(TileMap& map, const Tree& written) {
        const Tree& definition = defined(layers_, written.at("layerDefUid"), "layer");
        MapLayer layer{.labels = ldtk_labels(written, "layer", "__identifier")};
        allowance_.keep(layer.labels);
        layer.visible = written.flag_or("visible", true);
        layer.tint.a = std::clamp(written.number_or("__opacity", 1), 0.0F, 1.0F);
        layer.offset = {written.number_or("__pxTotalOffsetX", 0), written.number_or("__pxTotalOffsetY", 0)};
        layer.cell = vec2{static_cast<float>(written.at("__gridSize").whole(1, most_ldtk_pixels))};
        layer.parallax -=
            vec2{definition.number_or("parallaxFactorX", 0), definition.number_or("parallaxFactorY", 0)};
        if (layer.parallax != vec2{1} && definition.flag_or("parallaxScaling", true)) {
            report_.left_out.add("the parallax scaling of layer " + backticked(layer.labels.name));
        }

        const std::string& type = written.at("__type").text();
        if (type == "IntGrid") {
            map.cell = layer.parallax == vec2{1} ? layer.cell : map.cell;
            map.layers.push_back(with_values(layer, written, definition));
        }
        if (type == "Entities") {
            for (const Tree& entity : written.items_of("entityInstances")) {
                layer.objects.push_back(read_entity(entity, layer));
            }
        } else if (type == "Tiles" || type == "IntGrid" || type == "AutoLayer") {
            layer.is_only_art = type != "Tiles";
            for (const Tree& placed : written.items_of(type == "Tiles" ? "gridTiles" : "autoLayerTiles")) {
                add_tile(layer, placed, defined(tilesets_, written.at("__tilesetDefUid"), "tileset"),
                         definition);
            }
        } else {
            written.origin.fail(backticked(type) + " is no type of layer");
        }
        map.layers.push_back(std::move(layer));
    }

    MapLayer with_values(MapLayer layer, const Tree& written, const Tree& definition) {
        const ivec2 size{written.at("__cWid").whole(0, most_ldtk_pixels),
                         written.at("__cHei").whole(0, most_ldtk_pixels)};
        allowance_.unpack(size, written.origin);
        const Tree* data = written.find("intGridCsv");
        if (data == nullptr) {
            written.origin.fail("this IntGrid has no `intGridCsv`; save the project with LDtk 0.8 or later");
        }
        const std::size_t count = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
        int index = 0;
        for (const std::uint32_t value : read_cells(*data, written, layer.labels.name, count)) {
            if (value != 0) {
                allowance_.place_tile(data->origin);
                layer.tiles.push_back({value_tile(definition, value), {index % size.x, index / size.x}});
            }
            ++index;
        }
        return layer;
    }

    const Tile* value_tile(const Tree& layer, std::uint32_t value) {
        const Tile*& known = values_[{&layer, value}];
        if (known != nullptr) {
            return known;
        }
        Tile& tile = atlas_.tiles.emplace_back();
        tile.labels = {.what = "value",
                       .name = fmt::format("{}#{}", layer.text_or("identifier"), value),
                       .origin = layer.origin};
        tile.tileset = &atlas_.tilesets.emplace_back(Tileset{.fills_cell = true});
        tile.cut.size = ivec2{1};
        tile.color = Color{};
        const Definitions values = definitions(layer, "intGridValues", "value");
        if (const auto found = values.find(static_cast<int>(value)); found != values.end()) {
            const Tree& written = *found->second;
            tile.labels.type = written.text_or("identifier");
            tile.color = color_member(written, "color").value_or(Color{});
            const Definitions groups = definitions(layer, "intGridValuesGroups");
            if (const auto group = groups.find(written.whole_or("groupUid", 0)); group != groups.end()) {
                tile.labels.tags.push_back(group->second->text_or("identifier"));
            }
        }
        allowance_.keep(tile.labels);
        allowance_.shape(values.size(), layer.origin);
        known = &tile;
        return known;
    }

    const Tileset& tileset(const Tree& written) {
        const Tileset*& known = read_tilesets_[&written];
        if (known != nullptr) {
            return *known;
        }
        Tileset& set = atlas_.tilesets.emplace_back();
        set.labels = ldtk_labels(written, "tileset", "identifier");
        set.tile_size = ivec2{written.at("tileGridSize").whole(1, most_ldtk_pixels)};
        set.margin = std::max(written.whole_or("padding", 0), 0);
        set.spacing = std::max(written.whole_or("spacing", 0), 0);
        if (const Tree* path = written.find("relPath")) {
            set.sheet = &pictures_.open(*path, root_.origin);
        } else {
            report_.left_out.add(
                fmt::format("tileset {}, whose image is not a file", backticked(set.labels.name)));
        }
        for (const Tree& tag : written.items_of("enumTags")) {
            for (const double id : tag.at("tileIds").numbers()) {
                allowance_.shape(1, tag.origin);
                tags_[{&written, id}].push_back(&tag.at("enumValueId"));
            }
        }
        if (!written.items_of("customData").empty()) {
            report_.left_out.add("the custom data of tileset " + backticked(set.labels.name));
        }
        known = &set;
        return set;
    }

    const Tile* tile(const Tree& written, ivec2 corner, ivec2 size, int id) {
        const Tile*& known = tiles_[{&written, corner.x, corner.y, size.x, size.y, id}];
        if (known == nullptr) {
            const Tileset& set = tileset(written);
            Tile made{.labels = {.what = "tile",
                                 .name = fmt::format("{}#{}", set.labels.name, id),
                                 .origin = written.origin},
                      .tileset = &set,
                      .cut = {set.sheet, corner, size}};
            for (const Tree* tag : tags_[{&written, id}]) {
                made.labels.tags.push_back(tag->text());
            }
            allowance_.keep(made.labels);
            known = &atlas_.tiles.emplace_back(std::move(made));
        }
        return known;
    }

    void add_tile(MapLayer& layer, const Tree& placed, const Tree& set, const Tree& definition) {
        allowance_.place_tile(placed.origin);
        const ivec2 size = tileset(set).tile_size;
        const vec2 at = pair_member(placed, "px");
        const vec2 cell = glm::floor(at / layer.cell);
        // A tile that is not of the grid's size stands by the layer's pivot, and ours by the bottom left.
        const vec2 pivot{definition.number_or("tilePivotX", 0), definition.number_or("tilePivotY", 0) - 1};
        const int flips = placed.whole_or("f", 0);
        layer.tiles.push_back({.tile = tile(set, pair_member(placed, "src"), size, placed.whole_or("t", -1)),
                               .cell = cell,
                               .flips = {.x = (flips & 1) != 0, .y = (flips & 2) != 0},
                               .shift = at - cell * layer.cell + pivot * (layer.cell - vec2{size}),
                               .opacity = std::clamp(placed.number_or("a", 1), 0.0F, 1.0F)});
    }

    MapObject read_entity(const Tree& written, const MapLayer& layer) {
        constexpr std::size_t telling_digits = 8;
        const Tree& definition = defined(entities_, written.at("defUid"), "entity");
        MapObject object{.labels = ldtk_labels(written, "entity", "__identifier"),
                         .id = written.text_or("iid").substr(0, telling_digits),
                         .at = layer.offset + pair_member(written, "px"),
                         .size = {written.number_or("width", definition.number_or("width", 0)),
                                  written.number_or("height", definition.number_or("height", 0))},
                         .pivot =
                             written.find("__pivot") != nullptr ? pair_member(written, "__pivot") : vec2{0}};
        add_route(object, written, layer);
        allowance_.keep(object.labels);
        if (definition.text_or("renderMode") == "Ellipse") {
            object.shape = MapObject::Shape::ellipse;
        }
        if (const Tree* cut = written.find("__tile"); cut != nullptr && cut->find("w") != nullptr) {
            object.tile =
                tile(defined(tilesets_, cut->at("tilesetUid"), "tileset"),
                     {cut->whole_or("x", 0), cut->whole_or("y", 0)},
                     {cut->at("w").whole(1, most_ldtk_pixels), cut->at("h").whole(1, most_ldtk_pixels)}, -1);
            object.is_icon = true;
            object.fit = fit_of(definition, object);
        }
        return object;
    }

    MapObject::Fit fit_of(const Tree& definition, const MapObject& object) {
        const std::string mode = definition.text_or("tileRenderMode", "Stretch");
        if (mode == "FitInside") {
            return MapObject::Fit::contain;
        }
        if (mode == "Repeat") {
            return MapObject::Fit::tile;
        }
        if (mode.starts_with("FullSize")) {
            return MapObject::Fit::natural;
        }
        const vec2 stretch = object.size / vec2{object.tile->cut.size};
        if (mode != "Stretch" && stretch.x != stretch.y) {
            report_.left_out.add(fmt::format("the render mode {} of entity {}: its tile is stretched",
                                             backticked(mode), backticked(object.labels.name)));
        }
        return MapObject::Fit::stretch;
    }

    const Tree& root_;
    Atlas& atlas_;
    Trees& trees_;
    Pictures& pictures_;
    ImportReport& report_;
    Allowance allowance_;
    Definitions layers_;
    Definitions tilesets_;
    Definitions entities_;
    std::map<const Tree*, const Tileset*> read_tilesets_;
    std::map<std::pair<const Tree*, double>, std::vector<const Tree*>> tags_;
    std::map<std::tuple<const Tree*, int, int, int, int, int>, const Tile*> tiles_;
    std::map<std::pair<const Tree*, std::uint32_t>, const Tile*> values_;
};

}  // namespace

std::vector<const Tree*> ldtk_levels(const Tree& root) {
    std::vector<const Tree*> levels;
    const auto add_from = [&levels](const Tree& world) {
        for (const Tree& level : world.items_of("levels")) {
            levels.push_back(&level);
        }
    };
    add_from(root);
    std::ranges::for_each(root.items_of("worlds"), add_from);
    return levels;
}

Atlas read_ldtk(const Tree& root, std::span<const Tree* const> levels, Trees& trees, Pictures& pictures,
                ImportReport& report) {
    if (const std::size_t commands = root.items_of("customCommands").size(); commands > 0) {
        report.left_out.add("the project's custom commands, which are never run", commands);
    }
    Atlas atlas;
    LdtkReader reader(root, atlas, trees, pictures, report);
    for (const Tree* level : levels) {
        atlas.maps.push_back(reader.read(*level));
    }
    return atlas;
}

}  // namespace fulcrum::importing
