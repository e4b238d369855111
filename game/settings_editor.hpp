#pragma once

#include <game/menu.hpp>

namespace fulcrum::game {

/// Carries out the orders of the Settings and Controls screens.
class SettingsEditor {
public:
    /// Ignores an order that is not about a setting.
    void obey(const Order& order, GameSettings& settings);

    /// Whether it waits for a control to bind. Until then it must be given every event.
    bool is_listening() const { return listening_.has_value(); }

    /// Esc, Start or a press on the other device gives up. Returns what to tell of a swap, or else nothing.
    std::string listen(const WindowEvent& event, PlayPreferences& play);

private:
    struct Wanted {
        BindableAction action;
        InputDevice device;
    };

    std::optional<Wanted> listening_;
};

}  // namespace fulcrum::game
