#pragma once

#include <cstdint>

namespace fulcrum {

/// A linear congruential stream. Unlike <random>'s distributions, it is the same in every library.
class Random {
public:
    explicit Random(std::uint32_t seed) : state_(seed) {}

    /// In [0, 1).
    float unit() {
        state_ = state_ * 1664525U + 1013904223U;
        return static_cast<float>(state_ >> 8U) / 16777216.0F;
    }

    float between(float low, float high) { return low + (high - low) * unit(); }

    /// In [0, count).
    int below(int count) { return static_cast<int>(static_cast<double>(unit()) * count); }

    bool chance(float probability) { return unit() < probability; }

private:
    std::uint32_t state_;
};

}  // namespace fulcrum
