#pragma once

#include <fulcrum/view/window.hpp>

#include <span>

// All that depends on the version of Dear ImGui is here: input, fonts, the OpenGL back end, and its
// internals.

namespace fulcrum::editor {

/// Owns the ImGui context. The window must outlive it.
class ImGuiHost {
public:
    /// Throws ViewError if a font is missing.
    explicit ImGuiHost(Window& window);
    ImGuiHost(const ImGuiHost&) = delete;
    ImGuiHost& operator=(const ImGuiHost&) = delete;
    ~ImGuiHost();

    /// The events are one frame's, from an EventQueue.
    void begin_frame(std::span<const WindowEvent> events, double elapsed);
    /// Draws the UI over what the window holds.
    void end_frame();

private:
    Window& window_;
    std::string clipboard_;
};

void push_bold_font();

/// The widget that is being dragged or typed in, or 0.
unsigned active_widget();
void deactivate_widget();

/// Whether a menu, a list or a dialog is open.
bool any_popup_open();
void close_popups();

/// Whether the mouse has rested on the last widget for long enough to want a tooltip.
bool wants_tooltip();

}  // namespace fulcrum::editor
