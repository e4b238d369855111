// What a frame of each shipped level costs.

#include <fulcrum/view/view_error.hpp>

#include <bench/benchmark.hpp>
#include <bench/play/frame_times.hpp>
#include <fmt/core.h>

#include <cstdio>
#include <limits>

namespace fulcrum::bench {
namespace {

Row frame_row(const FrameTime& time) {
    constexpr double cores = 2;
    constexpr double allowed = 1000.0 / 30;
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    return {.headline = {time.run, "ms a frame", time.median / cores, allowed},
            .peer_name = "30 frames a second",
            .details = {{"worst", "ms", time.worst / cores, allowed},
                        {"draw calls", "at most", static_cast<double>(time.draw_calls), none}}};
}

std::vector<Row> frame_rows() {
    const std::filesystem::path folder = "levels";
    if (!std::filesystem::is_directory(folder)) {
        fmt::print(stderr, "fulcrum-bench: `frames` is skipped: there is no folder `levels` here\n");
        return {};
    }
    std::vector<Row> rows;
    try {
        for (const FrameTime& time : measure_frame_times(folder)) {
            rows.push_back(frame_row(time));
        }
    } catch (const ViewError& error) {
        fmt::print(stderr, "fulcrum-bench: `frames` is skipped: {}\n", error.what());
    }
    return rows;
}

}  // namespace

void add_frame_benchmarks(std::vector<Benchmark>& list) {
    list.push_back({"frames", frame_rows});
}

}  // namespace fulcrum::bench
