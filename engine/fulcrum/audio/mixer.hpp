#pragma once

#include <fulcrum/audio/music.hpp>
#include <fulcrum/audio/tone.hpp>

namespace fulcrum {

/// Turns tones and music into samples, with no device. One thread may `render` while another calls the rest.
class Mixer {
public:
    /// Beyond these, the quietest give way.
    static constexpr std::size_t most_begun = 24;
    static constexpr std::size_t most_held = 12;
    /// However much sounds at once, no sample is further than this from 0.
    static constexpr float ceiling = 0.9F;

    Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// Once, to its end.
    void play(const Tone& tone);
    /// All that are to go on sounding. Those of the last call that are not among them fade out.
    void hold(std::vector<HeldTone> tones);

    /// Seconds of play for each real one. Slow motion lowers the tones. At 0 the held ones wait in silence,
    /// and the others ring out. Music goes on regardless.
    void set_pace(double pace);

    /// What is playing already carries on. Anything else is faded over to.
    void set_music(const Music& music);

    /// Each from 0 to 1. The first is of everything.
    void set_volumes(float volume, float music_volume);

    /// The next frames, left and right, at `sample_rate`.
    void render(std::span<vec2> frames);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum
