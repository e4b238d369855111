#include <fulcrum/base/text.hpp>
#include <fulcrum/import/footing.hpp>
#include <fulcrum/import/map_level.hpp>
#include <fulcrum/import/map_props.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fulcrum::importing {
namespace {

constexpr double line_thickness = 0.1;

bool is_zone(const Role& role) {
    return role.name == "ladder" || role.name == "hazard";
}

/// Whether the map draws its own ground. If not, as with a bare IntGrid, ours is drawn.
bool draws_its_ground(const TileMap& map, const Casting& casting) {
    return std::ranges::any_of(map.layers, [&](const MapLayer& layer) {
        if (!layer.visible || layer.parallax != vec2{1} || guess_role(layer.labels).name == role::scenery) {
            return false;
        }
        const auto tile_shows = [](const PlacedTile& placed) { return placed.tile->cut.shows(); };
        const auto object_shows = [&](const MapObject& object) {
            return object.tile != nullptr && object.tile->cut.shows() && !object.is_icon &&
                   (!casting.of(object).is_specific() || casting.of(object).is_ground());
        };
        return std::ranges::any_of(layer.tiles, tile_shows) ||
               std::ranges::any_of(layer.objects, object_shows);
    });
}

std::string name_of_object(const MapObject& object, const Role& role) {
    if (role.name == "player") {
        return "hero";
    }
    const std::string of_picture = object.tile != nullptr ? picture_name(*object.tile) : "";
    for (const std::string& word : {object.labels.name, object.labels.type, of_picture, role.name}) {
        if (!word.empty()) {
            return object.id.empty() ? word : word + "_" + object.id;
        }
    }
    return "object_" + object.id;
}

class MapBuilder {
public:
    MapBuilder(Draft& draft, const TileMap& map, const Casting& casting, const Proportions& proportions)
        : draft_(draft), map_(map), casting_(casting), scale_(proportions.scale),
          player_height_(proportions.player_height), cell_(scale_.size(map.cell)),
          outliner_(draft.job.pictures, static_cast<float>(line_thickness * scale_.pixels_per_metre)),
          terrain_(draft, scale_), has_art_(draws_its_ground(map, casting)) {}

    void build() {
        draft_.fields_for({}, {&map_.labels});
        if (map_.background) {
            draft_.add("sky", "sky", {{"color", color_text(*map_.background)}});
        }
        add_camera();
        // The player's layer is the playfield. With no such layer, they are all behind it.
        const auto holds_player = [&](const MapLayer& layer) {
            return std::ranges::any_of(layer.objects,
                                       [&](const MapObject& object) { return &object == casting_.player(); });
        };
        int order = static_cast<int>(map_.layers.begin() - std::ranges::find_if(map_.layers, holds_player));
        for (const MapLayer& layer : map_.layers) {
            add_layer(layer, std::clamp(order++, -1000, 1000));
        }
        terrain_.write();
        draft_.drop_invalid();
        stand_characters(draft_, player_guess());
    }

private:
    float jump_height() const {
        // Most maps are drawn for a jump of about three tiles, or of twice a tall player.
        return std::clamp(std::max(3.3F * cell_.y, 2 * player_height_), 1.25F, 20.0F);
    }

    Value::Map usual_body() const {
        return body_fields("player", player_height_, 0.9F * std::max(cell_.x, 0.7F));
    }

    Aabb region() const {
        const vec2 headroom{0, map_.is_endless ? jump_height() + 2 * player_height_ : 0};
        return {{scale_.place({map_.low.x, map_.high.y}), 0},
                {scale_.place({map_.high.x, map_.low.y}) + headroom, 0}};
    }

    PlayerGuess player_guess() const {
        const float height = jump_height();
        return {.body = usual_body(),
                // A slope that was drawn by hand may be a little over 45°.
                .feel = {{"jump_height", rounded(height, 2)},
                         {"jump_time", rounded(0.35 * std::pow(height / 1.25, 0.25), 2)},
                         {"max_slope", 50}},
                .region = region(),
                .stride = std::clamp(cell_.x, 0.5F, 4.0F)};
    }

    void add_camera() {
        const Aabb box = region();
        const float wanted = std::max(6 * player_height_, 3.6F * jump_height());
        const float height = std::min({wanted, box.size().y, box.size().x * 9 / 16});
        draft_.add("camera", "camera",
                   {{"at", rounded(vec2{box.centre()})},
                    {"size", rounded(vec2{box.size()})},
                    {"view_height", rounded(std::clamp(std::max(height, wanted / 2), 3.0F, 200.0F), 2)}});
    }

    void add_layer(const MapLayer& layer, int order) {
        LayerArt art(draft_, map_, layer, scale_, order);
        for (const Labels* group : layer.groups) {
            draft_.fields_for({}, {group});
        }
        const auto has_picture = [](const auto& thing) {
            return thing.tile != nullptr && !thing.tile->color;
        };
        if (!layer.visible && (std::ranges::any_of(layer.tiles, has_picture) ||
                               std::ranges::any_of(layer.objects, has_picture))) {
            draft_.job.report.left_out.add("the pictures of the hidden " + subject_of(layer.labels));
        }
        add_tiles(layer, art);
        for (const MapObject& object : layer.objects) {
            const Role& role = casting_.of(object);
            draft_.note_guess(role);
            add_object(name_of_object(object, role), object, role, layer, art);
        }
    }

    std::vector<Outline> outlines_of(const MapObject& object, bool by_picture) {
        std::vector<Outline> outlines = outliner_.outlines(object, by_picture);
        for (const Outline& outline : outlines) {
            // A box counts as one.
            allowance_.shape((outline.size() + 3) / 4, draft_.origin());
        }
        return outlines;
    }

    /// Our own look stands in where the map has none.
    Value::Map look_of(const MapObject& object, const MapLayer& layer) const {
        const Tile* tile = object.tile;
        const bool is_shown = layer.visible && object.visible;
        const bool is_lost = is_shown && tile != nullptr && !tile->color && !tile->cut.shows();
        if (!is_lost && (has_art_ || (is_shown && tile != nullptr && !tile->color))) {
            return {{"visible", false}};
        }
        return tile != nullptr && tile->color ? Value::Map{{"color", color_text(*tile->color)}}
                                              : Value::Map{};
    }

    Value::Map fields_of(const MapObject& object, const Role& role, const MapLayer& layer, bool is_merged) {
        Value::Map fields = is_merged || role.is_ground() ? look_of(object, layer) : Value::Map{};
        const Tile* tile = object.tile;
        allowance_.shape(layer.labels.properties.size(), layer.labels.origin);
        append(fields,
               draft_.fields_for(role, {&layer.labels, tile != nullptr ? &tile->tileset->labels : nullptr,
                                        tile != nullptr ? &tile->labels : nullptr, &object.labels}));
        const KindTable* table = draft_.job.kinds.find(role.kind());
        std::erase_if(fields,
                      [&](const auto& field) { return table == nullptr || !table->find_field(field.first); });
        return fields;
    }

    void add_tiles(const MapLayer& layer, LayerArt& art) {
        struct Use {
            Terrain::Batch* batch = nullptr;
            std::size_t count = 0;
        };
        std::map<const Tile*, Use> uses;
        std::vector<const Tile*> used;
        std::vector<const PlacedTile*> drawn;
        std::vector<const PlacedTile*> props;
        for (const PlacedTile& placed : layer.tiles) {
            const Role& role = casting_.of(layer, *placed.tile);
            const bool is_merged = role.is_ground() || is_zone(role);
            Use& use = uses[placed.tile];
            if (use.count++ == 0) {
                used.push_back(placed.tile);
                const Value::Map fields = fields_of(as_object(placed, layer), role, layer, is_merged);
                use.batch = is_merged ? &terrain_.batch(role.name, fields, layer) : nullptr;
            }
            if (is_merged) {
                const MapObject object = as_object(placed, layer);
                for (Outline& outline : outlines_of(object, layer.visible && role.name != "ladder")) {
                    terrain_.add(*use.batch, in_map(object, std::move(outline)), placed.cell);
                }
            }
            if (!is_merged && !role.kind().empty()) {
                props.push_back(&placed);
            } else if (layer.visible && role.name != role::skip && placed.tile->cut.shows()) {
                drawn.push_back(&placed);
            }
        }
        for (const Tile* tile : used) {
            note_tile(layer, *tile, uses[tile].count);
        }
        art.add_tiles(drawn);
        for (const PlacedTile* placed : props) {
            const Role& role = casting_.of(layer, *placed->tile);
            const std::string name = role.name == "player"
                                         ? "hero"
                                         : fmt::format("{}_{}_{}", role.name, placed->cell.x, placed->cell.y);
            add_object(name, as_object(*placed, layer), role, layer, art);
        }
    }

    void note_tile(const MapLayer& layer, const Tile& tile, std::size_t count) {
        const Role& role = casting_.of(layer, tile);
        if (tile.color && role.kind().empty() && role.name != role::skip) {
            draft_.job.report.left_out.add(
                fmt::format("IntGrid {} {}, which has no role", subject_of(tile.labels), tile.labels.type),
                count);
        } else {
            draft_.note_guess(
                role ? role : Role{std::string(role::scenery), "tile in " + subject_of(layer.labels)}, count);
        }
    }

    void add_object(const std::string& name, const MapObject& object, const Role& role, const MapLayer& layer,
                    LayerArt& art) {
        if (role.name == role::skip) {
            return;
        }
        const bool has_picture = art.shows(object);
        if (role.name == "player" && !role.is_asked && std::exchange(has_player_, true)) {
            draft_.job.report.left_out.add("a further start for the player: " + role.reason);
            return;
        }
        Value::Map fields = fields_of(object, role, layer, is_zone(role) && !has_picture);
        if (!role.kind().empty() && !role.is_ground()) {
            const LayerArt::Wearer wearer = add_prop(
                draft_, {name, object, role.kind(), outlines_of(object, true), fields, usual_body()}, scale_);
            if (has_picture) {
                art.add_sprite(wearer.name + "_look", object, wearer);
            }
            return;
        }
        if (has_picture) {
            art.add_sprite(role.is_ground() ? name + "_look" : name, object);
        }
        if (role.is_ground()) {
            if (role.name == role::one_way) {
                fields.emplace_back("one_way", true);
            }
            add_ground(name, object, fields);
        } else if (!role || (object.tile == nullptr && !object.is_route)) {
            add_unknown(name, object, layer, has_picture);
        } else if (!object.visible && object.tile != nullptr) {
            draft_.job.report.left_out.add("a hidden picture in " + subject_of(layer.labels));
        }
    }

    void add_ground(const std::string& name, const MapObject& object, const Value::Map& fields) {
        std::vector<Outline> outlines = outlines_of(object, true);
        if (outlines.empty()) {
            draft_.job.report.left_out.add(subject_of(object.labels) + ", which is solid but has no size");
        }
        for (Outline& outline : outlines) {
            add_blocks(draft_, name, in_map(object, std::move(outline)), scale_, fields);
        }
    }

    /// What it means is lost, but its place is kept for the designer to build on.
    void add_unknown(const std::string& name, const MapObject& object, const MapLayer& layer,
                     bool has_picture) {
        const std::string subject =
            fmt::format("{} in {}", subject_of(object.labels), subject_of(layer.labels));
        if (has_picture) {
            draft_.note_guess({std::string(role::scenery), subject});
            return;
        }
        const std::vector<Outline> outlines = outlines_of(object, false);
        const std::string kind = outlines.empty() ? "group" : "trigger";
        add_prop(draft_, {name, object, kind, outlines}, scale_);
        draft_.job.report.left_out.add(
            fmt::format("the meaning of {}: a `{}` marks its place", subject, kind));
    }

    Draft& draft_;
    const TileMap& map_;
    const Casting& casting_;
    Scale scale_;
    float player_height_;
    vec2 cell_;
    Outliner outliner_;
    Terrain terrain_;
    Allowance allowance_;
    bool has_art_;
    bool has_player_ = false;
};

/// In pixels. Nothing if no map has a player with a size.
std::optional<float> drawn_player_height(std::span<const Casting> castings, Pictures& pictures) {
    for (const Casting& casting : castings) {
        const MapObject* player = casting.player();
        const std::vector<Outline> outlines =
            player != nullptr ? Outliner(pictures, 1).outlines(*player, true) : std::vector<Outline>{};
        if (!outlines.empty() && bounds_of(outlines.front()).size().y >= 1) {
            return bounds_of(outlines.front()).size().y;
        }
    }
    return std::nullopt;
}

}  // namespace

Proportions guess_proportions(std::span<const TileMap> maps, std::span<const Casting> castings,
                              std::optional<double> scale, Pictures& pictures) {
    constexpr double usual_height = 1.8;
    const vec2 cell = maps.front().cell;
    const std::optional<float> drawn = drawn_player_height(castings, pictures);
    // A tile is a metre, unless that would make a giant or a dwarf of the player. Then it is a round number.
    double tile = 1;
    if (drawn && (*drawn > 2.1F * cell.x || *drawn < 0.7F * cell.x)) {
        tile = std::clamp(std::round(usual_height * cell.x / *drawn * 20) / 20, 0.05, 8.0);
    }
    const Scale chosen{scale.value_or(cell.x / tile)};
    // With no size to go by, the player fits any gap of one tile, or of two where tiles are tiny.
    const float tiles = cell.y < 16 ? 1.9F : 1;
    const float height = 0.95F * chosen.length(drawn.value_or(tiles * cell.y));
    return {chosen, drawn ? height : std::min(height, static_cast<float>(usual_height))};
}

void build_map_level(Draft& draft, const TileMap& map, const Casting& casting,
                     const Proportions& proportions) {
    MapBuilder(draft, map, casting, proportions).build();
}

}  // namespace fulcrum::importing
