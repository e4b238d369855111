#include <fulcrum/audio/synth.hpp>
#include <fulcrum/base/random.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

void add_note(std::vector<float>& values, const Note& note) {
    const auto first = static_cast<std::size_t>(note.start * sample_rate);
    const auto count = static_cast<std::size_t>(note.length * sample_rate);
    values.resize(std::max(values.size(), first + count));

    const float smoothing = 1 - std::exp(-2 * pi * note.noise_hertz / sample_rate);
    // Makes up for the power that the smoothing takes.
    const float noise_gain = 0.7F * std::sqrt((2 - smoothing) / smoothing);
    Random random{static_cast<std::uint32_t>(first + count)};
    float phase = 0;
    float hiss = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const float progress = static_cast<float>(index) / static_cast<float>(count);
        const float envelope =
            std::min(progress * note.length / note.attack, 1.0F) * (1 - progress) * (1 - progress);
        phase += 2 * pi * glm::mix(note.from_hertz, note.to_hertz, progress) / sample_rate;
        phase -= phase > pi ? 2 * pi : 0;
        hiss = glm::mix(hiss, random.between(-noise_gain, noise_gain), smoothing);
        values[first + index] += glm::mix(std::sin(phase), hiss, note.noise) * envelope * note.loudness;
    }
}

Waveform synthesise(std::span<const Note> notes) {
    std::vector<float> values;
    for (const Note& note : notes) {
        add_note(values, note);
    }
    return to_waveform(values);
}

}  // namespace fulcrum
