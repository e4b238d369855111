#pragma once

#include <editor/core/event_queue.hpp>
#include <editor/ui/dialogs.hpp>
#include <editor/ui/dock.hpp>
#include <editor/ui/housekeeping.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/inspector.hpp>
#include <editor/ui/level_glyphs.hpp>
#include <editor/ui/outliner.hpp>
#include <editor/ui/palette.hpp>
#include <editor/ui/start_screen.hpp>
#include <editor/ui/tile_palette.hpp>
#include <editor/ui/viewport_panel.hpp>

namespace fulcrum::editor {

/// The window, its panels, and the way that input reaches them.
class EditorWindow {
public:
    /// Throws ViewError. The app must outlive it.
    EditorWindow(App& app, ivec2 size);

    /// Until the user quits, or a signal says to stop.
    void run(Housekeeping& housekeeping);

    /// One frame of `run`, which is not yet shown.
    void draw_frame(double elapsed);

    /// Draws the editor as it opens, into a PNG. Throws FileError.
    void save_screenshot(const std::filesystem::path& file);

private:
    void poll_events();
    void draw_start_screen();
    void draw_panels();
    void handle(const WindowEvent& event);
    void handle_key(const KeyEvent& key);
    void handle_escape();
    void run_commands();
    void update_title();

    App& app_;
    Window window_;
    Renderer renderer_;
    ImGuiHost imgui_;
    EventQueue events_;

    LevelGlyphs glyphs_;
    StartScreen start_screen_;
    Dock dock_;
    Palette palette_;
    TilePalette tile_palette_;
    Outliner outliner_;
    ViewportPanel viewport_;
    Inspector inspector_;
    Dialogs dialogs_;

    int frames_to_settle_ = 0;
    bool entered_ = false;  ///< Enter was pressed in this frame.
    std::string title_;
};

}  // namespace fulcrum::editor
