#pragma once

#include <fulcrum/view/window.hpp>

#include <set>
#include <span>
#include <string_view>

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

    /// The events are one frame's, from an EventQueue. A new scale draws the fonts afresh.
    void begin_frame(std::span<const WindowEvent> events, double elapsed, float scale);
    /// Draws the UI over what the window holds.
    void end_frame();

private:
    friend void want_glyphs(std::string_view text);
    friend float ui_scale();

    void build_fonts();

    Window& window_;
    std::string clipboard_;
    std::filesystem::path regular_font_;
    std::filesystem::path bold_font_;
    std::filesystem::path icon_font_;
    float scale_ = 1;
    std::set<char32_t> rare_glyphs_;  ///< Those wanted from the fallback font.
    bool fonts_are_stale_ = true;
};

/// From the next frame the fonts have these characters too, if the system has a font for them.
void want_glyphs(std::string_view text);

void push_bold_font();
/// These two have only Latin letters.
void push_title_font();
void push_mono_font();

bool is_key_held(Key key);
/// In this frame, or by repeating.
bool is_key_pressed(Key key);

/// A child window with no border that has the style's padding all the same. End it with ImGui::EndChild.
void begin_padded_child(const char* name, vec2 size, int window_flags = 0);

/// A widget that is drawn over the last one may take the mouse from it.
void let_widgets_cover_last();

/// The widget that is being dragged or typed in, or 0.
unsigned active_widget();
void deactivate_widget();

/// Whether a menu, a list or a dialog is open.
bool any_popup_open();
void close_popups();

/// Whether the mouse has rested on the last widget for long enough to want a tooltip.
bool wants_tooltip();

}  // namespace fulcrum::editor
