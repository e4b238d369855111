#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/view/play_session.hpp>
#include <support/desktop.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>
#include <fstream>

namespace fulcrum::test {

namespace {

namespace fs = std::filesystem;

constexpr ivec2 window_size{640, 360};

/// A blank screen has one colour, and a sky alone about two hundred.
constexpr std::size_t colors_of_a_level = 500;

const std::string walk_2d = R"(fulcrum: 1
space: 2d
entities:
  floor: {kind: block, at: [0, -0.5], size: [20, 1]}
  wall: {kind: block, at: [5, 2], size: [1, 4]}
  hero: {kind: player, at: [0, 0]}
  exit: {kind: goal, at: [4, 1], size: [1, 2]}
)";

const std::string walk_3d = R"(fulcrum: 1
space: 3d
entities:
  floor: {kind: block, at: [0, -0.5, 0], size: [20, 1, 20]}
  wall: {kind: block, at: [0, 2, 5], size: [20, 4, 1]}
  hero: {kind: player, at: [0, 0, 0]}
  exit: {kind: goal, at: [0, 1, 4], size: [20, 2, 1]}
)";

// In these two, the lever lowers the player into the goal.
const std::string lift_2d = R"(fulcrum: 1
space: 2d
entities:
  lift: {kind: gate, at: [0, -0.25], size: [1.5, 0.5], slide: [0, -1], open: arm.travel}
  hero: {kind: player, at: [0, 0]}
  arm: {kind: lever, at: [2, 0.2], limits: [0, 45]}
  exit: {kind: goal, at: [0, -0.9], size: [1, 1]}
)";

const std::string lift_3d = R"(fulcrum: 1
space: 3d
entities:
  lift: {kind: gate, at: [0, -0.25, 0], size: [1.5, 0.5, 1.5], slide: [0, -1, 0], open: arm.travel}
  hero: {kind: player, at: [0, 0, 0]}
  arm: {kind: lever, at: [1.5, 0.2, 1.5], rotation: [0, -90, 0], limits: [0, 45]}
  exit: {kind: goal, at: [0, -0.9, 0], size: [1, 1, 1]}
)";

Arguments game_with(Arguments arguments) {
    arguments.insert(arguments.begin(), {program_folder() / "fulcrum-game", "--size", "640x360"});
    return arguments;
}

struct Files {
    void write_level(const std::string& text) const { std::ofstream{level} << text; }

    ScratchFolder folder;
    fs::path level = folder.path() / "level.yaml";
    fs::path run = folder.path() / "played.run.yaml";
    fs::path picture = folder.path() / "picture.png";
};

struct Arcade : Files {
    void wait_for_picture(Process& game) const {
        desktop.focus_window(game, "Fulcrum");
        REQUIRE(eventually([&] { return desktop.screenshot().count_colors() > colors_of_a_level; }));
    }

    /// Ends a game that is recording, and watches its run as far as the goal.
    void check_replay(Process& game, int signal) const {
        game.send(signal);
        REQUIRE(game.wait() == 0);
        CHECK(game.errors().empty());
        const Run recorded = load_run(run);
        REQUIRE(recorded.expectations.size() == 1);
        CHECK(recorded.expectations.front().signal == "exit.reached");

        Process replay = desktop.start(game_with({"--replay", run}));
        REQUIRE(replay.prints("\n"));
        CHECK(replay.output() == game.output());
    }

    void move_mouse_to(vec3 point) const {
        const Kinds kinds = builtin_kinds();
        const Camera camera = PlaySession{load_level(level, kinds), kinds, {.sound = false}}.camera();
        const ivec2 pixel{camera.pixel_of(point, {.size = window_size}).value_or(vec2{0})};
        desktop.move_mouse(pixel.x, pixel.y);
    }

    Desktop desktop{window_size.x, window_size.y};
};

void check_refusal(Process& game, const std::string& message) {
    CHECK(game.wait() == 2);
    const std::string errors = game.errors();
    CAPTURE(errors);
    CHECK(errors.find(message) != std::string::npos);
    CHECK(std::ranges::count(errors, '\n') == 1);
}

const Environment no_display{{"DISPLAY", ""},
                             {"HOME", ""},
                             {"XDG_CONFIG_HOME", ""},
                             {"XDG_STATE_HOME", ""},
                             {"ALSOFT_DRIVERS", "null"},
                             {"ASAN_OPTIONS", "detect_leaks=0"}};

}  // namespace

TEST_CASE_FIXTURE(Arcade, "the keyboard reaches a goal, and the recording replays to it") {
    // In 3D the player faces +x, so the goal is to the right there too.
    for (const std::string& text : {walk_2d, walk_3d}) {
        write_level(text);
        Process game = desktop.start(game_with({level, "--record", run}));
        wait_for_picture(game);
        desktop.hold("d", true);
        REQUIRE(game.prints("Goal reached: exit"));
        desktop.hold("d", false);
        check_replay(game, SIGTERM);
    }
}

TEST_CASE_FIXTURE(Arcade, "a replay keeps its variables on a level that is named beside it") {
    write_level(walk_2d);
    std::ofstream{folder.path() / "project.yaml"}
        << "fulcrum: 1\nvariables: {keys: 1}\nlevels: [level.yaml]\n";
    std::ofstream{run} << "fulcrum: 1\nlevel: level.yaml\nduration: 1\nvariables: {keys: 7}\n";
    const fs::path again = folder.path() / "again.run.yaml";
    Process game = desktop.start(
        game_with({level, "--replay", run, "--record", again, "--screenshot", picture, "--at", "0.1"}));
    REQUIRE(game.wait() == 0);
    CHECK(load_run(again).variables.at("keys") == 7);
}

TEST_CASE_FIXTURE(Arcade, "the mouse pulls a lever, and the recording replays") {
    vec3 grip{2, 1.1F, 0};
    vec3 pulled{1, 0.7F, 0};
    SUBCASE("in 2D") {
        write_level(lift_2d);
    }
    SUBCASE("in 3D") {
        write_level(lift_3d);
        grip = {1.5F, 1.1F, 1.5F};
        pulled = {1.5F, 0.7F, 0.5F};
    }
    Process game = desktop.start(game_with({level, "--record", run}));
    wait_for_picture(game);
    move_mouse_to(grip);
    desktop.hold_button(1, true);
    move_mouse_to(pulled);
    REQUIRE(game.prints("Goal reached: exit"));
    check_replay(game, SIGINT);
}

TEST_CASE_FIXTURE(Arcade, "in first person the mouse is kept in the middle, and turns the player") {
    write_level(walk_3d);
    Process game = desktop.start(game_with({level}));
    wait_for_picture(game);
    desktop.move_mouse(320, 180);
    desktop.press("v");
    const auto is_centred = [&] { return desktop.xdotool({"getmouselocation"}).starts_with("x:320 y:180 "); };
    for (int count = 0; count < 3; ++count) {
        desktop.xdotool({"mousemove_relative", "200", "0"});
        REQUIRE(eventually(is_centred));
    }
    desktop.hold("w", true);
    CHECK(game.prints("Goal reached: exit"));
}

TEST_CASE_FIXTURE(Arcade, "with no level named, a screenshot shows our title screen from any folder") {
    Process game{game_with({"--screenshot", "picture.png", "--at", "0.5"}), desktop.environment(),
                 folder.path()};
    REQUIRE(game.wait() == 0);
    const Picture shot = Picture::load(picture);
    CHECK(ivec2{shot.width, shot.height} == window_size);
    CHECK(shot.count_colors() > colors_of_a_level);
}

TEST_CASE_FIXTURE(Arcade, "the title leads through one level to the next, where the next start goes on") {
    write_level("name: One\n" + walk_2d);
    std::ofstream{folder.path() / "two.yaml"} << "name: Two\n" << walk_3d;
    std::ofstream{folder.path() / "project.yaml"}
        << "fulcrum: 1\ntitle: Fulcrum trial\nlevels: [level.yaml, two.yaml]\n";
    {
        Process game = desktop.start(game_with({folder.path()}));
        wait_for_picture(game);
        CHECK(game.output().empty());
        desktop.click(120, 177);
        REQUIRE(game.prints("Playing: One"));
        desktop.hold("d", true);
        REQUIRE(game.prints("Goal reached: exit"));
        desktop.hold("d", false);
        REQUIRE(eventually([&] {
            desktop.press("Return");
            return game.output().ends_with("Playing: Two\n");
        }));
        game.send(SIGTERM);
        CHECK(game.wait() == 0);
        CHECK(game.errors().empty());
    }
    Process again = desktop.start(game_with({folder.path()}));
    wait_for_picture(again);
    desktop.press("Return");
    REQUIRE(again.prints("\n"));
    CHECK(again.output() == "Playing: Two\n");
}

TEST_CASE_FIXTURE(Arcade, "full screen is chosen in the pause, and is there at the next start") {
    write_level(walk_2d);
    const auto fills_screen = [&] {
        return desktop.screenshot().at(window_size.x - 2, window_size.y - 2) != 0;
    };
    const Arguments arguments{program_folder() / "fulcrum-game", level, "--size", "480x270"};
    {
        Process game = desktop.start(arguments);
        wait_for_picture(game);
        CHECK_FALSE(fills_screen());
        for (const char* key :
             {"Escape", "Down", "Down", "Return", "Down", "Down", "Down", "Down", "Down", "Return"}) {
            desktop.press(key);
        }
        REQUIRE(eventually(fills_screen));
        game.send(SIGTERM);
        CHECK(game.wait() == 0);
    }
    REQUIRE(eventually([&] { return !fills_screen(); }));
    const Process again = desktop.start(arguments);
    CHECK(eventually(fills_screen));
}

TEST_CASE_FIXTURE(Arcade, "with no sound device the game plays and says nothing of it") {
    write_level(walk_2d);
    Process game = desktop.start(game_with({level}), {{"ALSOFT_DRIVERS", "none"}});
    wait_for_picture(game);
    desktop.hold("d", true);
    REQUIRE(game.prints("Goal reached"));
    game.send(SIGTERM);
    CHECK(game.wait() == 0);
    CHECK(game.errors().empty());
}

TEST_CASE_FIXTURE(Arcade, "an old OpenGL gives a message and status 2") {
    write_level(walk_2d);
    for (const char* version : {"2.1", "3.2"}) {
        Process game = desktop.start(game_with({level}), {{"MESA_GL_VERSION_OVERRIDE", version}});
        check_refusal(game, "OpenGL 3.3 is needed");
    }
}

TEST_CASE_FIXTURE(Files, "no display gives a message and status 2") {
    write_level(walk_2d);
    Process game{game_with({level}), no_display};
    check_refusal(game, "no display");
}

TEST_CASE_FIXTURE(Files, "files that cannot be used are reported before any window is tried") {
    write_level(walk_2d);
    Arguments arguments{level};
    std::string message;
    SUBCASE("a level with a mistake") {
        write_level(walk_2d + "  odd: {kind: nonsense}\n");
        message = "level.yaml:8:";
    }
    SUBCASE("a recording into a missing folder") {
        arguments = {level, "--record", folder.path() / "missing" / "a.run.yaml"};
        message = "a.run.yaml";
    }
    SUBCASE("a recording over the level") {
        arguments = {level, "--record", level};
        message = "write over a level";
    }
    SUBCASE("a recording or a picture over a level that is not the one played") {
        SUBCASE("a recording") {
            arguments = {"--record", level};
        }
        SUBCASE("a picture") {
            arguments = {"--screenshot", level};
        }
        message = "write over a level";
    }
    SUBCASE("a missing replay") {
        arguments = {"--replay", run};
        message = "played.run.yaml";
    }
    Process game{game_with(arguments), no_display};
    check_refusal(game, message);
}

TEST_CASE_FIXTURE(Arcade, "the renderer passes its checks") {
    Process checks = desktop.start({program_folder() / "../tests/renderer_checks"});
    const int status = checks.wait();
    INFO(checks.output(), checks.errors());
    CHECK(status == 0);
}

}  // namespace fulcrum::test
