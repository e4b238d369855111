#pragma once

#include <fulcrum/geometry/math.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace fulcrum {

/// Of all that we synthesise and mix.
inline constexpr int sample_rate = 44'100;

/// A whole sound in memory.
struct Waveform {
    std::vector<std::int16_t> samples;  ///< With two channels, left and right take turns.
    int channels = 1;
    int rate = sample_rate;

    std::int64_t frames() const { return std::ssize(samples) / channels; }
    double seconds() const { return static_cast<double>(frames()) / rate; }
};

using WaveformPtr = std::shared_ptr<const Waveform>;

/// Mono, at `sample_rate`, from values between -1 and 1.
Waveform to_waveform(std::span<const float> values);

}  // namespace fulcrum
