#pragma once

#include <fulcrum/view/window_event.hpp>

#include <optional>

namespace sf {
class Event;
}

namespace fulcrum {

/// Nothing for an event that we have no use for. It leaves out what takes a memory of earlier events: whether
/// a key is repeating, and the mouse's motion.
std::optional<WindowEvent> translate(const sf::Event& event);

}  // namespace fulcrum
