#include <fulcrum/view/sfml_events.hpp>

#include <SFML/Window/Event.hpp>

#include <array>

namespace fulcrum {

namespace {

using Code = sf::Keyboard;

/// SFML's keys from `first` to `last` are ours from `key` on.
struct KeyRange {
    Key key;
    Code::Key first;
    Code::Key last = first;
};

constexpr auto key_ranges = std::to_array<KeyRange>({
    {Key::a, Code::A, Code::Z},
    {Key::num0, Code::Num0, Code::Num9},
    {Key::num0, Code::Numpad0, Code::Numpad9},
    {Key::f1, Code::F1, Code::F12},
    {Key::left, Code::Left, Code::Down},
    {Key::home, Code::Home},
    {Key::end, Code::End},
    {Key::page_up, Code::PageUp, Code::PageDown},
    {Key::escape, Code::Escape},
    {Key::enter, Code::Enter},
    {Key::space, Code::Space},
    {Key::tab, Code::Tab},
    {Key::backspace, Code::Backspace},
    {Key::insert, Code::Insert, Code::Delete},
    {Key::shift, Code::LShift},
    {Key::shift, Code::RShift},
    {Key::control, Code::LControl},
    {Key::control, Code::RControl},
    {Key::alt, Code::LAlt},
    {Key::alt, Code::RAlt},
    {Key::super, Code::LSystem},
    {Key::super, Code::RSystem},
    {Key::minus, Code::Hyphen},
    {Key::minus, Code::Subtract},
    {Key::equal, Code::Equal},
    {Key::comma, Code::Comma, Code::Period},
    {Key::slash, Code::Slash},
    {Key::left_bracket, Code::LBracket, Code::RBracket},
});

std::optional<WindowEvent> key_event(const sf::Event::KeyEvent& event, bool down) {
    for (const KeyRange& range : key_ranges) {
        if (event.code < range.first || event.code > range.last) {
            continue;
        }
        const auto key = static_cast<Key>(static_cast<int>(range.key) + event.code - range.first);
        // X reports the modifiers as they were before the event.
        return KeyEvent{key,
                        down,
                        {.shift = key == Key::shift ? down : event.shift,
                         .control = key == Key::control ? down : event.control,
                         .alt = key == Key::alt ? down : event.alt,
                         .super = key == Key::super ? down : event.system}};
    }
    return std::nullopt;
}

std::optional<WindowEvent> text_event(char32_t character) {
    constexpr char32_t erase = 0x7f;
    if (character < U' ' || character == erase) {
        return std::nullopt;
    }
    return TextEvent{character};
}

std::optional<WindowEvent> button_event(const sf::Event::MouseButtonEvent& event, bool down) {
    if (event.button > sf::Mouse::Middle) {
        return std::nullopt;
    }
    return MouseButtonEvent{static_cast<MouseButton>(event.button), down, vec2{event.x, event.y}};
}

WheelEvent wheel_event(const sf::Event::MouseWheelScrollEvent& event) {
    const vec2 axis = event.wheel == sf::Mouse::VerticalWheel ? vec2{0, 1} : vec2{1, 0};
    return {axis * event.delta, vec2{event.x, event.y}};
}

/// Pads are taken to be laid out as Linux lays out an Xbox pad, whose buttons come in our order.
std::optional<WindowEvent> pad_button_event(const sf::Event::JoystickButtonEvent& event, bool down) {
    constexpr unsigned guide = 8;  // Between Start and the sticks, and the desktop's to use.
    const unsigned place = event.button > guide ? event.button - 1 : event.button;
    if (event.button == guide || place > static_cast<unsigned>(PadButton::right_stick)) {
        return std::nullopt;
    }
    return PadButtonEvent{static_cast<int>(event.joystickId), static_cast<PadButton>(place), down};
}

PadAxisEvent pad_axis_event(const sf::Event::JoystickMoveEvent& event) {
    struct Axis {
        PadAxis axis;
        float scale;
        float offset = 0;
    };
    // In SFML's order: X, Y, Z, R, U, V, PovX, PovY.
    constexpr std::array<Axis, sf::Joystick::AxisCount> axes{{{PadAxis::left_x, 1},
                                                              {PadAxis::left_y, -1},
                                                              {PadAxis::left_trigger, 0.5F, 0.5F},
                                                              {PadAxis::right_trigger, 0.5F, 0.5F},
                                                              {PadAxis::right_x, 1},
                                                              {PadAxis::right_y, -1},
                                                              {PadAxis::hat_x, 1},
                                                              {PadAxis::hat_y, -1}}};
    const Axis& axis = axes.at(event.axis);
    return {static_cast<int>(event.joystickId), axis.axis, event.position / 100 * axis.scale + axis.offset};
}

}  // namespace

std::optional<WindowEvent> translate(const sf::Event& event) {
    using Type = sf::Event;
    switch (event.type) {
    case Type::KeyPressed:
    case Type::KeyReleased:
        return key_event(event.key, event.type == Type::KeyPressed);
    case Type::TextEntered:
        return text_event(event.text.unicode);
    case Type::MouseButtonPressed:
    case Type::MouseButtonReleased:
        return button_event(event.mouseButton, event.type == Type::MouseButtonPressed);
    case Type::MouseMoved:
        return MouseMoveEvent{vec2{event.mouseMove.x, event.mouseMove.y}};
    case Type::MouseWheelScrolled:
        return wheel_event(event.mouseWheelScroll);
    case Type::JoystickButtonPressed:
    case Type::JoystickButtonReleased:
        return pad_button_event(event.joystickButton, event.type == Type::JoystickButtonPressed);
    case Type::JoystickMoved:
        return pad_axis_event(event.joystickMove);
    case Type::JoystickDisconnected:
        return PadUnpluggedEvent{static_cast<int>(event.joystickConnect.joystickId)};
    case Type::Resized:
        return ResizeEvent{ivec2{event.size.width, event.size.height}};
    case Type::GainedFocus:
    case Type::LostFocus:
        return FocusEvent{event.type == Type::GainedFocus};
    case Type::Closed:
        return CloseEvent{};
    default:
        return std::nullopt;
    }
}

}  // namespace fulcrum
