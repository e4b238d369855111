#pragma once

#include <game/page.hpp>

namespace fulcrum::game {

/// What a person asked of a page.
struct Order {
    Command command = Command::back;
    int index = 0;
    int step = 0;                 ///< -1 or 1 for left or right, and 0 for a press.
    std::optional<float> amount;  ///< Where on a slider the mouse is.
};

/// Moves the focus round a page by keys, mouse or gamepad. Its controls are fixed, so that no rebinding can
/// lock a person out.
class Menu {
public:
    /// `fit` places the page in the window.
    std::optional<Order> handle(const Page& page, const WindowEvent& event, const PageFit& fit);

    /// A stick or a D-pad that is held over repeats.
    std::optional<Order> advance(const Page& page, double elapsed);

    std::size_t focus() const { return focus_; }
    /// It also ends a drag, and a repeat.
    void set_focus(std::size_t focus);

    bool prefers_pad() const { return prefers_pad_; }

private:
    std::optional<Order> press_key(const Page& page, const KeyEvent& key);
    std::optional<Order> press_button(const Page& page, PadButton button) const;
    std::optional<Order> lean(const Page& page, const PadAxisEvent& event);
    std::optional<Order> point(const Page& page, vec2 place);
    std::optional<Order> click(const Page& page, const MouseButtonEvent& button, vec2 place);
    /// `way` is along one axis, with y down the page.
    std::optional<Order> go(const Page& page, ivec2 way);
    Order press(const Page& page) const;

    std::size_t focus_ = 0;
    bool prefers_pad_ = false;
    bool dragging_ = false;
    std::optional<PadAxis> leaning_;  ///< The axis that is held over.
    ivec2 lean_way_{0};
    std::optional<double> until_repeat_;
};

}  // namespace fulcrum::game
