#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

namespace fulcrum {
namespace {

/// A small cross, to take it by in the editor.
Figure group_figure(const Fields& /*fields*/) {
    constexpr float span = 0.4F;
    constexpr float thickness = 0.06F;
    Figure made;
    for (const vec3 axis : {x_axis, y_axis, z_axis}) {
        sketch::box(made.guides, vec3{0}, axis * span + thickness, {palette::guide, Pattern::glow});
    }
    return made;
}

}  // namespace

Kind kinds::group() {
    return {{.name = "group",
             .category = "Rules",
             .help =
                 "Has no body. What has it as a parent is moved, hidden and locked with it in the editor, "
                 "and plays as it would without it."},
            group_figure};
}

}  // namespace fulcrum
