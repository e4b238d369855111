#pragma once

#include <fulcrum/view/view_error.hpp>
#include <fulcrum/view/window_event.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace fulcrum {

struct WindowDef {
    std::string title = "Fulcrum";
    ivec2 size{1280, 720};
    bool full_screen = false;  ///< At the size that the desktop has, whatever `size` is.
};

/// A window whose OpenGL 3.3 core context is current for as long as it lives. All text is UTF-8.
class Window {
public:
    /// Throws ViewError if there is no display, or no OpenGL 3.3.
    explicit Window(const WindowDef& def);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// The next event, if one is waiting.
    std::optional<WindowEvent> poll();

    /// Shows what was drawn, and waits for the display's next frame.
    void present();

    ivec2 size() const;
    Viewport viewport() const { return viewport({.size = size()}); }
    Viewport viewport(const PixelRect& rect) const { return {0, size().y, rect}; }

    void set_title(const std::string& title);

    std::string clipboard() const;
    void set_clipboard(const std::string& text);

    /// Hides the cursor and keeps it in the window, so that the mouse can move without end. It costs nothing
    /// to repeat, and losing focus undoes it.
    void capture_mouse(bool captured);

    /// Writes what has been drawn since the last `present` as a PNG. Throws FileError.
    void save_screenshot(const std::filesystem::path& file) const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum
