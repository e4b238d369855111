#include <editor/core/play_overlays.hpp>
#include <editor/core/play_picking.hpp>
#include <editor/core/trail_sketch.hpp>
#include <editor/core/wire_sketch.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/play_view.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/view/hud.hpp>

namespace fulcrum::editor {
namespace {

void report_play(const App& app, const Sketch& sketch, Report& report) {
    const PlaySession& play = *app.play();
    const Simulation& simulation = play.simulation();
    report.add_camera(sketch.camera(), sketch.area());
    report.add("time", {static_cast<float>(simulation.time())});
    report.add("tick", std::to_string(simulation.tick()));
    report.add("paused", play.paused() ? "true" : "false");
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
    for (const std::string& name : app.document().selection()) {
        report.add("selected/" + name, "true");
    }
}

void select_in_play(App& app) {
    const ImGuiIO& io = ImGui::GetIO();
    const Ray ray = app.workspace.camera.ray_through(from_imgui(io.MousePos));
    Selection selection = io.KeyCtrl || io.KeyShift ? app.document().selection() : Selection{};
    if (const auto name = pick_in_play(app.play()->simulation(), app.workspace.stage(), ray)) {
        toggle(selection, *name);
    }
    app.document().select(std::move(selection));
}

void sketch_overlays(const App& app, Sketch& sketch) {
    const Simulation& sim = app.play()->simulation();
    // They are kept while paused too, so that a step has them to show.
    watch_sweeps(sim, overlays::sweeps.is_on(app) || app.play()->paused());
    if (app.trying.is_looking_round()) {
        sketch_selection_in_play(sim, app.workspace, sketch);
    }
    if (overlays::wires.is_on(app)) {
        sketch_live_wires(app.workspace.stage(), sim, sketch);
    }
    if (overlays::joints.is_on(app)) {
        sketch_joints(sim, sketch);
    }
    if (overlays::contacts.is_on(app)) {
        sketch_contacts(sim, sketch, ui_scale());
    }
    if (overlays::sweeps.is_on(app)) {
        sketch_sweeps(sim, sketch);
    }
}

/// The film has the dust and the sparkles, which a simulation that has caught up lacks.
bool shows_film(const Trying& trying) {
    const Timeline& timeline = trying.timeline();
    if (!trying.is_rewound() || timeline.film().empty()) {
        return false;
    }
    return !trying.has_caught_up() ||
           timeline.film().frame_at(timeline.playhead()).tick == timeline.playhead();
}

void draw_film(const App& app, float focus, Renderer& renderer, const Viewport& viewport, Sketch& sketch) {
    constexpr float inside_the_head = 0.6F;
    const Timeline& timeline = app.trying.timeline();
    const Film::Frame& frame = timeline.film().frame_at(timeline.playhead());
    const bool is_own_view = glm::distance(sketch.camera().pose.position, frame.eye) < inside_the_head;
    timeline.film().draw(sketch.world, frame.tick, is_own_view ? frame.player : EntityId{});
    name_controls(sketch.world.labels, {.mode = frame.rig.mode()});
    renderer.draw(sketch.world,
                  {.space = app.workspace.space(),
                   .camera = sketch.camera(),
                   .time = timeline.trail().time_at(frame.tick),
                   .focus = focus},
                  viewport);
}

}  // namespace

const Trail& shown_trail(const App& app) {
    const Trail* redrawn = app.play() == nullptr ? app.trying.preview().trail() : nullptr;
    return redrawn != nullptr ? *redrawn : app.trying.timeline().trail();
}

void sketch_path(App& app, std::optional<std::int64_t> pointed, Sketch& sketch) {
    if (!overlays::path.is_on(app) || !app.trying.has_last_play()) {
        return;
    }
    const Timeline& timeline = app.trying.timeline();
    const PathPreview& preview = app.trying.preview();
    if (preview.trail() != nullptr || !preview.problem().empty()) {
        sketch_former_trail(timeline.trail(), sketch);
    }
    if (!preview.problem().empty()) {
        const std::string words = "No path: " + preview.problem();
        sketch.cursor_note(words, vec2{sketch.area().corner}, colors::refusal);
        app.report.add("path", words);
        return;
    }
    const Trail& trail = preview.trail() != nullptr ? *preview.trail() : timeline.trail();
    sketch_trail(trail, app.play() != nullptr ? timeline.playhead() : trail.last_tick(), sketch);
    if (pointed && trail.has_player) {
        sketch.dot(trail.feet.at(std::min(*pointed, trail.last_tick())), 6, colors::selected);
    }
    app.report.add("path", trail.outcome());
}

void draw_play_view(App& app, Renderer& renderer, const Viewport& viewport, bool selects, Sketch& sketch) {
    PlaySession& play = *app.play();
    play.set_area(viewport.rect);
    if (app.trying.is_looking_round()) {
        if (selects && app.trying.has_caught_up() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            select_in_play(app);
        }
        const Camera camera = app.workspace.camera.camera();
        const float focus = glm::distance(camera.pose.position, app.workspace.camera.focus());
        sketch.begin(camera, viewport.rect);
        if (shows_film(app.trying)) {
            draw_film(app, focus, renderer, viewport, sketch);
        } else {
            play.draw_from(camera, focus, renderer, viewport);
        }
    } else {
        play.draw(renderer, viewport);
        sketch.begin(play.camera(), viewport.rect);
    }
    if (app.trying.has_caught_up()) {
        sketch_overlays(app, sketch);
    }
    if (app.report.wanted()) {
        report_play(app, sketch, app.report);
    }
}

void follow_cursor(App& app, bool hovered, JumpPreview& preview, Sketch& sketch) {
    app.trying.cursor.reset();
    if (!hovered) {
        return;
    }
    app.trying.cursor = app.workspace.camera.ray_through(from_imgui(ImGui::GetIO().MousePos));
    if (overlays::jump_arcs.is_on(app) && !app.tool().is_busy()) {
        preview.update(app.workspace, *app.trying.cursor);
        preview.sketch(sketch, ui_scale());
        app.report.add("jump arcs", std::to_string(preview.paths().size()));
    }
}

bool is_mouse_event(const WindowEvent& event) {
    const auto* button = std::get_if<MouseButtonEvent>(&event);
    return (button != nullptr && button->down) || std::holds_alternative<MouseMoveEvent>(event) ||
           std::holds_alternative<WheelEvent>(event);
}

bool is_for_game(const WindowEvent& event, const App& app) {
    // A release always is, or the game would think the button still down.
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        const bool cancels_drag = key->key == Key::escape && app.document().in_gesture();
        return !key->down || !(ImGui::GetIO().WantTextInput || any_popup_open() || cancels_drag);
    }
    return !is_mouse_event(event) || !(app.play()->paused() || any_popup_open());
}

}  // namespace fulcrum::editor
