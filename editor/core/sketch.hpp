#pragma once

#include <editor/core/edit_camera.hpp>
#include <fulcrum/look/draw_list.hpp>

#include <array>
#include <span>

namespace fulcrum::editor {

namespace colors {
inline constexpr Color selected = Color::hex(0xffa733);
inline constexpr Color hovered = Color::hex(0xffffff, 0.8F);
inline constexpr Color mistake = Color::hex(0xe5484d);
inline constexpr Color note = Color::hex(0xe2e5ea);
inline constexpr Color refusal = Color::hex(0xff8f8a);
inline constexpr Color handle = Color::hex(0x4fd6e8);
inline constexpr Color wire = Color::hex(0xffe14d);
inline constexpr Color reference = Color::hex(0xd9b8ff);
inline constexpr std::array<Color, 3> axes{Color::hex(0xf0545c), Color::hex(0x62c94f), Color::hex(0x4a90f5)};
}  // namespace colors

/// How a Stroke is drawn. Here and in a Dot, pixels grow with the UI's scale.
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

/// Strokes that are joined smoothly. The pen's head is at the last point.
struct Curve {
    std::vector<vec2> points;
    Pen pen;
};

/// A convex polygon.
struct Fill {
    std::vector<vec2> corners;
    Color color;
};

/// A round or square mark with a dark rim.
struct Dot {
    vec2 at{0};
    float radius = 4;  ///< In pixels.
    Color color;
    bool square = false;
    std::string_view letter;  ///< A literal, written on it.
};

/// Text on a dark plate.
struct Note {
    enum class Side { above, left, right, by_cursor };

    std::string text;
    vec2 at{0};
    Side side = Side::above;  ///< Of `at`.
    Color color = colors::note;
};

/// What the viewport shows for one frame: things in the world, and flat marks over them, in this order.
class Sketch {
public:
    DrawList world;
    std::vector<Fill> fills;
    std::vector<Curve> curves;
    std::vector<Stroke> strokes;
    std::vector<Dot> dots;
    std::vector<Note> notes;

    /// Empties it, for a frame seen by this camera.
    void begin(const EditCamera& camera) { begin(camera.camera(), camera.area()); }
    void begin(const Camera& camera, const PixelRect& area);

    const Camera& camera() const { return camera_; }
    const PixelRect& area() const { return area_; }

    // These take points of the world, and leave out what is behind the camera or outside the picture.
    void line(vec3 from, vec3 to, const Pen& pen);
    void curve(std::span<const vec3> points, const Pen& pen);
    void fill(std::span<const vec3> corners, Color color);
    void dot(vec3 at, float radius, Color color, bool square = false);
    void badge(vec3 at, std::string_view letter, float radius, Color color);
    /// The edges of a box that is given in the frame `pose`.
    void outline(const Aabb& box, const Pose& pose, const Pen& pen);
    void note(std::string text, vec3 at, Color color = colors::note);

    /// The figure of a drag.
    void cursor_note(std::string text, vec2 cursor, Color color = colors::note);

    /// Whether the box round these reaches into the picture.
    bool shows_any_of(std::span<const vec2> pixels) const;

private:
    Camera camera_;
    PixelRect area_;
};

}  // namespace fulcrum::editor
