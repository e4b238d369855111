#include <bench/benchmark.hpp>

namespace fulcrum::bench {

std::vector<Benchmark> all_benchmarks() {
    std::vector<Benchmark> list;
    add_character_benchmarks(list);
    add_crowd_benchmarks(list);
    add_crate_benchmarks(list);
    add_frame_benchmarks(list);
    add_hold_benchmarks(list);
    add_level_benchmarks(list);
    add_ragdoll_benchmarks(list);
    add_solve_benchmarks(list);
    add_replay_benchmarks(list);
    return list;
}

}  // namespace fulcrum::bench
