// What recording, replaying and rewinding cost.

#include <bench/benchmark.hpp>
#include <bench/rewind/recording_sizes.hpp>
#include <bench/rewind/replay_costs.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <limits>

namespace fulcrum::bench {
namespace {

constexpr double no_aim = std::numeric_limits<double>::quiet_NaN();

std::vector<std::filesystem::path> shipped_runs(std::string_view benchmark) {
    const std::filesystem::path folder = "levels/runs";
    if (!std::filesystem::is_directory(folder)) {
        fmt::print(stderr, "fulcrum-bench: `{}` is skipped: there is no folder `levels/runs` here\n",
                   benchmark);
        return {};
    }
    std::vector<std::filesystem::path> files{std::filesystem::directory_iterator{folder}, {}};
    std::erase_if(files,
                  [](const std::filesystem::path& file) { return !file.string().ends_with(".run.yaml"); });
    std::ranges::sort(files);
    return files;
}

std::string name_of_run(const std::filesystem::path& file) {
    return file.stem().stem().string();
}

std::vector<Row> replay_rows() {
    std::vector<Row> rows;
    for (const std::filesystem::path& file : shipped_runs("replay")) {
        const ReplayCost cost = measure_replay(file);
        rows.push_back({.headline = {name_of_run(file), "x real time", cost.times_real_time,
                                     cost.is_flat ? 500.0 : 100.0},
                        .peer_name = "the aim"});
        if (!cost.passes) {
            rows.back().faults.emplace_back("the run fails");
        }
    }
    return rows;
}

std::vector<Row> scrub_rows() {
    std::vector<Row> rows;
    for (const std::filesystem::path& file : shipped_runs("scrub")) {
        const std::string name = name_of_run(file);
        if (!name.starts_with("three-rooms") && !name.starts_with("ragdoll-yard") &&
            name != "bramble-hill-2d") {
            continue;
        }
        const ScrubCost cost = measure_scrubbing(file);
        rows.push_back({.headline = {name, "ms at worst", cost.worst_scrub, 50},
                        .peer_name = "the aim",
                        .details = {{"film", "MiB", cost.mebibytes, no_aim},
                                    {"filming", "ms a step", cost.filming, no_aim},
                                    {"resuming", "s at most", cost.catching_up, no_aim}}});
    }
    return rows;
}

std::vector<Row> recording_rows() {
    std::vector<Row> rows;
    for (const RecordingSize& size : measure_recording_sizes()) {
        rows.push_back({.headline = {size.devices, "kB a minute", size.kilobytes, no_aim},
                        .peer_name = "a row each step",
                        .details = {{"rows", "a minute", size.rows, 3600}}});
        if (!size.replays_exactly) {
            rows.back().faults.emplace_back("its replay differs");
        }
    }
    return rows;
}

}  // namespace

void add_replay_benchmarks(std::vector<Benchmark>& list) {
    list.push_back({"replay", replay_rows});
    list.push_back({"scrub", scrub_rows});
    list.push_back({"recording", recording_rows});
}

}  // namespace fulcrum::bench
