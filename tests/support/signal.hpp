#pragma once

#include <fulcrum/audio/mixer.hpp>
#include <fulcrum/audio/samples.hpp>

#include <algorithm>
#include <complex>
#include <numbers>

/// Measures of rendered sound.
namespace fulcrum::test {

using Frames = std::vector<vec2>;

inline Frames render(Mixer& mixer, double seconds) {
    Frames frames(std::lround(seconds * sample_rate));
    mixer.render(frames);
    return frames;
}

inline Waveform sine_wave(double hertz, double seconds, double amplitude = 0.5, int rate = sample_rate) {
    Waveform wave{.rate = rate};
    for (long frame = 0; frame < std::lround(seconds * rate); ++frame) {
        const double phase = 2 * std::numbers::pi * hertz * static_cast<double>(frame) / rate;
        wave.samples.push_back(to_sample(static_cast<float>(amplitude * std::sin(phase))));
    }
    return wave;
}

inline float peak_of(std::span<const vec2> frames) {
    float peak = 0;
    for (const vec2 frame : frames) {
        peak = std::max({peak, std::abs(frame.x), std::abs(frame.y)});
    }
    return peak;
}

/// The root mean square of each side.
inline vec2 level_of(std::span<const vec2> frames) {
    glm::dvec2 sum{0};
    for (const vec2 frame : frames) {
        sum += frame * frame;
    }
    return glm::sqrt(sum / static_cast<double>(frames.size()));
}

/// The greatest change from one frame to the next. A click shows here.
inline float sharpest_edge(std::span<const vec2> frames) {
    float sharpest = 0;
    for (std::size_t index = 1; index < frames.size(); ++index) {
        const vec2 change = glm::abs(frames[index] - frames[index - 1]);
        sharpest = std::max({sharpest, change.x, change.y});
    }
    return sharpest;
}

/// Of one frequency, on the left: a term of the Fourier transform.
inline double amplitude_at(std::span<const vec2> frames, double hertz) {
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hertz / sample_rate);
    std::complex<double> phase = 1;
    std::complex<double> sum = 0;
    for (const vec2 frame : frames) {
        sum += phase * static_cast<double>(frame.x);
        phase *= turn;
    }
    return 2 * std::abs(sum) / static_cast<double>(frames.size());
}

/// The root mean square of the spectrum's frequencies, on the left. For a sine it is its pitch.
inline double brightness_of(std::span<const vec2> frames) {
    double power = 0;
    double slope_power = 0;
    for (std::size_t index = 1; index < frames.size(); ++index) {
        power += std::pow(frames[index].x, 2);
        slope_power += std::pow(frames[index].x - frames[index - 1].x, 2);
    }
    return std::asin(std::sqrt(slope_power / power) / 2) * sample_rate / std::numbers::pi;
}

}  // namespace fulcrum::test
