#include <editor/core/axis_widget.hpp>
#include <editor/core/knob.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

// In pixels.
constexpr float compass_arm = 30;
constexpr float compass_margin = 50;
constexpr float axis_end_radius = 8;

vec2 compass_centre(const EditCamera& camera) {
    const PixelRect& area = camera.area();
    return vec2{area.corner + ivec2{area.size.x, 0}} + vec2{-1, 1} * (compass_margin * camera.ui_scale);
}

}  // namespace

std::vector<AxisEnd> axis_ends(const EditCamera& camera) {
    const Camera view = camera.camera();
    std::vector<AxisEnd> ends;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float sign : {1.0F, -1.0F}) {
            const vec3 side = unit_axes[axis] * sign;
            const vec2 seen{glm::dot(side, view.right()), -glm::dot(side, view.up())};
            ends.push_back({std::string(sign > 0 ? "+" : "-") + axis_names[axis], axis, side,
                            compass_centre(camera) + seen * (compass_arm * camera.ui_scale)});
        }
    }
    std::ranges::stable_sort(ends, {},
                             [&](const AxisEnd& end) { return -glm::dot(end.side, view.forward()); });
    return ends;
}

std::optional<vec3> side_under(const EditCamera& camera, vec2 pixel) {
    std::optional<vec3> side;
    for (const AxisEnd& end : axis_ends(camera)) {
        if (glm::distance(end.pixel, pixel) <= (axis_end_radius + 2) * camera.ui_scale) {
            const bool faces_viewer = glm::dot(end.side, camera.camera().forward()) < -0.9999F;
            side = faces_viewer ? -end.side : end.side;
        }
    }
    return side;
}

void sketch_axis_widget(const EditCamera& camera, std::optional<vec3> lit, Sketch& sketch) {
    constexpr std::array<const char*, 3> letters{"X", "Y", "Z"};
    for (const AxisEnd& end : axis_ends(camera)) {
        const Color own = colors::axes[end.axis];
        const bool positive = end.side[end.axis] > 0;
        const Color color = lit == end.side ? colors::note : own.shaded(positive ? 1 : 0.7F);
        if (positive) {
            sketch.strokes.push_back({compass_centre(camera), end.pixel, {own}});
        }
        sketch.dots.push_back({.at = end.pixel,
                               .radius = positive ? axis_end_radius : axis_end_radius - 3,
                               .color = color,
                               .letter = positive ? letters[end.axis] : ""});
    }
}

}  // namespace fulcrum::editor
