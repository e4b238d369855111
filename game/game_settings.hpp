#pragma once

#include <fulcrum/level/settings.hpp>
#include <fulcrum/view/bindable_actions.hpp>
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
    bool ghost = true;  ///< Of the best time.
    bool full_screen = false;
    QualityChoice quality = QualityChoice::automatic;

    friend bool operator==(const GameSettings&, const GameSettings&) = default;
};

/// What is missing or makes no sense takes its default, and the bindings never clash.
GameSettings read_game_settings(const Settings& stored, const ActionTable& table = {});
void write_game_settings(const GameSettings& settings, Settings& stored);

}  // namespace fulcrum::game
