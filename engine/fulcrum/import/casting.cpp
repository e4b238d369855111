#include <fulcrum/base/text.hpp>
#include <fulcrum/import/casting.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::importing {
namespace {

/// File names are looser than labels: `stone.png` may well be a backdrop. So few of their words count.
Role guess_by_picture(const Tile& tile, bool is_object) {
    const std::string name = picture_name(tile);
    const std::string_view role = role_in_words(name);
    if (role == "coin" || role == "ladder" || role == "hazard" || (role == "player" && is_object)) {
        return {std::string(role), "image " + backticked(name)};
    }
    return {};
}

/// Among the things of a collision layer, one that is called just "platform" is the sort to jump through.
bool is_called_platform(const Labels& labels) {
    return lower_case(labels.type) == "platform" ||
           (labels.what == "value" && lower_case(labels.type) == "platforms");
}

/// Whether the layer's tiles say for themselves which of them are solid.
bool picks_out_solids(const MapLayer& layer) {
    std::map<const Tile*, std::size_t> uses;
    for (const PlacedTile& placed : layer.tiles) {
        ++uses[placed.tile];
    }
    bool has_property = false;
    for (const MapObject& object : layer.objects) {
        has_property = has_property ||
                       (object.tile != nullptr && guess_by_properties(object.labels).name == role::solid);
    }
    std::size_t shaped = 0;
    for (const auto& [tile, count] : uses) {
        has_property = has_property || guess_by_properties(tile->labels).name == role::solid;
        shaped += tile->shapes.empty() ? 0 : count;
    }
    // Many tilesets give shapes only to the few tiles that are not square.
    return has_property || 2 * shaped > layer.tiles.size();
}

bool can_take(const MapObject& object, const Role& role) {
    const bool is_line = object.shape == MapObject::Shape::polyline;
    return !is_line || role.is_ground() || role.name == "hazard" || role.name == "ladder" ||
           role.name == "goal";
}

}  // namespace

std::string picture_name(const Tile& tile) {
    const bool has_own = tile.tileset->sheet == nullptr && tile.cut.picture != nullptr;
    return has_own ? std::filesystem::path(tile.cut.picture->name).stem().string() : "";
}

Casting::Casting(const TileMap& map, Mapping& mapping) : mapping_(mapping) {
    for (const MapLayer& layer : map.layers) {
        const LayerHints hints = hints_of(layer);
        for (const PlacedTile& placed : layer.tiles) {
            if (const auto [place, is_new] = tiles_.try_emplace({&layer, placed.tile}); is_new) {
                place->second = decide(layer, hints, nullptr, placed.tile);
            }
        }
        for (const MapObject& object : layer.objects) {
            const Role& role = objects_[&object] = decide(layer, hints, &object, object.tile);
            player_ = player_ == nullptr && role.name == "player" ? &object : player_;
        }
    }
    find_ground(map);
}

Casting::LayerHints Casting::hints_of(const MapLayer& layer) {
    LayerHints hints{mapping_.find(layer.labels), guess_role(layer.labels)};
    for (const Labels* group : layer.groups) {
        const Role asked = mapping_.find(*group);
        hints.asked = hints.asked ? hints.asked : asked;
        // "Background/Walls" is not solid.
        const Role guessed = guess_role(*group);
        hints.guessed = !hints.guessed || guessed.name == role::scenery ? guessed : hints.guessed;
    }
    // A layer that is called "Player" often holds all that the player meets.
    if (hints.guessed.name == "player" && layer.objects.size() + layer.tiles.size() != 1) {
        hints.guessed = {};
    }
    hints.is_solid = hints.guessed.name == role::solid && !picks_out_solids(layer);
    return hints;
}

Role Casting::asked_of(const LayerHints& hints, const MapObject* object, const Tile* tile) {
    // Each is looked up, so that no rule seems unused for being overruled.
    const std::array<Role, 4> all{object != nullptr ? mapping_.find(object->labels) : Role{},
                                  tile != nullptr ? mapping_.find(tile->labels, picture_name(*tile)) : Role{},
                                  hints.asked,
                                  tile != nullptr ? mapping_.find(tile->tileset->labels) : Role{}};
    const auto* const first = std::ranges::find_if(all, [](const Role& role) { return bool(role); });
    return first != all.end() ? *first : Role{};
}

Role Casting::decide(const MapLayer& layer, const LayerHints& hints, const MapObject* object,
                     const Tile* tile) {
    if (layer.is_only_art) {
        return hints.asked.name == role::skip ? hints.asked : Role{std::string(role::scenery)};
    }
    if (tile != nullptr) {
        const std::size_t properties =
            tile->labels.properties.size() + tile->tileset->labels.properties.size();
        allowance_.shape(properties + tile->labels.tags.size(), layer.labels.origin);
    }
    if (Role asked = asked_of(hints, object, tile)) {
        return asked;
    }
    if (object != nullptr && object->is_route) {
        return {std::string(role::scenery)};
    }
    if (object != nullptr && object->shape == MapObject::Shape::text) {
        return {"sign", "text"};
    }
    if (layer.parallax != vec2{1}) {
        return {std::string(role::scenery), subject_of(layer.labels) + ", which has parallax"};
    }
    const Role own = object != nullptr ? guess_role(object->labels) : Role{};
    const Role of_tile = tile != nullptr ? guess_role(tile->labels) : Role{};
    const bool is_platform = (object != nullptr && is_called_platform(object->labels)) ||
                             (tile != nullptr && tile->color && is_called_platform(tile->labels));
    if (is_platform && (hints.guessed.name == role::solid || object == nullptr)) {
        return {std::string(role::one_way), (own ? own : of_tile).reason};
    }
    if (hints.guessed.name == role::scenery && !own) {
        return hints.guessed;
    }
    const bool has_picture = tile != nullptr && own.name != role::scenery && of_tile.name != role::scenery;
    const Role of_picture = has_picture ? guess_by_picture(*tile, object != nullptr) : Role{};
    for (const Role* role : {&own, &of_tile, &hints.guessed, &of_picture}) {
        if (role->is_specific() && (object == nullptr || can_take(*object, *role))) {
            return *role;
        }
    }
    for (const Role* role : {&own, &of_tile}) {
        if (*role && !role->is_specific()) {
            return *role;
        }
    }
    if (hints.is_solid || (hints.guessed.name == role::solid && tile == nullptr)) {
        return hints.guessed;
    }
    if (tile != nullptr && !tile->shapes.empty() && (layer.visible || hints.guessed)) {
        return {std::string(role::solid), "tile with collision shapes, in " + subject_of(layer.labels)};
    }
    return {};
}

/// With no word of what is solid: the IntGrids, else the plain shapes, else the fullest layer of tiles that
/// leaves room to move.
void Casting::find_ground(const TileMap& map) {
    const auto is_ground = [](const auto& entry) { return entry.second.is_ground(); };
    const auto has_ground = [&] {
        return std::ranges::any_of(tiles_, is_ground) || std::ranges::any_of(objects_, is_ground);
    };
    const auto make_solid = [](Role& role, const MapLayer& layer) {
        if (!role) {
            role = {std::string(role::solid), subject_of(layer.labels) + ", as nothing else is solid"};
        }
    };
    if (has_ground()) {
        return;
    }
    for (auto& [key, role] : tiles_) {
        if (key.second->color) {
            make_solid(role, *key.first);
        }
    }
    const bool has_grid = has_ground();
    const MapLayer* fullest = nullptr;
    for (const MapLayer& layer : has_grid ? std::span<const MapLayer>{} : std::span{map.layers}) {
        for (const MapObject& object : layer.objects) {
            if (object.tile == nullptr && object.shape != MapObject::Shape::point &&
                object.labels.name.empty() && object.labels.type.empty()) {
                make_solid(objects_[&object], layer);
            }
        }
        const vec2 cells = (map.high - map.low) / layer.cell;
        const bool leaves_room =
            map.is_endless || static_cast<float>(layer.tiles.size()) < 0.9F * cells.x * cells.y;
        const auto is_open = [&](const PlacedTile& placed) { return !of(layer, *placed.tile); };
        if (layer.visible && leaves_room && std::ranges::any_of(layer.tiles, is_open) &&
            (fullest == nullptr || layer.tiles.size() >= fullest->tiles.size())) {
            fullest = &layer;
        }
    }
    if (fullest != nullptr && !has_ground()) {
        for (const PlacedTile& placed : fullest->tiles) {
            make_solid(tiles_[{fullest, placed.tile}], *fullest);
        }
    }
}

}  // namespace fulcrum::importing
