#pragma once

// What the readers of Tiled and LDtk both fill. It is in pixels, with y down and angles in degrees clockwise.

#include <fulcrum/import/labels.hpp>
#include <fulcrum/import/pictures.hpp>
#include <fulcrum/look/color.hpp>

namespace fulcrum::importing {

struct Tile;

/// The diagonal one comes first.
struct Flips {
    bool x = false;
    bool y = false;
    bool diagonal = false;
};

struct MapObject {
    enum class Shape { rectangle, ellipse, capsule, point, polygon, polyline, text };
    /// How a tile goes in the rectangle. With `contain` and `natural` it stands by the pivot.
    enum class Fit { stretch, contain, natural, tile };

    Labels labels;
    std::string id;  ///< Stays the same while the map is edited.
    Shape shape = Shape::rectangle;
    vec2 at{0};  ///< Of the pivot, in the map.
    vec2 size{0};
    vec2 pivot{0};  ///< As a fraction of the size, from the top left.
    float rotation = 0;
    std::vector<vec2> points;  ///< From `at`, before the rotation.
    bool visible = true;
    float opacity = 1;

    const Tile* tile = nullptr;
    Flips flips;
    Fit fit = Fit::stretch;
    glm::bvec2 repeats{false};  ///< Without end.
    bool is_icon = false;       ///< The tile only stands for it, and says nothing of its shape.

    std::string text;
    float text_height = 16;
    Color text_color{0, 0, 0};

    std::vector<vec2> route;  ///< Places in the map that it visits.
    bool is_route = false;    ///< It is only there to be another's.
};

struct Tileset {
    Labels labels;
    const MapImage* sheet = nullptr;  ///< Null for a collection of images.
    ivec2 tile_size{0};
    int margin = 0;
    int spacing = 0;
    vec2 offset{0};
    bool fills_cell = false;    ///< Otherwise a tile keeps its size, on its cell's bottom left corner.
    bool keeps_aspect = false;  ///< Wherever a tile is drawn at another size.
};

struct Tile {
    struct Frame {
        Cut cut;
        float seconds = 0;
    };

    Labels labels;  ///< Its name is `tileset#id`.
    const Tileset* tileset = nullptr;
    Cut cut;
    std::vector<Frame> frames;
    std::vector<MapObject> shapes;  ///< What collides, from its top left.
    std::optional<Color> color;     ///< Of a value of an IntGrid, which has no picture.
};

struct PlacedTile {
    const Tile* tile = nullptr;
    ivec2 cell{0};
    Flips flips;
    vec2 shift{0};
    float opacity = 1;
};

/// It has taken on the offset, the tint, the parallax and the visibility of the groups that it was in.
struct MapLayer {
    Labels labels;
    std::vector<const Labels*> groups;  ///< The innermost first.
    bool visible = true;
    Color tint;  ///< With its opacity.
    vec2 parallax{1};
    bool is_only_art = false;  ///< An image, or tiles that rules made from another layer.

    vec2 offset{0};  ///< Of its cells. Its objects' places include it.
    vec2 cell{1};
    std::vector<PlacedTile> tiles;   ///< In the order of drawing. Several may share a cell.
    std::vector<MapObject> objects;  ///< In the order of drawing.
};

struct TileMap {
    Labels labels;
    vec2 cell{1};
    vec2 low{0};  ///< Its top left.
    vec2 high{0};
    bool is_endless = false;
    std::optional<Color> background;
    vec2 parallax_origin{0};
    std::vector<MapLayer> layers;  ///< From the back.
};

/// The maps of one file, and what they point to.
struct Atlas {
    std::vector<TileMap> maps;
    std::deque<Tileset> tilesets;
    std::deque<Tile> tiles;
    std::deque<Labels> groups;
};

/// Keeps what a few bytes of a file may ask for within the limits. Each throws FileError.
class Allowance {
public:
    void unpack(ivec2 size, const Origin& origin);
    void place_tile(const Origin& origin);
    void shape(std::size_t count, const Origin& origin);
    void keep(const Labels& labels);

private:
    std::size_t unpacked_ = 0;
    std::size_t tiles_ = 0;
    std::size_t shapes_ = 0;
};

/// From `#rrggbb` or `#aarrggbb`, with or without the `#`. Nothing if the member is missing or empty.
std::optional<Color> color_member(const Tree& object, std::string_view member);

std::uint32_t rgb_of(Color color);
std::string color_text(Color color);

/// Both throw FileError. `root` is the map's file.
Atlas read_tiled(const Tree& root, Trees& trees, Pictures& pictures, ImportReport& report);
Atlas read_ldtk(const Tree& root, std::span<const Tree* const> levels, Trees& trees, Pictures& pictures,
                ImportReport& report);

/// With those of all its worlds.
std::vector<const Tree*> ldtk_levels(const Tree& root);

}  // namespace fulcrum::importing
