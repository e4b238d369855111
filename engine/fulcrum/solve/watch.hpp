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

    /// Cheap enough to call at each small piece of work. Throws Interruption, but only once, so that what
    /// has been found can still be gathered up.
    void check() {
        constexpr double report_interval = 0.1;
        if (has_interrupted_) {
            return;
        }
        progress.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        if (progress.seconds > options_.budget) {
            interrupt(Solution::Outcome::out_of_time);
        }
        if (options_.on_progress && progress.seconds >= next_report_) {
            next_report_ = progress.seconds + report_interval;
            if (!options_.on_progress(progress)) {
                interrupt(Solution::Outcome::cancelled);
            }
        }
    }

private:
    [[noreturn]] void interrupt(Solution::Outcome outcome) {
        has_interrupted_ = true;
        throw Interruption{outcome};
    }

    const SolveOptions& options_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double next_report_ = 0;
    bool has_interrupted_ = false;
};

}  // namespace fulcrum::solving
