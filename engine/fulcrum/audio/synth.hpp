#pragma once

#include <fulcrum/audio/waveform.hpp>

namespace fulcrum {

/// A sine that glides between two pitches, mixed with muffled noise, struck and then dying away.
struct Note {
    float start = 0;  ///< In seconds, like `length`.
    float length = 0.1F;
    float from_hertz = 440;
    float to_hertz = from_hertz;
    float loudness = 0.3F;
    float noise = 0;           ///< Its share, from 0 to 1.
    float noise_hertz = 1100;  ///< Above this the noise falls away.
    float attack = 0.004F;     ///< Shorter is a knock.
};

/// Adds a note to mono sound at `sample_rate`, which grows to hold it.
void add_note(std::vector<float>& values, const Note& note);

Waveform synthesise(std::span<const Note> notes);

}  // namespace fulcrum
