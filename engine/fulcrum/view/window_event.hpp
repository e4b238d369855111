#pragma once

#include <fulcrum/view/pixels.hpp>

#include <cstdint>
#include <variant>

namespace fulcrum {

// clang-format off
/// Letters, digits and function keys each run in order.
enum class Key : std::uint8_t {
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    num0, num1, num2, num3, num4, num5, num6, num7, num8, num9,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    left, right, up, down, home, end, page_up, page_down,
    escape, enter, space, tab, backspace, insert, del,
    shift, control, alt, super,
    minus, equal, comma, period, slash, left_bracket, right_bracket,
};
// clang-format on

inline constexpr std::size_t key_count = static_cast<std::size_t>(Key::right_bracket) + 1;

/// As they stand after the event.
struct Modifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;
    bool super = false;

    friend bool operator==(const Modifiers&, const Modifiers&) = default;
};

enum class MouseButton : std::uint8_t { left, right, middle };

/// The face buttons are named for their places.
enum class PadButton : std::uint8_t {
    south,
    east,
    west,
    north,
    left_bumper,
    right_bumper,
    back,
    start,
    left_stick,
    right_stick
};

/// Sticks go from -1 to 1, positive to the right and up. Triggers go from 0 to 1.
enum class PadAxis : std::uint8_t {
    left_x,
    left_y,
    right_x,
    right_y,
    left_trigger,
    right_trigger,
    hat_x,
    hat_y
};

struct KeyEvent {
    Key key = Key::a;
    bool down = true;
    Modifiers modifiers;
    bool repeat = false;  ///< The key was down already.
};

/// A printable character was typed.
struct TextEvent {
    char32_t character = 0;
};

struct MouseButtonEvent {
    MouseButton button = MouseButton::left;
    bool down = true;
    vec2 position{0};
};

/// While the mouse is captured only `motion` means anything.
struct MouseMoveEvent {
    vec2 position{0};
    vec2 motion{0};
};

struct WheelEvent {
    vec2 notches{0};  ///< y is positive away from the user.
    vec2 position{0};
};

struct PadButtonEvent {
    int pad = 0;
    PadButton button = PadButton::south;
    bool down = true;
};

struct PadAxisEvent {
    int pad = 0;
    PadAxis axis = PadAxis::left_x;
    float value = 0;
};

struct PadUnpluggedEvent {
    int pad = 0;
};

struct ResizeEvent {
    ivec2 size{1};
};

/// Either way, the releases of keys and buttons that were down may have gone to another window.
struct FocusEvent {
    bool focused = true;
};

/// The user asked to close the window. It stays open until it is destroyed.
struct CloseEvent {};

using WindowEvent =
    std::variant<KeyEvent, TextEvent, MouseButtonEvent, MouseMoveEvent, WheelEvent, PadButtonEvent,
                 PadAxisEvent, PadUnpluggedEvent, ResizeEvent, FocusEvent, CloseEvent>;

}  // namespace fulcrum
