#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/view/play_session.hpp>
#include <fulcrum/view/renderer.hpp>
#include <fulcrum/view/window.hpp>

#include <bench/play/frame_times.hpp>
#include <epoxy/gl.h>

#include <algorithm>
#include <ctime>

namespace fulcrum::bench {
namespace {

constexpr double frame_length = 1.0 / 30;
constexpr int moments = 9;
constexpr std::string_view run_suffix = ".run.yaml";

/// A software renderer draws on threads of its own.
double process_milliseconds() {
    return 1000 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

FrameTime time_run(const std::filesystem::path& file, const Kinds& kinds, Window& window,
                   Renderer& renderer) {
    const Run run = load_run(file);
    PlaySession session{load_level_of(run, kinds), kinds, {.replay = &run, .sound = false}};
    const auto frame = [&] {
        const double start = process_milliseconds();
        session.advance(frame_length);
        session.draw(renderer, window.viewport());
        glFinish();
        window.present();
        return process_milliseconds() - start;
    };

    const std::string name = file.filename().string();
    FrameTime found{name.substr(0, name.size() - run_suffix.size())};
    const int frames_between = static_cast<int>(run.duration / frame_length / moments) - 2;
    std::vector<double> times;
    for (int moment = 0; moment < moments; ++moment) {
        frame();  // What has just come into sight may need its shader compiled.
        times.push_back(frame());
        found.draw_calls = std::max(found.draw_calls, renderer.counts().draw_calls);
        for (int skipped = 0; skipped < frames_between; ++skipped) {
            session.advance(frame_length);
        }
    }
    std::ranges::sort(times);
    found.median = times[moments / 2];
    found.worst = times.back();
    return found;
}

}  // namespace

std::vector<FrameTime> measure_frame_times(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        if (entry.path().string().ends_with(run_suffix)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);

    const Kinds kinds = builtin_kinds();
    Window window{{.size = {1280, 720}}};
    Renderer renderer;
    renderer.set_quality(Quality::fast);
    std::vector<FrameTime> times;
    times.reserve(files.size());
    for (const std::filesystem::path& file : files) {
        times.push_back(time_run(file, kinds, window, renderer));
    }
    return times;
}

}  // namespace fulcrum::bench
