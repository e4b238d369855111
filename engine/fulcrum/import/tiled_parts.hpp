#pragma once

#include <fulcrum/import/map.hpp>

namespace fulcrum::importing {

/// The tilesets of a map or a template, by their first global ids.
using GidTable = std::map<std::uint32_t, const Tree*>;

/// A property that names an object by its id.
struct Link {
    int id = 0;
    std::string property;
};
using Links = std::vector<Link>;

/// Reads what a Tiled map's layers are made of: tiles, objects and their labels. It all throws FileError.
class TiledParts {
public:
    struct Found {
        const Tile* tile = nullptr;  ///< Null for an empty cell.
        Flips flips;
        vec2 alignment{0, 1};  ///< The pivot of an object that shows it.
    };

    TiledParts(Atlas& atlas, Trees& trees, Pictures& pictures, ImportReport& report)
        : atlas_(atlas), trees_(trees), pictures_(pictures), report_(report) {}

    /// `entry` is a tileset in a map or a template, or a reference to its file.
    void add_tileset(GidTable& table, const Tree& entry);
    /// Nothing if no tileset has it.
    std::optional<Found> find(const GidTable& table, std::uint32_t gid);

    /// `links` gains the objects that its properties name.
    MapObject object(const Tree& written, const GidTable& table, Links& links);
    Labels labels(const Tree& written, std::string_view what);
    /// The whole picture of an image layer. Null if it has none.
    const Tile* image_tile(const Tree& layer);

    /// Lists the members that are not among the `known`, which has spaces between them.
    void list_unknown(const Tree& written, std::string_view what, std::string_view known);

    Allowance allowance;

private:
    struct ReadTileset {
        const Tileset* tileset = nullptr;
        vec2 alignment{0, 1};
        int columns = 1;
        std::int64_t count = 0;  ///< Of a sheet.
        std::map<int, const Tree*> entries;
        std::map<int, const Tile*> tiles;
    };

    ReadTileset& tileset(const Tree& written);
    const Tile* tile(const Tree& written, int id);
    std::optional<Cut> cut(const ReadTileset& set, int id);
    const MapImage* picture(const Tree& holder, const std::string& name);
    void describe_tile(Tile& tile, const ReadTileset& set, const Tree& entry);

    MapObject from_template(const Tree& path, Links& links);
    void overlay(MapObject& object, const Tree& written, const GidTable& table, Links& links);

    Atlas& atlas_;
    Trees& trees_;
    Pictures& pictures_;
    ImportReport& report_;
    std::map<const Tree*, ReadTileset> tilesets_;
    std::map<const Tree*, const MapImage*> embedded_;
};

/// `properties` is a list, or else an object, as before Tiled 1.2.
Value::Map tiled_properties(const Tree* properties, Links& links);

/// Its `class`, which was `type` before Tiled 1.9, and is again for objects and tiles since 1.10.
std::string tiled_class(const Tree& written, std::string_view what);

}  // namespace fulcrum::importing
