#pragma once

#include <editor/core/edit_camera.hpp>
#include <fulcrum/look/draw_list.hpp>

#include <array>

namespace fulcrum::editor {

namespace colors {
inline constexpr Color selected = Color::hex(0xffa733);
inline constexpr Color hovered = Color::hex(0xffffff, 0.8F);
inline constexpr Color mistake = Color::hex(0xe5484d);
inline constexpr Color wire = Color::hex(0xffe14d);
inline constexpr Color reference = Color::hex(0xd9b8ff);
inline constexpr std::array<Color, 3> axes{Color::hex(0xf0545c), Color::hex(0x62c94f), Color::hex(0x4a90f5)};
}  // namespace colors

/// How a Stroke is drawn.
struct Pen {
    Color color;
    float width = 2;  ///< In pixels.
    float head = 0;   ///< The length in pixels of an arrow's head at the end, if it has one.
};

struct Stroke {
    vec2 from{0};
    vec2 to{0};
    Pen pen;
};

struct Note {
    std::string text;
    vec2 at{0};
};

/// What the viewport shows for one frame: things in the world, and flat strokes and notes over them.
class Sketch {
public:
    DrawList world;
    std::vector<Stroke> strokes;
    std::vector<Note> notes;

    /// Empties it, for a frame seen by this camera.
    void begin(const EditCamera& camera);

    /// A stroke between two points of the world, less any part that is behind the camera.
    void line(vec3 from, vec3 to, const Pen& pen);
    /// The edges of a box that is given in the frame `pose`.
    void outline(const Aabb& box, const Pose& pose, const Pen& pen);
    void note(std::string text, vec3 at);

private:
    Camera camera_;
    PixelRect area_;
};

}  // namespace fulcrum::editor
