#pragma once

#include <fulcrum/view/window_event.hpp>

#include <deque>
#include <vector>

namespace fulcrum::editor {

/// Spreads input over frames for a UI that samples it once a frame, and so would lose a click whose press and
/// release came together, or put it where the mouse went next.
class EventQueue {
public:
    void push(const WindowEvent& event) { events_.push_back(event); }
    bool empty() const { return events_.empty(); }

    /// One change of a button or an editing key, alone; or else all the motion and typing before the next.
    std::vector<WindowEvent> take_frame();

private:
    std::deque<WindowEvent> events_;
};

}  // namespace fulcrum::editor
