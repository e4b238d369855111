#pragma once

#include <fulcrum/geometry/shape.hpp>
#include <fulcrum/look/color.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace fulcrum {

/// The procedural texture of a surface, which shows its scale and its motion.
enum class Pattern : std::uint8_t {
    plain,
    terrain,  ///< Stone courses at the sides, and turf on what faces up.
    tiles,    ///< Metre squares.
    planks,   ///< Slats in a frame.
    metal,    ///< Riveted plate.
    stripes,  ///< Diagonal warning bands.
    ice,
    belt,   ///< Chevrons that travel along local x at the material's `scroll`.
    glow,   ///< Unlit.
    water,  ///< Ripples, and grows darker with depth.
    lava,   ///< Unlit, under a drifting crust.
};

/// What a solid looks like.
struct Material {
    Color color;  ///< Translucent where alpha is below 1.
    Pattern pattern = Pattern::plain;
    float scroll = 0;       ///< In metres a second.
    bool outlined = false;  ///< As what can be taken hold of is.
};

/// Where a box or a hull meets other pieces of one whole, such as a tile map.
struct Joins {
    enum Side : std::uint8_t { left = 1, right = 2, below = 4, above = 8 };

    /// The faces that look along its own -x, +x, -y and +y. Those named here have no outline or turf.
    std::uint8_t sides = 0;
    /// Its origin in the frame of the whole. If any side is a join, the pattern is laid out in that frame.
    vec2 origin{0};
};

/// A shape to draw, filled and lit.
struct Solid {
    Shape shape;
    Pose pose;
    Material material;
    Joins joins{};
};

struct Skin;

/// A model's surface, bent by its joints.
struct PosedSkin {
    std::shared_ptr<const Skin> skin;
    Pose pose;
    std::vector<mat4> joints;  ///< Each takes the vertices that follow it into the frame `pose`.
    Color tint{1, 1, 1};       ///< Translucent where alpha is below 1.
    bool ghost = false;        ///< Drawn in its tint alone, with no shadow.
};

struct SpriteBatch;

/// Flat pictures that are drawn together: one frame of a sprite, or a layer of tiles.
struct PosedSprites {
    std::shared_ptr<const SpriteBatch> batch;
    Pose pose;
    Color tint{1, 1, 1};  ///< Translucent where alpha is below 1.
    vec2 scale{1};        ///< Along its own x and y. A negative one mirrors it.
};

/// Shines all round, and casts no shadow.
struct Light {
    vec3 at{0};
    Color color;
    float range = 6;  ///< Where it has faded to nothing.
    float brightness = 1;
};

/// A soft round shadow on whatever faces up between a point and `drop` metres below it.
struct DropShadow {
    vec3 from{0};
    float radius = 0.5F;
    float drop = 0;
};

/// An unlit speck that faces the viewer.
struct Mote {
    enum class Form : std::uint8_t { puff, star, halo };

    vec3 at{0};
    float radius = 0.1F;
    Color color;
    Form form = Form::puff;
};

struct Sky;

/// A stroke whose width does not change with distance.
struct Line {
    vec3 from{0};
    vec3 to{0};
    Color color;
    bool on_top = false;  ///< Shows through solids.
};

/// Text in the world, centred on a point and facing the viewer.
struct Label {
    std::string text;
    vec3 at{0};
    float height = 0.3F;  ///< Of one line, in metres.
    Color color;
};

/// What to draw, with no graphics library in sight.
struct DrawList {
    std::vector<Solid> solids;
    std::vector<Line> lines;
    std::vector<Label> labels;
    std::vector<PosedSkin> skins;
    std::vector<PosedSprites> sprites;
    std::vector<Light> lights;
    std::vector<DropShadow> drop_shadows;
    std::vector<Mote> motes;
    std::shared_ptr<const Sky> sky;  ///< The last one that was added. With none it is day.

    void clear();

    /// Adds all of `other`, which is given in the frame `pose`.
    void append(const DrawList& other, const Pose& pose);
};

/// How an entity looks, in its own frame. The editor and the game draw the same figure.
struct Figure {
    DrawList base;    ///< Stays where the entity was placed, like a lever's housing.
    DrawList moving;  ///< Follows the entity's moving part, like the lever's arm.
    DrawList guides;  ///< Shown only while editing: a path, a sensor's extent.
    Pose start;       ///< Of the moving part before the first step.
};

}  // namespace fulcrum
