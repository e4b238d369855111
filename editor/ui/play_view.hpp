#pragma once

#include <editor/core/jump_preview.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/commands.hpp>
#include <fulcrum/view/renderer.hpp>

namespace fulcrum::editor {

/// What can be shown over the level, each by a flag in the settings.
struct OverlaySwitch {
    const char* key;
    bool at_first;

    bool is_on(const App& app) const { return app.settings.flag(key, at_first); }
    void flip(App& app) const { app.settings.set_flag(key, !is_on(app)); }
};

namespace overlays {
inline constexpr OverlaySwitch jump_arcs{"play.arcs", false};
inline constexpr OverlaySwitch wires{"play.wires", true};
inline constexpr OverlaySwitch sweeps{"play.sweeps", false};
inline constexpr OverlaySwitch contacts{"play.contacts", false};
inline constexpr OverlaySwitch joints{"play.joints", false};
inline constexpr OverlaySwitch path{"play.path", true};
inline constexpr OverlaySwitch play_camera{"play.camera", true};
}  // namespace overlays

template <const OverlaySwitch& overlay>
Command overlay_command(Command command) {
    command.run = [](App& app) { overlay.flip(app); };
    command.checked = [](const App& app) { return overlay.is_on(app); };
    return command;
}

/// The trail whose marks the timeline shows: after Stop, that of the level as it has been edited.
const Trail& shown_trail(const App& app);

/// The last play's path, if it is switched on, with a dot at the tick that is `pointed` at on the timeline.
void sketch_path(App& app, std::optional<std::int64_t> pointed, Sketch& sketch);

/// Draws the level in play and sketches its overlays. While it is paused, a click selects if `selects` says
/// that the mouse is free for that.
void draw_play_view(App& app, Renderer& renderer, const Viewport& viewport, bool selects, Sketch& sketch);

/// While editing: notes where the mouse points, and adds the jump arcs from there if they are on.
void follow_cursor(App& app, bool hovered, JumpPreview& preview, Sketch& sketch);

/// A press, a move or the wheel, but not a release.
bool is_mouse_event(const WindowEvent& event);

/// Whether the game should have an event, or it is meant for a widget or for looking round.
bool is_for_game(const WindowEvent& event, const App& app);

}  // namespace fulcrum::editor
