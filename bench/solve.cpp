// How long the search takes over each shipped jumping level, and Three rooms.

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/solve/solve.hpp>

#include <bench/benchmark.hpp>
#include <bench/stopwatch.hpp>
#include <fmt/core.h>

#include <array>
#include <cstdio>

namespace fulcrum::bench {
namespace {

constexpr std::array searched_levels{"first-steps-2d",
                                     "bramble-hill-2d",
                                     "toadstool-hollow-2d",
                                     "sunset-ferries-2d",
                                     "frostworks-2d",
                                     "chimneys-2d",
                                     "gym-2d",
                                     "three-rooms-2d",
                                     "first-steps-3d",
                                     "cloud-isles-3d",
                                     "rooftops-3d",
                                     "foundry-3d",
                                     "gym-3d",
                                     "three-rooms-3d"};

Row search_row(const std::filesystem::path& file, const Kinds& kinds) {
    constexpr double ample_budget = 120;
    const Level level = load_level(file, kinds);
    Solution solution;
    Stopwatch stopwatch;
    stopwatch.time([&] { solution = solve(level, kinds, {.budget = ample_budget}); });

    const double allowed = level.space == Space::two_d ? 2 : 10;
    Row row{.headline = {file.stem().string(), "s of CPU", stopwatch.seconds(), allowed},
            .peer_name = "The most allowed"};
    if (!solution.is_solved()) {
        row.faults.emplace_back("no way found");
    }
    return row;
}

std::vector<Row> search_rows() {
    const std::filesystem::path folder = "levels";
    if (!std::filesystem::is_directory(folder)) {
        fmt::print(stderr, "fulcrum-bench: `solve` is skipped: there is no folder `levels` here\n");
        return {};
    }
    const Kinds kinds = builtin_kinds();
    std::vector<Row> rows;
    rows.reserve(searched_levels.size());
    for (const std::string name : searched_levels) {
        rows.push_back(search_row(folder / (name + ".yaml"), kinds));
    }
    return rows;
}

}  // namespace

void add_solve_benchmarks(std::vector<Benchmark>& list) {
    list.push_back({"solve", search_rows});
}

}  // namespace fulcrum::bench
