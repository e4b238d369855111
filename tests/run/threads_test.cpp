#include <fulcrum/base/parallel.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>
#include <support/folders.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <atomic>

namespace fulcrum::test {

TEST_CASE("simulations that share a level give the same hashes on several threads as on one") {
    const Kinds kinds = builtin_kinds();
    for (const char* name : {"three-rooms-2d", "three-rooms-3d", "ragdoll-yard-2d", "ragdoll-yard-3d"}) {
        INFO(name);
        Run run = load_run(source_folder() / "levels/runs" / (std::string(name) + ".run.yaml"));
        run.duration = 1.5;
        const Level level = load_level_of(run, kinds);
        const auto hashes = [&] {
            std::vector<std::uint64_t> all;
            play(run, level, kinds, [&all](const Simulation& sim) { all.push_back(sim.hash()); });
            return all;
        };
        // The threads go first, so that they meet whatever is made on first use.
        std::vector<std::vector<std::uint64_t>> together(3);
        in_parallel(together.size(), 3, [&](std::size_t index) { together[index] = hashes(); });
        CHECK(together == std::vector(together.size(), hashes()));
    }
}

TEST_CASE("work in parallel is all done once, and an exception comes back to the caller") {
    std::vector<std::atomic<int>> calls(100);
    in_parallel(calls.size(), 4, [&](std::size_t index) { ++calls[index]; });
    CHECK(std::count(calls.begin(), calls.end(), 1) == 100);
    const auto fail_once = [](std::size_t index) {
        if (index == 50) {
            throw std::runtime_error("fifty");
        }
    };
    CHECK_THROWS_WITH(in_parallel(100, 4, fail_once), "fifty");
}

}  // namespace fulcrum::test
