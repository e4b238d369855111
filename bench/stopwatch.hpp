#pragma once

#include <ctime>

namespace fulcrum::bench {

/// Adds up time: by default the calling thread's CPU time, which other programs disturb far less than the
/// time of day.
class Stopwatch {
public:
    enum class Clock { thread, wall };

    Stopwatch() = default;
    explicit Stopwatch(Clock clock) : clock_(clock) {}

    template <typename Work>
    void time(Work&& work) {
        const double start = now();
        work();
        seconds_ += now() - start;
    }

    double seconds() const { return seconds_; }

private:
    double now() const {
        timespec spent{};
        clock_gettime(clock_ == Clock::wall ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &spent);
        return static_cast<double>(spent.tv_sec) + static_cast<double>(spent.tv_nsec) * 1e-9;
    }

    Clock clock_ = Clock::thread;
    double seconds_ = 0;
};

}  // namespace fulcrum::bench
