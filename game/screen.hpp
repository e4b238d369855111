#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace fulcrum::game {

enum class Screen : std::uint8_t { title, levels, settings, controls, playing, pause, results, ending };

/// As `--screen` takes them, in that order.
inline constexpr std::array<std::string_view, 8> screen_names{"title",   "levels", "settings", "controls",
                                                              "playing", "pause",  "results",  "ending"};

}  // namespace fulcrum::game
