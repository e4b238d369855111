#include <CLI/CLI.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/base/version.hpp>
#include <fulcrum/run/run.hpp>
#include <game/options.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace fulcrum {

namespace {

constexpr int least_side = 64;
constexpr int greatest_side = 8192;

ivec2 parse_size(const std::string& text) {
    std::istringstream stream{text};
    ivec2 size{0};
    char separator = 0;
    stream >> size.x >> separator >> size.y;
    if (stream.fail() || !stream.eof() || separator != 'x' ||
        glm::clamp(size, least_side, greatest_side) != size) {
        throw CLI::ValidationError(
            "--size", fmt::format("expected WIDTHxHEIGHT, each from {} to {}", least_side, greatest_side));
    }
    return size;
}

std::string screen_choices() {
    return one_of(std::vector<std::string>(game::screen_names.begin(), game::screen_names.end()));
}

game::Screen parse_screen(const std::string& name) {
    const auto* found = std::ranges::find(game::screen_names, name);
    if (found == game::screen_names.end()) {
        throw CLI::ValidationError("--screen", "expected " + screen_choices());
    }
    return static_cast<game::Screen>(found - game::screen_names.begin());
}

}  // namespace

std::variant<GameOptions, int> parse_game_options(int argc, const char* const* argv) {
    GameOptions options;
    CLI::App app{"Plays a Fulcrum project, or one level."};
    app.set_version_flag("--version", "fulcrum-game " + std::string(version()));
    app.add_option("LEVEL", options.level,
                   "A level or a project. By default the replay's level, or else the game's own project")
        ->type_name("");
    app.add_option("--record", options.record, "Save what is played as a run, on leaving")->type_name("RUN");
    app.add_option("--replay", options.replay, "Watch a run")->type_name("RUN");
    CLI::Option* screenshot =
        app.add_option("--screenshot", options.screenshot, "Save one picture as a PNG, and leave")
            ->type_name("FILE");
    app.add_option("--at", options.screenshot_time, "How far into the level the picture is taken")
        ->type_name("SECONDS")
        ->needs(screenshot);
    app.add_option_function<std::string>(
           "--screen", [&options](const std::string& name) { options.screen = parse_screen(name); },
           "Start at this screen: " + screen_choices())
        ->type_name("NAME");
    app.add_option_function<std::string>(
           "--size", [&options](const std::string& text) { options.size = parse_size(text); },
           "The window's size, by default 1280x720")
        ->type_name("WxH");

    try {
        app.parse(argc, argv);
        const bool in_range = options.screenshot_time >= 0 && options.screenshot_time <= max_run_duration;
        if (!in_range) {
            throw CLI::ValidationError("--at",
                                       fmt::format("expected seconds from 0 to {}", max_run_duration));
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : status_unusable;
    }
    return options;
}

}  // namespace fulcrum
