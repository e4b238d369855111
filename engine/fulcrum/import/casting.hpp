#pragma once

#include <fulcrum/import/map.hpp>
#include <fulcrum/import/mapping.hpp>

namespace fulcrum::importing {

/// Gives each tile and object of a map its role, from what it, its tile and its layer say.
class Casting {
public:
    /// It borrows both.
    Casting(const TileMap& map, Mapping& mapping);

    const Role& of(const MapLayer& layer, const Tile& tile) const { return tiles_.at({&layer, &tile}); }
    const Role& of(const MapObject& object) const { return objects_.at(&object); }

    /// The first object that is a player. Null if there is none.
    const MapObject* player() const { return player_; }

private:
    /// What a layer says of all that is in it.
    struct LayerHints {
        Role asked;
        Role guessed;
        bool is_solid = false;  ///< `guessed` says so, and nothing in it is picked out as the solid part.
    };

    LayerHints hints_of(const MapLayer& layer);
    Role asked_of(const LayerHints& hints, const MapObject* object, const Tile* tile);
    Role decide(const MapLayer& layer, const LayerHints& hints, const MapObject* object, const Tile* tile);
    void find_ground(const TileMap& map);

    Mapping& mapping_;
    Allowance allowance_;
    std::map<std::pair<const MapLayer*, const Tile*>, Role> tiles_;
    std::map<const MapObject*, Role> objects_;
    const MapObject* player_ = nullptr;
};

/// The name of a tile's own image, if it has one, without the extension.
std::string picture_name(const Tile& tile);

}  // namespace fulcrum::importing
