#pragma once

#include <editor/core/tool.hpp>

#include <functional>

namespace fulcrum::editor {

/// How a drag stands, for showing.
struct Reading {
    std::string figure;                  ///< Beside the cursor: "2, 0 m".
    std::optional<std::string> refusal;  ///< In its place, why the drag cannot go where the pointer is.
    std::vector<vec3> trace;             ///< A line that is drawn in place of the knob.
    std::vector<vec3> sector;            ///< A fan from its first point: the angle turned through.
    std::optional<vec3> spot;
};

/// Previews the edit that a pointer means. None where it means nothing, and the last one stands.
using Drag = std::function<std::optional<Reading>(Workspace&, const Pointer&)>;

/// Something on the selection that can be taken hold of. It is the same size on screen at any zoom.
struct Knob {
    enum class Form {
        dot,
        square,
        plus,  ///< Adds a point.
        arrow,
        stalk,  ///< A line with a square on its end.
        panel,
        line,
        edge,  ///< A line that shows only under the pointer.
    };

    std::string name;  ///< For scripts: "move/x", "size/+y", "points/2".
    Form form = Form::dot;
    std::vector<vec3> points;
    Color color = colors::handle;
    std::string hint;
    /// Null for a mark that is only drawn.
    std::function<Drag(Workspace&, const Pointer&)> take;
    /// Optional. Previews what Delete does to it, or says why it cannot.
    std::function<std::optional<std::string>(Workspace&)> remove;

    bool is_point() const { return points.size() == 1; }
    /// A place where it can be taken hold of.
    vec3 grip() const;
};

using Knobs = std::vector<Knob>;

/// Null if there is none. Points come before arrows and rings, and those before edges.
const Knob* knob_under(const Knobs& knobs, const EditCamera& camera, vec2 pixel);

void sketch_knob(const Knob& knob, bool lit, Sketch& sketch);
void sketch_reading(const Reading& reading, Color color, vec2 cursor, Sketch& sketch);

inline constexpr std::array<vec3, 3> unit_axes{x_axis, y_axis, z_axis};
inline constexpr std::array<const char*, 3> axis_names{"x", "y", "z"};

inline int axis_count(Space space) {
    return space == Space::two_d ? 2 : 3;
}

}  // namespace fulcrum::editor
