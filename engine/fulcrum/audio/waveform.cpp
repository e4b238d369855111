#include <fulcrum/audio/samples.hpp>
#include <fulcrum/audio/waveform.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

std::int16_t to_sample(float value) {
    return static_cast<std::int16_t>(std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F) * full_scale);
}

Waveform to_waveform(std::span<const float> values) {
    Waveform wave;
    wave.samples.resize(values.size());
    std::ranges::transform(values, wave.samples.begin(), to_sample);
    return wave;
}

}  // namespace fulcrum
