#include <game/game_settings.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::game {

namespace {

constexpr std::array input_devices{InputDevice::keyboard_and_mouse, InputDevice::pad};

std::string binding_key(const BindableAction& action, InputDevice device) {
    return fmt::format("{}.{}", device == InputDevice::pad ? "pad" : "keys", action.key);
}

/// The places of an action's bindings on one device.
std::vector<std::size_t> slots_of(const Bindings& bindings, Action action, InputDevice device) {
    std::vector<std::size_t> slots;
    for (std::size_t slot = 0; slot < bindings.size(); ++slot) {
        if (bindings[slot].action == action && device_of(bindings[slot].control) == device) {
            slots.push_back(slot);
        }
    }
    return slots;
}

Bindings read_bindings(const Settings& stored, const ActionTable& table) {
    Bindings bindings = table.defaults;
    for (const BindableAction& action : table.actions) {
        for (const InputDevice device : input_devices) {
            const std::vector<std::string> names = stored.texts(binding_key(action, device));
            const std::vector<std::size_t> slots = slots_of(bindings, action.action, device);
            for (std::size_t index = 0; index < std::min(names.size(), slots.size()); ++index) {
                if (const auto control = control_named(names[index], device); control && can_bind(*control)) {
                    swap_controls(bindings, bindings[slots[index]].control, *control);
                }
            }
        }
    }
    return bindings;
}

void write_bindings(const Bindings& bindings, const ActionTable& table, Settings& stored) {
    stored.forget("keys.");
    stored.forget("pad.");
    for (const BindableAction& action : table.actions) {
        for (const InputDevice device : input_devices) {
            std::vector<std::string> names;
            bool changed = false;
            for (const std::size_t slot : slots_of(bindings, action.action, device)) {
                names.push_back(control_name(bindings[slot].control));
                changed = changed || bindings[slot] != table.defaults.at(slot);
            }
            if (changed) {
                stored.set_texts(binding_key(action, device), names);
            }
        }
    }
}

}  // namespace

GameSettings read_game_settings(const Settings& stored, const ActionTable& table) {
    GameSettings settings{
        .play = {.table = table,
                 .bindings = read_bindings(stored, table),
                 .volume = stored.number("volume", 1, 0, 1),
                 .music_volume = stored.number("music_volume", 1, 0, 1),
                 .sensitivity = stored.number("sensitivity", 1, least_sensitivity, most_sensitivity),
                 .invert_x = stored.flag("invert_x", false),
                 .invert_y = stored.flag("invert_y", false)},
        .ghost = stored.flag("ghost", true),
        .full_screen = stored.flag("full_screen", false)};
    if (const auto* name = std::ranges::find(quality_names, stored.text("quality"));
        name != quality_names.end()) {
        settings.quality = static_cast<QualityChoice>(name - quality_names.begin());
    }
    return settings;
}

void write_game_settings(const GameSettings& settings, Settings& stored) {
    write_bindings(settings.play.bindings, settings.play.table, stored);
    stored.set_number("volume", settings.play.volume);
    stored.set_number("music_volume", settings.play.music_volume);
    stored.set_number("sensitivity", settings.play.sensitivity);
    stored.set_flag("invert_x", settings.play.invert_x);
    stored.set_flag("invert_y", settings.play.invert_y);
    stored.set_flag("ghost", settings.ghost);
    stored.set_flag("full_screen", settings.full_screen);
    stored.set_text("quality", std::string{quality_names.at(static_cast<std::size_t>(settings.quality))});
}

}  // namespace fulcrum::game
