#include <editor/core/level_sketch.hpp>
#include <editor/ui/play_view.hpp>
#include <editor/ui/search_panel.hpp>
#include <editor/ui/sketch_painter.hpp>
#include <editor/ui/timeline_strip.hpp>
#include <editor/ui/viewport_panel.hpp>
#include <editor/ui/widgets.hpp>

namespace fulcrum::editor {
namespace {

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
    app.trying.follows_camera = overlays::play_camera.is_on(app);
    if (std::optional<std::string> remark = app.trying.update()) {
        app.message = std::move(*remark);
    }
    Viewport scene = viewport;
    std::optional<std::int64_t> pointed;
    if (const int strip = timeline_height(app); strip > 0 && strip < viewport.rect.size.y) {
        scene.rect.size.y -= strip;
        pointed =
            draw_timeline(app, {scene.rect.corner + ivec2{0, scene.rect.size.y}, {scene.rect.size.x, strip}});
    }
    draw_scene(app, renderer, scene);
    // The path goes under the handles and the overlays. It gives way to the search's route and labels.
    if (app.play() == nullptr ? !shows_search_result(app) : app.trying.is_looking_round()) {
        path_sketch_.begin(sketch_.camera(), sketch_.area());
        sketch_path(app, pointed, path_sketch_);
        paint_flat_parts(path_sketch_);
    }
    paint_flat_parts(sketch_);
    is_replaying_ = app.trying.is_busy();
}

void ViewportPanel::draw_scene(App& app, Renderer& renderer, const Viewport& viewport) {
    const PixelRect& area = viewport.rect;
    app.workspace.camera.set_area(area);
    ImGui::SetCursorScreenPos(to_imgui(vec2{area.corner}));
    ImGui::InvisibleButton("viewport", to_imgui(vec2{area.size}),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);

    const bool hovered = ImGui::IsItemHovered();
    if (app.play() != nullptr) {
        const bool steers = app.trying.is_looking_round() &&
                            input_.camera.steer(app.workspace, hovered, ImGui::IsItemActive());
        draw_play_view(app, renderer, viewport, hovered && !steers, sketch_);
        return;
    }

    input_.update(app);
    sketch_level(app.workspace, sketch_);
    sketch_search_result(app, sketch_);
    follow_cursor(app, hovered, jumps_, sketch_);
    input_.sketch(app, sketch_);
    const Camera camera = app.workspace.camera.camera();
    const float focus = glm::distance(camera.pose.position, app.workspace.camera.focus());
    renderer.draw(sketch_.world, {.space = app.workspace.space(), .camera = camera, .focus = focus},
                  viewport);
    if (app.report.wanted()) {
        report_edit(app.workspace, app.report);
    }
}

}  // namespace fulcrum::editor
