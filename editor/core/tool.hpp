#pragma once

#include <editor/core/sketch.hpp>
#include <editor/core/workspace.hpp>
#include <fulcrum/view/window_event.hpp>

namespace fulcrum::editor {

/// The mouse, over the viewport.
struct Pointer {
    vec2 pixel{0};
    Ray ray;
    Modifiers keys;
    bool double_click = false;  ///< This press is the second of a pair.

    bool adding() const { return keys.control || keys.shift; }
};

/// What the left button does in the viewport: a state machine with no UI in it.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual void press(Workspace& workspace, const Pointer& pointer) = 0;
    /// With the button down or up.
    virtual void move(Workspace& workspace, const Pointer& pointer) = 0;
    /// The button came up, where the last `move` or `press` left it.
    virtual void release(Workspace& workspace) = 0;
    /// Abandons the gesture, and forgets where the pointer was.
    virtual void cancel(Workspace& workspace) = 0;
    /// Offered each key that goes down, Esc too, before the commands are. True if the tool took it.
    virtual bool key(Workspace& /*workspace*/, const KeyEvent& /*key*/) { return false; }

    /// Whether a gesture is under way. It may last for several clicks, and no shortcut works meanwhile.
    virtual bool is_busy() const = 0;
    virtual void sketch(const Workspace& workspace, Sketch& sketch) const = 0;
    /// For the status line.
    virtual std::string hint() const = 0;
};

/// A press becomes a drag once the pointer has gone this far, so that a shaky click moves nothing.
inline bool is_drag(vec2 pressed_at, vec2 pixel) {
    constexpr float least_pixels = 4;
    return glm::distance(pressed_at, pixel) >= least_pixels;
}

/// "1.5, 0" in 2D, with this between the numbers.
std::string describe(vec3 vector, Space space, std::string_view separator);

}  // namespace fulcrum::editor
