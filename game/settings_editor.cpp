#include <game/settings_editor.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::game {

namespace {

/// A slider's value after an order. It stops only at whole notches.
float slid(float value, const Order& order, float least, float most, float notches_to_one) {
    const float wanted = order.amount ? std::lerp(least, most, *order.amount) : value;
    const float notch = std::round(wanted * notches_to_one) + static_cast<float>(order.step);
    return std::clamp(notch / notches_to_one, least, most);
}

std::optional<Control> pressed_in(const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down && !key->repeat) {
        return key->key;
    }
    if (const auto* button = std::get_if<MouseButtonEvent>(&event); button != nullptr && button->down) {
        return button->button;
    }
    if (const auto* button = std::get_if<PadButtonEvent>(&event); button != nullptr && button->down) {
        return button->button;
    }
    const auto* axis = std::get_if<PadAxisEvent>(&event);
    if (axis != nullptr && can_bind(axis->axis) && axis->value > 0.6F) {
        return axis->axis;
    }
    return std::nullopt;
}

}  // namespace

void SettingsEditor::obey(const Order& order, GameSettings& settings) {
    PlayPreferences& play = settings.play;
    switch (order.command) {
    case Command::volume:
        play.volume = slid(play.volume, order, 0, 1, 20);
        break;
    case Command::music_volume:
        play.music_volume = slid(play.music_volume, order, 0, 1, 20);
        break;
    case Command::sensitivity:
        play.sensitivity = slid(play.sensitivity, order, least_sensitivity, most_sensitivity, 10);
        break;
    case Command::invert_x:
        play.invert_x = !play.invert_x;
        break;
    case Command::invert_y:
        play.invert_y = !play.invert_y;
        break;
    case Command::ghost:
        settings.ghost = !settings.ghost;
        break;
    case Command::full_screen:
        settings.full_screen = !settings.full_screen;
        break;
    case Command::quality: {
        const std::size_t step = order.step < 0 ? quality_names.size() - 1 : 1;
        settings.quality = static_cast<QualityChoice>((static_cast<std::size_t>(settings.quality) + step) %
                                                      quality_names.size());
        break;
    }
    case Command::bind_key:
    case Command::bind_pad:
        listening_ = {play.table.actions.at(order.index), order.command == Command::bind_pad
                                                              ? InputDevice::pad
                                                              : InputDevice::keyboard_and_mouse};
        break;
    case Command::reset_bindings:
        play.bindings = play.table.defaults;
        break;
    default:
        break;
    }
}

std::string SettingsEditor::listen(const WindowEvent& event, PlayPreferences& play) {
    Bindings& bindings = play.bindings;
    const std::optional<Control> control = pressed_in(event);
    if (!control || !listening_) {
        return {};
    }
    const Wanted wanted = *listening_;
    listening_.reset();
    const std::optional<Control> old = main_control(bindings, wanted.action.action, wanted.device);
    if (!old || !can_bind(*control) || device_of(*control) != wanted.device) {
        return {};
    }
    const std::optional<Action> displaced = rebind(bindings, wanted.action.action, *control);
    if (!displaced) {
        return {};
    }
    const BindableAction& other = *std::ranges::find(play.table.actions, *displaced, &BindableAction::action);
    return fmt::format("{} was for “{}”, which now has {}.", control_name(*control), other.label,
                       control_name(*old));
}

}  // namespace fulcrum::game
