#pragma once

#include <fulcrum/geometry/shape.hpp>
#include <fulcrum/look/color.hpp>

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
    belt,  ///< Chevrons that travel along local x at the material's `scroll`.
    glow,  ///< Unlit.
};

struct Material {
    Color color;  ///< Translucent where alpha is below 1.
    Pattern pattern = Pattern::plain;
    float scroll = 0;  ///< In metres a second.
};

struct Solid {
    Shape shape;
    Pose pose;
    Material material;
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
