#include <editor/core/level_sketch.hpp>
#include <editor/ui/sketch_painter.hpp>
#include <editor/ui/viewport_panel.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum::editor {
namespace {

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

    input_.update(app);
    sketch_level(app.workspace, sketch_);
    input_.sketch(app, sketch_);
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
