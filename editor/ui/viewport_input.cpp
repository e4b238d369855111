#include <editor/core/axis_widget.hpp>
#include <editor/core/gizmo_tool.hpp>
#include <editor/core/wire_tool.hpp>
#include <editor/ui/theme.hpp>
#include <editor/ui/viewport_input.hpp>

namespace fulcrum::editor {
namespace {

void report_knobs(App& app) {
    const auto add = [&](const std::string& name, vec2 pixel) {
        app.report.add("widget/" + name, {pixel.x, pixel.y});
    };
    if (const auto* tool = app.tool_as<GizmoTool>()) {
        for (const Knob& knob : tool->knobs(app.workspace)) {
            if (const auto pixel = knob.take ? app.workspace.camera.pixel_of(knob.grip()) : std::nullopt) {
                add("knob/" + knob.name, *pixel);
            }
        }
    }
    if (const auto* tool = app.tool_as<WireTool>()) {
        for (const Port& port : tool->ports(app.workspace)) {
            add("port/" + port.name(), port.pixel);
        }
    }
    for (const AxisEnd& end : axis_ends(app.workspace.camera)) {
        add("axis/" + end.name, end.pixel);
    }
}

}  // namespace

void ViewportInput::update(App& app) {
    Workspace& workspace = app.workspace;
    workspace.camera.ui_scale = ui_scale();
    const bool hovered = ImGui::IsItemHovered();
    const bool panning = camera.steer(workspace, hovered, ImGui::IsItemActive());

    const bool on_widget = hovered && !pressed_ && workspace.space() == Space::three_d;
    hovered_side_ =
        on_widget ? side_under(workspace.camera, from_imgui(ImGui::GetIO().MousePos)) : std::nullopt;
    if (hovered_side_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        workspace.camera.look_from(*hovered_side_);
    }
    feed_tool(app, hovered && !panning && !hovered_side_);
}

void ViewportInput::feed_tool(App& app, bool hovered) {
    Tool& tool = app.tool();
    const ImGuiIO& io = ImGui::GetIO();
    if (!hovered && !tool.is_busy()) {
        tool.cancel(app.workspace);
        pressed_ = false;
        return;
    }
    const vec2 pixel = from_imgui(io.MousePos);
    const Pointer pointer{pixel,
                          app.workspace.camera.ray_through(pixel),
                          {.shift = io.KeyShift, .control = io.KeyCtrl, .alt = io.KeyAlt},
                          ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
    app.workspace.snap.inverted = io.KeyCtrl;
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        tool.press(app.workspace, pointer);
        pressed_ = true;
    } else {
        tool.move(app.workspace, pointer);
    }
    if (pressed_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        pressed_ = false;
        if (tool.is_busy()) {
            tool.release(app.workspace);
        }
    }
    // Ctrl is also how commands begin, and they use the snap as it is set.
    app.workspace.snap.inverted = false;
}

void ViewportInput::sketch(App& app, Sketch& sketch) const {
    app.tool().sketch(app.workspace, sketch);
    if (app.workspace.space() == Space::three_d) {
        sketch_axis_widget(app.workspace.camera, hovered_side_, sketch);
    }
    if (app.report.wanted()) {
        report_knobs(app);
    }
}

}  // namespace fulcrum::editor
