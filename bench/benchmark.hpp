#pragma once

#include <functional>
#include <string>
#include <vector>

namespace fulcrum::bench {

/// One quantity, measured on both sides.
struct Measure {
    std::string name;
    std::string unit;
    double fulcrum = 0;
    double peer = 0;
};

/// One line of results.
struct Row {
    Measure headline;
    std::string peer_name;
    std::vector<Measure> details;
    std::vector<std::string> faults;  ///< How our side failed to do the work, if it did. They fail the run.
    std::vector<std::string> peer_faults;  ///< The same of the peer. They are only shown.
};

/// A benchmark may give one row, or a table of them.
struct Benchmark {
    std::string name;
    std::function<std::vector<Row>()> run;
};

/// Every benchmark, in the order in which they run.
std::vector<Benchmark> all_benchmarks();

// Each family of benchmarks is one file, with one line here and one in all_benchmarks().
void add_character_benchmarks(std::vector<Benchmark>& list);
void add_crowd_benchmarks(std::vector<Benchmark>& list);
void add_crate_benchmarks(std::vector<Benchmark>& list);
void add_frame_benchmarks(std::vector<Benchmark>& list);
void add_hold_benchmarks(std::vector<Benchmark>& list);
void add_level_benchmarks(std::vector<Benchmark>& list);
void add_ragdoll_benchmarks(std::vector<Benchmark>& list);
void add_solve_benchmarks(std::vector<Benchmark>& list);
void add_replay_benchmarks(std::vector<Benchmark>& list);

}  // namespace fulcrum::bench
