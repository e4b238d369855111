#include <fulcrum/base/files.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/protect_work.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <fulcrum/view/canvas.hpp>
#include <fulcrum/view/play_session.hpp>
#include <fulcrum/view/renderer.hpp>
#include <fulcrum/view/sample_level.hpp>
#include <fulcrum/view/screenshot.hpp>
#include <fulcrum/view/window.hpp>
#include <game/game.hpp>
#include <game/options.hpp>

#include <fmt/core.h>

#include <atomic>
#include <chrono>
#include <csignal>

namespace fulcrum {

namespace {

namespace fs = std::filesystem;

/// A signal handler can reach nothing but a global.
std::atomic<bool> asked_to_stop{false};

void stop_on_signals() {
    asked_to_stop = false;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(signal, [](int) { asked_to_stop = true; });
    }
}

Level choose_level(const GameOptions& options, const std::optional<Run>& replay, const Kinds& kinds) {
    if (!options.level.empty()) {
        return load_level(options.level, kinds);
    }
    return replay ? load_level_of(*replay, kinds) : load_level(sample_level(), kinds);
}

/// So that nobody plays for an hour and only then learns that it cannot be kept. It touches nothing.
void require_writable(const fs::path& file, Written written) {
    if (file.empty()) {
        return;
    }
    protect_work(file, written);
    const AtomicFile never_committed{file};
}

/// Advances a session, and prints a line each time that a goal comes to be reached.
void advance(PlaySession& session, double elapsed) {
    const bool reached_before = session.goal().has_value();
    session.advance(elapsed);
    if (const auto& goal = session.goal(); goal && !reached_before) {
        fmt::print("Goal reached: {} at {:.2f} s\n", goal->entity, goal->time);
        std::fflush(stdout);
    }
}

void take_screenshot(PlaySession& session, Renderer& renderer, const GameOptions& options) {
    const int rate = session.simulation().rate();
    for (long left = std::lround(options.screenshot_time * rate); left > 0 && !asked_to_stop; --left) {
        advance(session, 1.0 / rate);
    }
    // A canvas has the size that was asked for, whatever a window manager makes of the window.
    Canvas canvas;
    renderer.set_quality(Quality::fine);
    session.draw(renderer, canvas.viewport(options.size));
    save_png(canvas.viewport(options.size), options.screenshot);
}

void play(PlaySession& session, Window& window, Renderer& renderer) {
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_frame = Clock::now();
    while (!asked_to_stop) {
        session.set_area(window.viewport().rect);
        while (const std::optional<WindowEvent> event = window.poll()) {
            if (std::holds_alternative<CloseEvent>(*event)) {
                return;
            }
            session.handle(*event);
        }
        const Clock::time_point now = Clock::now();
        advance(session, std::chrono::duration<double>{now - last_frame}.count());
        last_frame = now;

        window.capture_mouse(session.wants_mouse_captured());
        session.draw(renderer, window.viewport());
        window.present();
    }
}

void run(const GameOptions& options, const Kinds& kinds) {
    const std::optional<Run> replay =
        options.replay.empty() ? std::nullopt : std::optional{load_run(options.replay)};
    const Level level = choose_level(options, replay, kinds);
    require_writable(options.record, Written::run);
    require_writable(options.screenshot, Written::other);
    PlaySession session{level,
                        kinds,
                        {.replay = replay ? &*replay : nullptr,
                         .record = !options.record.empty(),
                         .sound = options.screenshot.empty()}};

    stop_on_signals();
    Window window{
        {.title = level.name.empty() ? "Fulcrum" : level.name + " - Fulcrum", .size = options.size}};
    Renderer renderer;
    const auto save_recording = [&] {
        if (!options.record.empty()) {
            save_run(session.recording(), options.record);
        }
    };
    try {
        if (options.screenshot.empty()) {
            play(session, window, renderer);
        } else {
            take_screenshot(session, renderer, options);
        }
    } catch (const std::exception&) {
        save_recording();  // It is the way to make the failure happen again.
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
