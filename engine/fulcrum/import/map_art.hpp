#pragma once

#include <fulcrum/import/terrain.hpp>

namespace fulcrum::importing {

/// Makes the sprites and the tile layers that draw one layer of a map.
class LayerArt {
public:
    /// It borrows the first three. `order` is the layer's place in the drawing.
    LayerArt(Draft& draft, const TileMap& map, const MapLayer& layer, Scale scale, int order)
        : draft_(draft), map_(map), layer_(layer), scale_(scale), order_(order) {}

    /// Whether the object has a picture, and the map shows it.
    bool shows(const MapObject& object) const;

    /// Where an entity is, for a sprite that is to be its look.
    struct Wearer {
        std::string name;
        vec2 at{0};
        float rotation = 0;
    };

    void add_sprite(const std::string& name, const MapObject& object,
                    const std::optional<Wearer>& wearer = {});

    /// Each tile must have something to draw.
    void add_tiles(std::span<const PlacedTile* const> tiles);

private:
    /// Tiles that one `tile_layer` can hold: no two in a cell, and all shifted and faded alike.
    void add_pass(std::span<const PlacedTile* const> tiles, ivec2 corner);
    Value::Map shared_fields(vec2 at, float opacity) const;

    Draft& draft_;
    const TileMap& map_;
    const MapLayer& layer_;
    Scale scale_;
    int order_;
    Allowance allowance_;
    std::map<const Tile*, Value::Map> pictures_;
};

}  // namespace fulcrum::importing
