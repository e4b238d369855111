#pragma once

#include <editor/core/sketch.hpp>

namespace fulcrum::editor {

/// One end of an axis in the small compass at the viewport's top right. A click on it looks from that side.
struct AxisEnd {
    std::string name;  ///< "+x".
    int axis = 0;
    vec3 side = x_axis;
    vec2 pixel{0};
};

/// From the furthest to the nearest.
std::vector<AxisEnd> axis_ends(const EditCamera& camera);

/// The side to look from, if the pixel is on an end. The one that faces the viewer leads to the opposite one.
std::optional<vec3> side_under(const EditCamera& camera, vec2 pixel);

void sketch_axis_widget(const EditCamera& camera, std::optional<vec3> lit, Sketch& sketch);

}  // namespace fulcrum::editor
