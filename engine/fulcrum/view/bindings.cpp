#include <fulcrum/view/bindings.hpp>

#include <algorithm>
#include <array>

namespace fulcrum {

namespace {

// In the order of their enumerations. Saved settings hold these names, so they must not change.
constexpr std::array named_keys{"Left",      "Right", "Up",    "Down",  "Home",  "End",       "Page Up",
                                "Page Down", "Esc",   "Enter", "Space", "Tab",   "Backspace", "Insert",
                                "Delete",    "Shift", "Ctrl",  "Alt",   "Super", "-",         "=",
                                ",",         ".",     "/",     "[",     "]"};
constexpr std::array mouse_button_names{"Left click", "Right click", "Middle click"};
constexpr std::array pad_button_names{"A", "B", "X", "Y", "LB", "RB", "Back", "Start", "L3", "R3"};
static_assert(static_cast<std::size_t>(Key::left) + named_keys.size() == key_count);

std::string key_name(Key key) {
    const auto past = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key <= Key::z) {
        return {static_cast<char>('A' + past(Key::a))};
    }
    if (key <= Key::num9) {
        return std::to_string(past(Key::num0));
    }
    return key <= Key::f12 ? 'F' + std::to_string(past(Key::f1) + 1) : named_keys.at(past(Key::left));
}

template <typename Sort>
void add_controls(std::vector<Control>& controls, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        controls.emplace_back(static_cast<Sort>(index));
    }
}

}  // namespace

InputDevice device_of(Control control) {
    const bool on_pad =
        std::holds_alternative<PadButton>(control) || std::holds_alternative<PadAxis>(control);
    return on_pad ? InputDevice::pad : InputDevice::keyboard_and_mouse;
}

Bindings default_bindings() {
    return {
        {Key::a, Action::left},
        {Key::left, Action::left},
        {Key::d, Action::right},
        {Key::right, Action::right},
        {Key::w, Action::up},
        {Key::up, Action::up},
        {Key::s, Action::down},
        {Key::down, Action::down},
        {Key::space, Action::jump},
        {PadButton::south, Action::jump},
        {Key::control, Action::crouch},
        {Key::c, Action::crouch},
        {PadButton::east, Action::crouch},
        {Key::shift, Action::dash},
        {PadButton::west, Action::dash},
        {MouseButton::left, Action::grab},
        {PadAxis::right_trigger, Action::grab},
        {Key::f, Action::carry},
        {PadButton::left_bumper, Action::carry},
        {Key::g, Action::throw_held},
        {PadButton::right_bumper, Action::throw_held},
        {Key::x, Action::fix},
        {PadButton::north, Action::fix},
        {Key::t, Action::turn_held},
        {MouseButton::middle, Action::turn_held},
        {PadAxis::left_trigger, Action::turn_held},
        {Key::m, Action::switch_working},
        {MouseButton::right, Action::orbit},
        {Key::q, Action::turn_left},
        {Key::e, Action::turn_right},
        {Key::r, Action::restart},
        {PadButton::back, Action::restart},
        {Key::n, Action::skip},
        {PadButton::right_stick, Action::skip},
        {Key::escape, Action::pause},
        {PadButton::start, Action::pause},
        {Key::v, Action::switch_view},
        {PadButton::north, Action::switch_view},
    };
}

Bindings bindings_in(Space space, const Bindings& chosen) {
    if (space == Space::three_d) {
        return chosen;
    }
    Bindings bindings;
    for (const ActionBinding& binding : chosen) {
        if (binding.action != Action::switch_view) {
            bindings.push_back(binding);
        }
    }
    for (const ActionBinding& binding : chosen) {
        if (binding.action == Action::down) {
            bindings.push_back({binding.control, Action::crouch});
        } else if (binding.action == Action::switch_view && device_of(binding.control) == InputDevice::pad) {
            bindings.push_back({binding.control, Action::switch_working});
        }
    }
    return bindings;
}

std::optional<Control> main_control(const Bindings& bindings, Action action, InputDevice device) {
    const auto found = std::ranges::find_if(bindings, [&](const ActionBinding& binding) {
        return binding.action == action && device_of(binding.control) == device;
    });
    return found == bindings.end() ? std::nullopt : std::optional{found->control};
}

bool can_bind(Control control) {
    if (const auto* axis = std::get_if<PadAxis>(&control)) {
        return *axis == PadAxis::left_trigger || *axis == PadAxis::right_trigger;
    }
    return control != Control{Key::escape} && control != Control{PadButton::start};
}

void swap_controls(Bindings& bindings, Control one, Control other) {
    for (ActionBinding& binding : bindings) {
        if (binding.control == one) {
            binding.control = other;
        } else if (binding.control == other) {
            binding.control = one;
        }
    }
}

std::optional<Action> rebind(Bindings& bindings, Action action, Control control) {
    const std::optional<Control> old = main_control(bindings, action, device_of(control));
    if (!old || *old == control) {
        return std::nullopt;
    }
    const auto holder = std::ranges::find(bindings, control, &ActionBinding::control);
    const bool displaces = holder != bindings.end() && holder->action != action;
    swap_controls(bindings, *old, control);
    return displaces ? std::optional{holder->action} : std::nullopt;
}

std::string control_name(Control control) {
    if (const auto* key = std::get_if<Key>(&control)) {
        return key_name(*key);
    }
    if (const auto* button = std::get_if<MouseButton>(&control)) {
        return mouse_button_names.at(static_cast<std::size_t>(*button));
    }
    if (const auto* button = std::get_if<PadButton>(&control)) {
        return pad_button_names.at(static_cast<std::size_t>(*button));
    }
    return control == Control{PadAxis::left_trigger} ? "LT" : "RT";
}

std::optional<Control> control_named(std::string_view name, InputDevice device) {
    std::vector<Control> controls;
    if (device == InputDevice::pad) {
        controls = {PadAxis::left_trigger, PadAxis::right_trigger};
        add_controls<PadButton>(controls, pad_button_names.size());
    } else {
        add_controls<Key>(controls, key_count);
        add_controls<MouseButton>(controls, mouse_button_names.size());
    }
    const auto found = std::ranges::find(controls, name, control_name);
    return found == controls.end() ? std::nullopt : std::optional{*found};
}

}  // namespace fulcrum
