#pragma once

#include <fulcrum/audio/tone.hpp>

#include <optional>

namespace fulcrum {

/// A tone that is being played. Its gains and its pitch only ever glide, so it does not click.
class Voice {
public:
    explicit Voice(const Tone& tone);
    explicit Voice(const HeldTone& held);

    /// Nothing for one that plays once by itself, or has been released.
    std::optional<std::uint64_t> key() const { return key_; }
    const Tone& tone() const { return tone_; }
    /// Its wave must be the same.
    void retune(const Tone& tone) { tone_ = tone; }
    /// It fades, and is then finished.
    void release();
    bool is_released() const { return released_; }
    bool is_finished() const;
    /// Roughly how much of it there is left to hear.
    float weight() const;

    /// Adds its next frames. While `paused`, a held one fades and then waits where it is.
    void add_to(std::span<vec2> frames, float pitch_factor, bool paused);

private:
    bool has_run_out() const;
    vec2 frame_at(std::int64_t index) const;

    Tone tone_;
    std::optional<std::uint64_t> key_;
    bool loops_ = false;
    bool released_ = false;
    double position_ = 0;  ///< In the wave's frames.
    vec2 gains_{0};
    std::optional<float> pitch_;
};

}  // namespace fulcrum
