#include <editor/core/level_sketch.hpp>
#include <editor/ui/sketch_painter.hpp>
#include <editor/ui/viewport_panel.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum::editor {
namespace {

void steer_camera(Workspace& workspace, bool hovered, bool held) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool right = held && ImGui::IsMouseDown(ImGuiMouseButton_Right);
    const bool middle = held && ImGui::IsMouseDown(ImGuiMouseButton_Middle);
    if (right && workspace.space() == Space::three_d && !io.KeyShift) {
        workspace.camera.orbit(from_imgui(io.MouseDelta));
    } else if (right || middle) {
        workspace.camera.pan(from_imgui(io.MouseDelta));
    }
    if (hovered && io.MouseWheel != 0) {
        workspace.camera.zoom(io.MouseWheel, from_imgui(io.MousePos));
    }
}

void report_play(const PlaySession& play, const PixelRect& area, Report& report) {
    const Simulation& simulation = play.simulation();
    report.add_camera(play.camera(), area);
    report.add("time", {static_cast<float>(simulation.time())});
    for (const EntityId entity : simulation.entities()) {
        const std::string& name = simulation.name(entity);
        const vec3 at = simulation.pose(entity).position;
        report.add("entity/" + name, {at.x, at.y, at.z});
        for (const OutputSpec& output : simulation.kind(entity).outputs) {
            if (output.is_signal()) {
                const std::string signal = name + "." + output.name;
                report.add("signal/" + signal,
                           {static_cast<float>(simulation.value(simulation.signal(signal)))});
            }
        }
    }
    for (const EntityId player : simulation.players()) {
        if (const auto hand = simulation.view_of(player, 1).hand) {
            report.add("hand/" + simulation.name(player), {hand->x, hand->y, hand->z});
        }
    }
}

void report_edit(const Workspace& workspace, Report& report) {
    report.add_camera(workspace.camera.camera(), workspace.camera.area());
    for (const StageItem& item : workspace.stage().items()) {
        const vec3 at = item.pose.position;
        report.add("entity/" + item.name(), {at.x, at.y, at.z});
    }
    for (const std::string& name : workspace.document.selection()) {
        report.add("selected/" + name, "true");
    }
}

}  // namespace

void ViewportPanel::feed_tool(App& app, bool hovered) {
    Tool& tool = app.tool();
    const ImGuiIO& io = ImGui::GetIO();
    app.workspace.snap.inverted = io.KeyCtrl && (hovered || tool.is_busy());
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
}

void ViewportPanel::draw(App& app, Renderer& renderer, const Viewport& viewport) {
    const PixelRect& area = viewport.rect;
    app.workspace.camera.set_area(area);
    ImGui::SetCursorScreenPos(to_imgui(vec2{area.corner}));
    ImGui::InvisibleButton("viewport", to_imgui(vec2{area.size}),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);

    if (PlaySession* play = app.play()) {
        play->set_area(area);
        play->draw(renderer, viewport);
        if (app.report.wanted()) {
            report_play(*play, area, app.report);
        }
        return;
    }

    const bool hovered = ImGui::IsItemHovered();
    steer_camera(app.workspace, hovered, ImGui::IsItemActive());
    feed_tool(app, hovered);

    sketch_level(app.workspace, sketch_);
    app.tool().sketch(app.workspace, sketch_);
    const Camera camera = app.workspace.camera.camera();
    const float focus = glm::distance(camera.pose.position, app.workspace.camera.focus());
    renderer.draw(sketch_.world, {.space = app.workspace.space(), .camera = camera, .focus = focus},
                  viewport);
    paint_flat_parts(sketch_);
    if (app.report.wanted()) {
        report_edit(app.workspace, app.report);
    }
}

}  // namespace fulcrum::editor
