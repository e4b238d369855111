#pragma once

#include <ctime>

namespace fulcrum::bench {

/// Adds up the calling thread's CPU time, which other programs disturb far less than the time of day.
class Stopwatch {
public:
    template <typename Work>
    void time(Work&& work) {
        const double start = now();
        work();
        seconds_ += now() - start;
    }

    double seconds() const { return seconds_; }

private:
    static double now() {
        timespec spent{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
        return static_cast<double>(spent.tv_sec) + static_cast<double>(spent.tv_nsec) * 1e-9;
    }

    double seconds_ = 0;
};

}  // namespace fulcrum::bench
