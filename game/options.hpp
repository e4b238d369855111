#pragma once

#include <fulcrum/view/pixels.hpp>
#include <game/screen.hpp>

#include <optional>
#include <string>
#include <variant>

namespace fulcrum {

inline constexpr int status_unusable = 2;

/// A path is empty if it was not given.
struct GameOptions {
    std::string level;  ///< Or a project.
    std::string record;
    std::string replay;
    std::string screenshot;
    double screenshot_time = 0;
    std::optional<game::Screen> screen;
    ivec2 size{1280, 720};
};

/// The options, or else the status to exit with, once the help or the mistake has been printed.
std::variant<GameOptions, int> parse_game_options(int argc, const char* const* argv);

}  // namespace fulcrum
