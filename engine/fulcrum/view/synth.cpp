#include <fulcrum/base/random.hpp>
#include <fulcrum/geometry/math.hpp>
#include <fulcrum/view/synth.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace fulcrum {

namespace {

constexpr float attack = 0.004F;  // Any shorter clicks.
constexpr float noise_smoothing = 0.15F;
constexpr float noise_gain = 2.5F;  // Makes up for the smoothing.

std::size_t samples_in(float seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}

void mix_in(std::vector<float>& wave, const Note& note) {
    const std::size_t first = samples_in(note.start);
    const std::size_t count = samples_in(note.length);
    wave.resize(std::max(wave.size(), first + count));
    Random random{1};
    float phase = 0;
    float hiss = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const float progress = static_cast<float>(index) / static_cast<float>(count);
        const float envelope =
            std::min(progress * note.length / attack, 1.0F) * (1 - progress) * (1 - progress);
        phase += 2 * pi * glm::mix(note.from_hertz, note.to_hertz, progress) / sample_rate;
        hiss = glm::mix(hiss, random.between(-noise_gain, noise_gain), noise_smoothing);
        wave[first + index] += glm::mix(std::sin(phase), hiss, note.noise) * envelope * note.loudness;
    }
}

Note knock(float start, float hertz) {
    return {.start = start,
            .length = 0.07F,
            .from_hertz = hertz,
            .to_hertz = hertz / 3,
            .loudness = 0.45F,
            .noise = 0.4F};
}

}  // namespace

std::vector<EventSound> event_sounds() {
    constexpr float c5 = 523.25F;
    constexpr float e5 = 659.26F;
    constexpr float g5 = 783.99F;
    constexpr float c6 = 2 * c5;
    return {
        {"jumped", {{.length = 0.16F, .from_hertz = 260, .to_hertz = 620}}},
        {"landed",
         {{.length = 0.12F, .from_hertz = 130, .to_hertz = 55, .loudness = 0.6F, .noise = 0.35F}},
         12},
        {"dashed", {{.length = 0.22F, .from_hertz = 700, .to_hertz = 250, .noise = 0.85F}}},
        {"bounced", {{.length = 0.32F, .from_hertz = 140, .to_hertz = 760, .loudness = 0.4F}}},
        {"died", {{.length = 0.5F, .from_hertz = 420, .to_hertz = 70, .loudness = 0.4F, .noise = 0.2F}}},
        {"grabbed", {{.length = 0.06F, .from_hertz = 340, .to_hertz = 460, .noise = 0.25F}}},
        {"released",
         {{.length = 0.06F, .from_hertz = 380, .to_hertz = 260, .loudness = 0.2F, .noise = 0.25F}}},
        {"slammed",
         {{.length = 0.25F, .from_hertz = 110, .to_hertz = 45, .loudness = 0.6F, .noise = 0.5F}},
         4},
        {"clicked", {{.length = 0.03F, .from_hertz = 1400, .to_hertz = 900, .noise = 0.4F}}},
        {"thrown", {{.length = 0.18F, .from_hertz = 300, .to_hertz = 800, .noise = 0.9F}}},
        {"broke",
         {{.length = 0.25F, .from_hertz = 190, .to_hertz = 60, .loudness = 0.4F, .noise = 0.7F},
          {.start = 0.03F,
           .length = 0.07F,
           .from_hertz = 1500,
           .to_hertz = 900,
           .loudness = 0.2F,
           .noise = 0.5F},
          {.start = 0.11F,
           .length = 0.09F,
           .from_hertz = 1100,
           .to_hertz = 700,
           .loudness = 0.15F,
           .noise = 0.5F}}},
        {"nailed", {knock(0, 620), knock(0.13F, 700), knock(0.26F, 800)}},
        {"pried",
         {{.length = 0.16F, .from_hertz = 520, .to_hertz = 1150, .loudness = 0.25F, .noise = 0.45F}}},
        {"creaked",
         {{.length = 0.45F, .from_hertz = 210, .to_hertz = 130, .loudness = 0.35F, .noise = 0.3F}}},
        {"coin", {{0, 0.08F, c6}, {0.06F, 0.25F, 2 * g5}}},
        {"stomped",
         {{.length = 0.14F, .from_hertz = 480, .to_hertz = 120, .loudness = 0.45F, .noise = 0.3F}}},
        {"checkpoint", {{0, 0.2F, e5}, {0.09F, 0.35F, g5}}},
        {"goal", {{0, 0.3F, c5}, {0.11F, 0.3F, e5}, {0.22F, 0.3F, g5}, {0.33F, 0.9F, c6}, {0.33F, 0.9F, e5}}},
    };
}

std::vector<std::int16_t> synthesise(std::span<const Note> notes) {
    std::vector<float> wave;
    for (const Note& note : notes) {
        mix_in(wave, note);
    }
    std::vector<std::int16_t> samples(wave.size());
    std::ranges::transform(wave, samples.begin(), [](float value) {
        return static_cast<std::int16_t>(std::clamp(value, -1.0F, 1.0F) *
                                         std::numeric_limits<std::int16_t>::max());
    });
    return samples;
}

}  // namespace fulcrum
