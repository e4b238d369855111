#include <editor/core/level_sketch.hpp>
#include <editor/ui/viewport_panel.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum::editor {
namespace {

/// Drawn a little wider under each stroke, which then shows against a bright sky too.
constexpr Color stroke_shadow = Color::hex(0x10141c, 0.45F);
constexpr float shadow_width = 1.5F;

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

void feed_tool(App& app, bool hovered) {
    Tool& tool = app.tool();
    if (!hovered && !tool.is_busy()) {
        tool.cancel(app.workspace);
        return;
    }
    const ImGuiIO& io = ImGui::GetIO();
    const vec2 pixel = from_imgui(io.MousePos);
    const Pointer pointer{pixel, app.workspace.camera.ray_through(pixel), io.KeyCtrl || io.KeyShift};
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        tool.press(app.workspace, pointer);
    } else {
        tool.move(app.workspace, pointer);
    }
    if (tool.is_busy() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        tool.release(app.workspace);
    }
}

void paint_stroke(ImDrawList& list, const Stroke& stroke, ImU32 color, float spread) {
    constexpr float head_half_width = 0.42F;
    const vec2 along{direction_or(vec3{stroke.to - stroke.from, 0}, x_axis)};
    const vec2 neck = stroke.to - along * stroke.pen.head;
    const bool all_head = glm::distance(stroke.from, stroke.to) <= stroke.pen.head;
    if (!all_head) {
        list.AddLine(to_imgui(stroke.from), to_imgui(neck), color, stroke.pen.width + spread);
    }
    if (stroke.pen.head > 0) {
        const vec2 side = vec2{-along.y, along.x} * (stroke.pen.head * head_half_width + spread);
        list.AddTriangleFilled(to_imgui(stroke.to + along * spread), to_imgui(neck + side),
                               to_imgui(neck - side), color);
    }
}

void paint_flat_parts(const Sketch& sketch, const PixelRect& area) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(to_imgui(vec2{area.corner}), to_imgui(vec2{area.corner + area.size}));
    for (const Stroke& stroke : sketch.strokes) {
        paint_stroke(list, stroke, packed(stroke_shadow), shadow_width);
    }
    for (const Stroke& stroke : sketch.strokes) {
        paint_stroke(list, stroke, packed(stroke.pen.color), 0);
    }
    for (const Note& note : sketch.notes) {
        const float width = text_width(note.text);
        const vec2 half =
            vec2{width, ImGui::GetFontSize()} / 2.0F + from_imgui(ImGui::GetStyle().FramePadding);
        const vec2 centre = note.at - vec2{0, 2 * half.y};
        list.AddRectFilled(to_imgui(centre - half), to_imgui(centre + half),
                           packed(theme::backdrop.faded(0.85F)), ImGui::GetStyle().FrameRounding);
        paint_text(note.text, centre - vec2{width / 2, 0}, width, theme::text);
    }
    list.PopClipRect();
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
    paint_flat_parts(sketch_, area);
    if (app.report.wanted()) {
        report_edit(app.workspace, app.report);
    }
}

}  // namespace fulcrum::editor
