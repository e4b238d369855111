#include <fulcrum/audio/mixer.hpp>
#include <fulcrum/audio/voice.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <utility>

namespace fulcrum {
namespace {

constexpr std::size_t block_frames = 128;
constexpr float block_seconds = static_cast<float>(block_frames) / sample_rate;
using MixBlock = std::array<vec2, block_frames>;

/// With those that are fading out.
constexpr std::size_t most_voices = 2 * (Mixer::most_begun + Mixer::most_held);

/// Multiplies a block by a gain that goes evenly from where it is to `next`.
void ramp_block(MixBlock& block, float& gain, float next) {
    for (std::size_t index = 0; index < block_frames; ++index) {
        block[index] *= std::lerp(gain, next, static_cast<float>(index + 1) / block_frames);
    }
    gain = next;
}

/// A block's step toward `wanted`, at a speed that would go from 0 to 1 in `seconds`.
float stepped_toward(float value, float wanted, float seconds) {
    return std::clamp(wanted, value - block_seconds / seconds, value + block_seconds / seconds);
}

/// Keeps the mix under the ceiling. It is a block behind, so that it turns down smoothly before a peak.
class Limiter {
public:
    MixBlock pass(const MixBlock& coming) {
        constexpr float recovery_seconds = 0.4F;
        float peak = Mixer::ceiling;
        for (const vec2 frame : coming) {
            peak = std::max({peak, std::abs(frame.x), std::abs(frame.y)});
        }
        const float most_for_coming = Mixer::ceiling / peak;
        MixBlock leaving = std::exchange(waiting_, coming);
        const float most_for_leaving = std::exchange(most_for_waiting_, most_for_coming);
        ramp_block(leaving, gain_,
                   std::min({stepped_toward(gain_, 1, recovery_seconds), most_for_leaving, most_for_coming}));
        return leaving;
    }

private:
    MixBlock waiting_{};
    float most_for_waiting_ = 1;
    float gain_ = 1;
};

struct MusicTrack {
    std::unique_ptr<MusicStream> stream;
    float wanted = 0;
    float gain = 0;
    bool is_leaving = false;
};

bool can_be_heard(const Tone& tone) {
    return tone.wave && tone.wave->frames() > 0 && tone.gain > 0 && tone.pitch > 0 &&
           std::isfinite(tone.gain + tone.pan + tone.pitch);
}

}  // namespace

struct Mixer::Impl {
    void add_music(MixBlock& block);
    void mix_block();

    std::mutex mutex;
    std::vector<Voice> voices;
    bool paused = false;
    float pitch_factor = 1;

    MusicSource music;
    std::vector<MusicTrack> tracks;

    float wanted_volume = 1;
    float wanted_music_volume = 1;
    float volume = 0;
    float music_volume = 0;
    bool has_begun = false;

    Limiter limiter;
    MixBlock mixed{};
    std::size_t taken = block_frames;  ///< Of `mixed`.
};

void Mixer::Impl::add_music(MixBlock& block) {
    constexpr float fade_seconds = 0.8F;
    for (MusicTrack& track : tracks) {
        MixBlock part;
        track.stream->read(part);
        ramp_block(part, track.gain,
                   stepped_toward(track.gain, track.is_leaving ? 0 : track.wanted, fade_seconds));
        std::ranges::transform(block, part, block.begin(), std::plus{});
    }
    std::erase_if(tracks, [](const MusicTrack& track) { return track.is_leaving && track.gain == 0; });
}

void Mixer::Impl::mix_block() {
    constexpr float knob_seconds = 0.05F;
    if (!std::exchange(has_begun, true)) {
        volume = wanted_volume;
        music_volume = wanted_music_volume;
    }
    MixBlock block{};
    add_music(block);
    ramp_block(block, music_volume, stepped_toward(music_volume, wanted_music_volume, knob_seconds));
    for (Voice& voice : voices) {
        voice.add_to(block, pitch_factor, paused);
    }
    std::erase_if(voices, [](const Voice& voice) { return voice.is_finished(); });
    mixed = limiter.pass(block);
    ramp_block(mixed, volume, stepped_toward(volume, wanted_volume, knob_seconds));
    taken = 0;
}

Mixer::Mixer() : impl_{std::make_unique<Impl>()} {}

Mixer::~Mixer() = default;

void Mixer::play(const Tone& tone) {
    const std::lock_guard lock{impl_->mutex};
    if (!can_be_heard(tone) || impl_->voices.size() >= most_voices) {
        return;
    }
    std::size_t count = 0;
    Voice* faintest = nullptr;
    for (Voice& voice : impl_->voices) {
        if (!voice.key() && !voice.is_released()) {
            ++count;
            faintest = faintest == nullptr || voice.weight() < faintest->weight() ? &voice : faintest;
        }
    }
    if (count >= most_begun) {
        if (faintest->weight() >= tone.gain) {
            return;
        }
        faintest->release();
    }
    impl_->voices.emplace_back(tone);
}

void Mixer::hold(std::vector<HeldTone> tones) {
    std::erase_if(tones, [](const HeldTone& held) { return !can_be_heard(held.tone); });
    std::ranges::stable_sort(tones, std::greater{}, [](const HeldTone& held) { return held.tone.gain; });
    tones.resize(std::min(tones.size(), most_held));

    const std::lock_guard lock{impl_->mutex};
    for (Voice& voice : impl_->voices) {
        if (!voice.key()) {
            continue;
        }
        const auto same = std::ranges::find(tones, *voice.key(), &HeldTone::key);
        if (same != tones.end() && same->tone.wave == voice.tone().wave) {
            voice.retune(same->tone);
            tones.erase(same);
        } else {
            voice.release();
        }
    }
    for (const HeldTone& held : tones) {
        if (impl_->voices.size() < most_voices) {
            impl_->voices.emplace_back(held);
        }
    }
}

void Mixer::set_pace(double pace) {
    const std::lock_guard lock{impl_->mutex};
    impl_->paused = pace <= 0;
    if (!impl_->paused) {
        // Less than a tape would change, which at a tenth of its speed is only a growl.
        impl_->pitch_factor = static_cast<float>(std::clamp(std::sqrt(pace), 0.5, 1.5));
    }
}

void Mixer::set_music(const Music& music) {
    // Opening a file must not keep the thread that renders waiting. That one never looks at `music`.
    const bool changes = std::exchange(impl_->music, music.source) != music.source;
    std::unique_ptr<MusicStream> stream = changes ? open_music(music.source) : nullptr;

    const std::lock_guard lock{impl_->mutex};
    for (MusicTrack& track : impl_->tracks) {
        track.is_leaving = track.is_leaving || changes;
        track.wanted = music.volume;
    }
    // With no device nothing is rendered, and these would pile up.
    std::erase_if(impl_->tracks, [](const MusicTrack& track) { return track.is_leaving && track.gain == 0; });
    if (stream) {
        impl_->tracks.push_back({std::move(stream), music.volume});
    }
}

void Mixer::set_volumes(float volume, float music_volume) {
    const std::lock_guard lock{impl_->mutex};
    impl_->wanted_volume = std::clamp(volume, 0.0F, 1.0F);
    impl_->wanted_music_volume = std::clamp(music_volume, 0.0F, 1.0F);
}

void Mixer::render(std::span<vec2> frames) {
    const std::lock_guard lock{impl_->mutex};
    for (vec2& frame : frames) {
        if (impl_->taken == block_frames) {
            impl_->mix_block();
        }
        frame = impl_->mixed[impl_->taken++];
    }
}

}  // namespace fulcrum
