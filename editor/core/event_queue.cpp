#include <editor/core/event_queue.hpp>

namespace fulcrum::editor {
namespace {

bool needs_own_frame(const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        // What a plain letter does arrives as text, so fast typing need not wait for slow frames.
        const bool types = key->key <= Key::num9 || key->key == Key::space || key->key >= Key::minus;
        return !key->repeat && (!types || key->modifiers.control);
    }
    return std::holds_alternative<MouseButtonEvent>(event) || std::holds_alternative<FocusEvent>(event) ||
           std::holds_alternative<CloseEvent>(event);
}

}  // namespace

std::vector<WindowEvent> EventQueue::take_frame() {
    std::vector<WindowEvent> taken;
    while (!events_.empty()) {
        const bool alone = needs_own_frame(events_.front());
        if (alone && !taken.empty()) {
            break;
        }
        taken.push_back(events_.front());
        events_.pop_front();
        if (alone) {
            break;
        }
    }
    return taken;
}

}  // namespace fulcrum::editor
