#pragma once

#include <fulcrum/level/settings.hpp>
#include <fulcrum/view/play_preferences.hpp>

#include <array>

namespace fulcrum::game {

enum class QualityChoice : std::uint8_t { automatic, fast, fine };

/// As the settings file names them, in that order.
inline constexpr std::array<std::string_view, 3> quality_names{"automatic", "fast", "fine"};

inline constexpr float least_sensitivity = 0.2F;
inline constexpr float most_sensitivity = 3;

/// What the Settings and Controls screens change.
struct GameSettings {
    PlayPreferences play;
    bool full_screen = false;
    QualityChoice quality = QualityChoice::automatic;

    friend bool operator==(const GameSettings&, const GameSettings&) = default;
};

struct BindableAction {
    Action action;
    std::string_view key;  ///< In the settings file.
    std::string_view label;
};

/// All but the pause, in the order of the Controls screen.
inline constexpr auto bindable_actions = std::to_array<BindableAction>({
    {Action::left, "left", "Left"},
    {Action::right, "right", "Right"},
    {Action::up, "up", "Up, forward"},
    {Action::down, "down", "Down, back"},
    {Action::jump, "jump", "Jump"},
    {Action::crouch, "crouch", "Crouch"},
    {Action::dash, "dash", "Dash"},
    {Action::grab, "grab", "Grab"},
    {Action::carry, "carry", "Carry"},
    {Action::throw_held, "throw", "Throw"},
    {Action::fix, "fix", "Nail a board"},
    {Action::turn_held, "turn_held", "Turn what is held"},
    {Action::switch_working, "lead_or_push", "Lead or push"},
    {Action::orbit, "orbit", "Drag the camera"},
    {Action::turn_left, "turn_left", "Turn left"},
    {Action::turn_right, "turn_right", "Turn right"},
    {Action::switch_view, "view", "Switch view"},
    {Action::skip, "skip", "Next checkpoint"},
    {Action::restart, "restart", "Restart"},
});

/// What is missing or makes no sense takes its default, and the bindings never clash.
GameSettings read_game_settings(const Settings& stored);
void write_game_settings(const GameSettings& settings, Settings& stored);

}  // namespace fulcrum::game
