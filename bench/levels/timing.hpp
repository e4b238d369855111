#pragma once

#include <bench/stopwatch.hpp>

#include <algorithm>
#include <vector>

namespace fulcrum::bench {

inline constexpr int repeats = 11;

template <typename Work>
double milliseconds_of(const Work& work) {
    Stopwatch watch;
    watch.time(work);
    return watch.seconds() * 1000;
}

inline double median_of(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

}  // namespace fulcrum::bench
