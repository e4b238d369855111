#include <CLI/CLI.hpp>
#include <fulcrum/run/run.hpp>
#include <game/options.hpp>

#include <fmt/core.h>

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

}  // namespace

std::variant<GameOptions, int> parse_game_options(int argc, const char* const* argv) {
    GameOptions options;
    CLI::App app{"Plays a Fulcrum level."};
    app.add_option("LEVEL", options.level, "The level. By default the replay's, or else the 2D sample")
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
