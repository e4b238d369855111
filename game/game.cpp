#include <fulcrum/audio/mixer.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/base/system.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/protect_work.hpp>
#include <fulcrum/programs/game.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <fulcrum/view/fonts.hpp>
#include <fulcrum/view/sample_level.hpp>
#include <fulcrum/view/screenshot.hpp>
#include <fulcrum/view/speaker.hpp>
#include <fulcrum/view/window.hpp>
#include <game/options.hpp>
#include <game/presenter.hpp>

#include <fmt/core.h>

#include <chrono>

namespace fulcrum {

namespace {

namespace fs = std::filesystem;
using game::Flow;
using game::Presenter;

/// That of an export, or else ours.
fs::path own_project() {
    const fs::path exported = executable_folder() / exported_project_folder / project_file_name;
    std::error_code unreadable;
    return fs::exists(exported, unreadable) ? exported : sample_level().parent_path() / project_file_name;
}

void print_line(std::FILE* stream, const std::string& line) {
    fmt::print(stream, "{}\n", line);
    std::fflush(stream);
}

std::unique_ptr<Flow> make_flow(const GameOptions& options, const std::optional<Run>& replay,
                                const Kinds& kinds, Mixer& mixer) {
    const game::FlowOptions flow_options{
        .folders = user_folders(),
        .play = {.replay = replay ? &*replay : nullptr,
                 .record = !options.record.empty(),
                 .sound = options.screenshot.empty(),
                 .mixer = &mixer},
        .keeps = options.screenshot.empty(),
        .report = [](const std::string& line) { print_line(stdout, line); },
        .complain = [](const std::string& line) { print_line(stderr, line); }};
    if (!options.level.empty() && !names_project(options.level)) {
        const Level level = load_level(options.level, kinds);
        return std::make_unique<Flow>(replay ? level_for(*replay, level) : level, kinds, flow_options);
    }
    if (replay) {
        return std::make_unique<Flow>(load_level_of(*replay, kinds), kinds, flow_options);
    }
    const Project project =
        load_project(options.level.empty() ? own_project() : fs::path{options.level}, kinds);
    if (!options.record.empty() && !project.levels.empty()) {
        // A run is of one level.
        return std::make_unique<Flow>(load_level(project.level_file(0), kinds), kinds, flow_options);
    }
    return std::make_unique<Flow>(project, kinds, flow_options);
}

/// So that nobody plays for an hour and only then learns that it cannot be kept. It touches nothing.
void require_writable(const fs::path& file, Written written) {
    if (file.empty()) {
        return;
    }
    protect_work(file, written);
    const AtomicFile never_committed{file};
}

void take_screenshot(Flow& flow, const GameOptions& options, const Kinds& kinds) {
    const Window window{{.title = flow.title(), .size = options.size}};
    flow.set_window_size(options.size);
    const bool follows_play =
        options.screen == game::Screen::pause || options.screen == game::Screen::results;
    if (follows_play) {
        flow.jump_to(game::Screen::playing);
    }
    const int rate = flow.scene() != nullptr ? flow.scene()->simulation().rate() : PlayOptions{}.rate;
    for (long left = std::lround(options.screenshot_time * rate); left > 0 && stop_signal() == 0; --left) {
        flow.advance(1.0 / rate);
    }
    if (follows_play && options.screen) {
        flow.jump_to(*options.screen);
    }
    if (const std::shared_ptr<Ghost> ghost = flow.ghost()) {
        ghost->time();  // Waits for it, so that the picture is the same each time.
    }
    // A canvas has the size that was asked for, whatever a window manager makes of the window.
    Canvas canvas;
    Presenter{kinds, Presenter::Purpose::still}.draw(flow, canvas.viewport(options.size));
    save_png(canvas.viewport(options.size), options.screenshot);
}

/// Until the game ends, or goes into or out of full screen, which takes a new window.
void play_in_window(Flow& flow, const GameOptions& options, const Kinds& kinds) {
    using Clock = std::chrono::steady_clock;
    const bool full_screen = flow.settings().full_screen;
    Window window{{.title = flow.title(), .size = options.size, .full_screen = full_screen}};
    Presenter presenter{kinds, Presenter::Purpose::play};
    Clock::time_point last_frame = Clock::now();
    while (stop_signal() == 0 && !flow.has_quit() && flow.settings().full_screen == full_screen) {
        flow.set_window_size(window.size());
        while (const std::optional<WindowEvent> event = window.poll()) {
            flow.handle(*event);
        }
        const Clock::time_point now = Clock::now();
        flow.advance(std::chrono::duration<double>{now - last_frame}.count());
        last_frame = now;

        window.capture_mouse(flow.wants_mouse_captured());
        presenter.draw(flow, window.viewport());
        window.present();
    }
}

void run(const GameOptions& options, const Kinds& kinds) {
    const std::optional<Run> replay =
        options.replay.empty() ? std::nullopt : std::optional{load_run(options.replay)};
    Mixer mixer;
    const std::unique_ptr<Flow> flow = make_flow(options, replay, kinds, mixer);
    require_writable(options.record, Written::run);
    require_writable(options.screenshot, Written::other);
    if (options.screen) {
        flow->jump_to(*options.screen);
    }

    const auto speaker = options.screenshot.empty() ? std::make_unique<Speaker>(mixer) : nullptr;
    catch_stop_signals();
    const auto save_recording = [&] {
        if (!options.record.empty()) {
            save_run(flow->scene()->recording(), options.record);
        }
    };
    try {
        if (!options.screenshot.empty()) {
            take_screenshot(*flow, options, kinds);
        }
        while (options.screenshot.empty() && stop_signal() == 0 && !flow->has_quit()) {
            play_in_window(*flow, options, kinds);
        }
    } catch (const std::exception&) {
        // It is the way to make the failure happen again. But an empty run must not replace a real one.
        if (flow->scene() != nullptr && flow->scene()->simulation().tick() > 0) {
            save_recording();
        }
        throw;
    }
    save_recording();
}

}  // namespace

int run_game(int argc, char** argv, const Kinds& kinds) {
    const std::variant<GameOptions, int> parsed = parse_game_options(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) {
        return *status;
    }
    try {
        run(std::get<GameOptions>(parsed), kinds);
        return 0;
    } catch (const FileError& error) {
        fmt::print(stderr, "{}\n", error.what());
    } catch (const std::exception& error) {
        fmt::print(stderr, "error: {}\n", error.what());
    }
    return status_unusable;
}

}  // namespace fulcrum
