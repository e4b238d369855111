#include <fulcrum/audio/samples.hpp>
#include <fulcrum/audio/voice.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float glide_seconds = 0.03F;
constexpr float silent_gain = 1e-4F;

/// The power is the same wherever it is panned, and in the middle each side has the gain itself.
vec2 side_gains(const Tone& tone) {
    const float pan = std::clamp(tone.pan, -1.0F, 1.0F);
    return glm::sqrt(vec2{1 - pan, 1 + pan}) * tone.gain;
}

}  // namespace

Voice::Voice(const Tone& tone) : tone_{tone}, gains_{side_gains(tone)} {}

Voice::Voice(const HeldTone& held)
    : tone_{held.tone}, key_{held.key}, loops_{held.loops}, position_{held.offset * held.tone.wave->rate} {
    // From its very start, a sound's own attack is wanted.
    if (!held.loops && held.offset == 0) {
        gains_ = side_gains(tone_);
    }
}

void Voice::release() {
    released_ = true;
    key_.reset();
}

bool Voice::has_run_out() const {
    return !loops_ && position_ >= static_cast<double>(tone_.wave->frames());
}

bool Voice::is_finished() const {
    // One that is still held stays, or else it would begin again.
    return !key_ && (has_run_out() || (released_ && gains_ == vec2{0}));
}

float Voice::weight() const {
    const auto left = static_cast<float>(1 - position_ / static_cast<double>(tone_.wave->frames()));
    return tone_.gain * left * left;
}

vec2 Voice::frame_at(std::int64_t index) const {
    const Waveform& wave = *tone_.wave;
    const std::int64_t frames = wave.frames();
    if (index < 0 || index >= frames) {
        if (!loops_) {
            return vec2{0};
        }
        index = (index + frames) % frames;
    }
    const auto left = static_cast<std::size_t>(index * wave.channels);
    return {wave.samples[left], wave.samples[left + wave.channels - 1]};
}

void Voice::add_to(std::span<vec2> frames, float pitch_factor, bool paused) {
    const auto count = static_cast<float>(frames.size());
    const float glide = 1 - std::exp(-count / (glide_seconds * sample_rate));
    const vec2 wanted = released_ || (paused && key_) ? vec2{0} : side_gains(tone_);
    if (has_run_out() || (wanted == vec2{0} && glm::length(gains_) < silent_gain)) {
        gains_ = vec2{0};
        return;
    }
    const vec2 gain_step = (wanted - gains_) * (glide / count);
    const float wanted_pitch = tone_.pitch * pitch_factor;
    pitch_ = glm::mix(pitch_.value_or(wanted_pitch), wanted_pitch, glide);
    const double stride = static_cast<double>(*pitch_) * tone_.wave->rate / sample_rate;
    if (loops_) {
        position_ = std::fmod(position_, static_cast<double>(tone_.wave->frames()));
    }
    for (vec2& frame : frames) {
        const auto whole = static_cast<std::int64_t>(position_);
        const std::array near{frame_at(whole - 1), frame_at(whole), frame_at(whole + 1), frame_at(whole + 2)};
        const auto fraction = static_cast<float>(position_ - static_cast<double>(whole));
        gains_ += gain_step;
        frame += between_frames(near, fraction) * gains_ / full_scale;
        position_ += stride;
    }
}

}  // namespace fulcrum
