#include <editor/ui/app.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>

namespace fulcrum::editor {
namespace {

bool is_in_3d(const App& app) {
    return app.workspace.space() == Space::three_d;
}

/// Asked for again, it is from the opposite side.
void view_from(App& app, vec3 side) {
    EditCamera& camera = app.workspace.camera;
    const bool again = camera.is_axis_view() && glm::dot(camera.camera().forward(), side) < -0.5F;
    camera.look_from(again ? -side : side);
}

}  // namespace

// clang-format off
std::vector<Command> view_commands() {
    return {
        {.name = "Frame", .icon = icons::frame, .help = "Fits the selection, or the whole level, into view.",
         .shortcuts = {{Key::f}}, .run = [](App& app) { app.workspace.frame_selection(); }, .on_toolbar = true},
        {.name = "Front view", .help = "Looks along z with no perspective; again, from the back.",
         .shortcuts = {{Key::num1}}, .run = [](App& app) { view_from(app, z_axis); }, .enabled = is_in_3d,
         .starts_section = true},
        {.name = "Side view", .help = "Looks along x with no perspective; again, from the left.",
         .shortcuts = {{Key::num3}}, .run = [](App& app) { view_from(app, x_axis); }, .enabled = is_in_3d},
        {.name = "Top view", .help = "Looks down with no perspective; again, from below.",
         .shortcuts = {{Key::num7}}, .run = [](App& app) { view_from(app, y_axis); }, .enabled = is_in_3d},
        {.name = "Perspective view", .icon = icons::camera, .help = "Goes back to the view that an axis view replaced.",
         .shortcuts = {{Key::num5}}, .run = [](App& app) { app.workspace.camera.look_from(std::nullopt); },
         .enabled = is_in_3d},
    };
}
// clang-format on

}  // namespace fulcrum::editor
