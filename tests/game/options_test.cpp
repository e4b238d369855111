#include <game/options.hpp>

#include <doctest/doctest.h>

#include <vector>

namespace fulcrum::test {

namespace {

std::variant<GameOptions, int> parse(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "fulcrum-game");
    return parse_game_options(static_cast<int>(arguments.size()), arguments.data());
}

}  // namespace

TEST_CASE("every option of the game is read") {
    const auto options =
        std::get<GameOptions>(parse({"a.yaml", "--record", "b", "--replay", "c", "--screenshot", "d", "--at",
                                     "1.5", "--size", "640x360", "--screen", "pause"}));
    CHECK(options.screen == game::Screen::pause);
    CHECK(options.level == "a.yaml");
    CHECK(options.record == "b");
    CHECK(options.replay == "c");
    CHECK(options.screenshot == "d");
    CHECK(options.screenshot_time == 1.5);
    CHECK(options.size == ivec2{640, 360});
}

TEST_CASE("a command line that cannot be used gives status 2") {
    for (const char* size : {"640", "640x", "640x360x", "640*360", "0x360", "-640x360", "99999999999x360"}) {
        CHECK(std::get<int>(parse({"--size", size})) == 2);
    }
    for (const char* time : {"-1", "nan", "inf", "soon"}) {
        CHECK(std::get<int>(parse({"--screenshot", "a.png", "--at", time})) == 2);
    }
    CHECK(std::get<int>(parse({"--screen", "credits"})) == 2);
    CHECK(std::get<int>(parse({"--at", "1"})) == 2);
    CHECK(std::get<int>(parse({"a.yaml", "b.yaml"})) == 2);
}

}  // namespace fulcrum::test
