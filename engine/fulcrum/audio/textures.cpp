#include <fulcrum/audio/synth.hpp>
#include <fulcrum/audio/textures.hpp>
#include <fulcrum/base/random.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::textures {
namespace {

using Values = std::vector<float>;

constexpr std::size_t loop_frames = std::size_t{3} * sample_rate;

/// From -1 to 1, so many whole times in a loop.
float sway(std::size_t frame, int times) {
    return std::sin(2 * pi * static_cast<float>(frame * times % loop_frames) / loop_frames);
}

Values white_noise(Random& random) {
    Values noise(loop_frames);
    std::ranges::generate(noise, [&] { return random.between(-1, 1); });
    return noise;
}

struct Resonance {
    float hertz = 0;
    float width = 0;  ///< In hertz, at half power.
    float gain = 1;
};

/// What some resonators make of a loop. Each hears its end first, so that the result is a loop too.
Values resonate(const Values& loop, std::initializer_list<Resonance> resonances) {
    constexpr std::size_t run_up = sample_rate / 5;
    Values rung(loop_frames);
    for (const Resonance& resonance : resonances) {
        const float radius = std::exp(-pi * resonance.width / sample_rate);
        const float feedback = 2 * radius * std::cos(2 * pi * resonance.hertz / sample_rate);
        float last = 0;
        float before_last = 0;
        for (std::size_t frame = loop_frames - run_up; frame < 2 * loop_frames; ++frame) {
            const float change = loop[frame % loop_frames] - loop[(frame - 2) % loop_frames];
            const float now = (1 - radius) * change + feedback * last - radius * radius * before_last;
            before_last = last;
            last = now;
            if (frame >= loop_frames) {
                rung[frame - loop_frames] += now * resonance.gain;
            }
        }
    }
    return rung;
}

Waveform with_peak(Values values, float peak) {
    const auto [lowest, highest] = std::ranges::minmax(values);
    const float gain = peak / std::max(-lowest, highest);
    for (float& value : values) {
        value *= gain;
    }
    return to_waveform(values);
}

/// A bubble rings at a pitch that rises as it nears the surface, and a small one is high and brief.
Note bubble(Random& random, float start, float loudness) {
    const float hertz = 380 * std::exp2(random.between(0, 2.6F));
    return {.start = start,
            .length = 32 / hertz,
            .from_hertz = hertz,
            .to_hertz = 1.5F * hertz,
            .loudness = loudness * random.unit() * random.unit(),
            .attack = 0.001F};
}

}  // namespace

Waveform creak() {
    Random random{1};
    Values slips(loop_frames);
    for (std::size_t frame = 0; frame < loop_frames;) {
        slips[frame] = (0.65F + 0.25F * sway(frame, 2) + 0.1F * sway(frame, 7)) * random.between(0.7F, 1);
        const float slips_a_second = 85 + 22 * sway(frame, 1) + 11 * sway(frame, 5);
        frame += static_cast<std::size_t>(sample_rate / slips_a_second * random.between(0.96F, 1.04F));
    }
    return with_peak(resonate(slips, {{430, 45, 1}, {910, 60, 0.7F}, {1580, 110, 0.3F}, {2700, 200, 0.08F}}),
                     0.6F);
}

Waveform rumble() {
    Random random{2};
    Values grit = white_noise(random);
    for (std::size_t frame = 0; frame < loop_frames; ++frame) {
        grit[frame] *= 0.7F + 0.3F * sway(frame, 27);
    }
    return with_peak(resonate(grit, {{75, 40, 1}, {160, 70, 0.7F}, {390, 160, 0.2F}, {1100, 400, 0.03F}}),
                     0.7F);
}

Waveform water() {
    constexpr int bubbles = 330;
    Random random{3};
    Values stream = resonate(white_noise(random), {{700, 700, 0.3F}, {2200, 1500, 0.1F}});
    for (int count = 0; count < bubbles; ++count) {
        add_note(stream, bubble(random, random.unit() * loop_frames / sample_rate, 0.3F));
    }
    for (std::size_t frame = loop_frames; frame < stream.size(); ++frame) {
        stream[frame - loop_frames] += stream[frame];
    }
    stream.resize(loop_frames);
    return with_peak(std::move(stream), 0.6F);
}

Waveform splash() {
    constexpr int bubbles = 40;
    Random random{4};
    Values values;
    add_note(values, {.length = 0.14F, .from_hertz = 170, .to_hertz = 330, .loudness = 0.4F});
    add_note(values, {.length = 0.5F, .loudness = 0.5F, .noise = 1, .noise_hertz = 2600, .attack = 0.02F});
    for (int count = 0; count < bubbles; ++count) {
        const float start = random.between(0.04F, 0.6F);
        add_note(values, bubble(random, start, 0.7F - start));
    }
    return with_peak(std::move(values), 0.8F);
}

}  // namespace fulcrum::textures
