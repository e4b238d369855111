#pragma once

#include <fulcrum/solve/solve.hpp>

#include <chrono>

namespace fulcrum::solving {

/// Thrown from wherever the search is, to end it.
struct Interruption {
    Solution::Outcome outcome;
};

/// Keeps the budget, and reports progress.
class Watch {
public:
    explicit Watch(const SolveOptions& options) : options_(options) {}

    SolveProgress progress;

    /// Cheap enough to call at each small piece of work. Throws Interruption.
    void check() {
        constexpr double report_interval = 0.1;
        progress.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        if (progress.seconds > options_.budget) {
            throw Interruption{Solution::Outcome::out_of_time};
        }
        if (options_.on_progress && progress.seconds >= next_report_) {
            next_report_ = progress.seconds + report_interval;
            if (!options_.on_progress(progress)) {
                throw Interruption{Solution::Outcome::cancelled};
            }
        }
    }

private:
    const SolveOptions& options_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double next_report_ = 0;
};

}  // namespace fulcrum::solving
