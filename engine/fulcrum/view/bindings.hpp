#pragma once

#include <fulcrum/view/window_event.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

enum class Action : std::uint8_t {
    left,
    right,
    up,
    down,
    jump,
    crouch,
    dash,
    grab,
    carry,
    throw_held,
    fix,
    turn_held,       ///< While it is down, motion turns what is held.
    switch_working,  ///< Between the two ways of working a mechanism.
    orbit,           ///< In third person, with nothing grabbed. Otherwise it throws.
    turn_left,
    turn_right,
    switch_view,
    skip,
    restart,
    pause,
    first_of_game,  ///< A game's own follow, in the order of their bits.
};

constexpr Action game_action(std::size_t bit) {
    return static_cast<Action>(static_cast<std::size_t>(Action::first_of_game) + bit);
}

/// Anything that is up or down. An axis is down past half way.
using Control = std::variant<Key, MouseButton, PadButton, PadAxis>;

enum class InputDevice : std::uint8_t { keyboard_and_mouse, pad };

InputDevice device_of(Control control);

struct ActionBinding {
    Control control;
    Action action = Action::jump;

    friend bool operator==(const ActionBinding&, const ActionBinding&) = default;
};

/// An action's first binding on each device is its main one, which hints show and `rebind` changes.
using Bindings = std::vector<ActionBinding>;

/// What a player chooses from, for both spaces.
Bindings default_bindings();

/// What those choices come to in one space. In 2D, down crouches too and there is no view to switch.
Bindings bindings_in(Space space, const Bindings& chosen);

std::optional<Control> main_control(const Bindings& bindings, Action action, InputDevice device);

/// False for what pauses, and for the sticks and the D-pad, which always move and aim.
bool can_bind(Control control);

/// Whatever either control did, the other does now. So no action is left with none, and no clash can arise.
void swap_controls(Bindings& bindings, Control one, Control other);

/// Makes `control` the action's main one on its device, by a swap. Returns the action that had it, if that
/// is another. The action must have a control on that device.
std::optional<Action> rebind(Bindings& bindings, Action action, Control control);

/// As on a key cap: "Space", "Left click", "RB".
std::string control_name(Control control);
std::optional<Control> control_named(std::string_view name, InputDevice device);

}  // namespace fulcrum
