#pragma once

#include <fulcrum/audio/music.hpp>

namespace fulcrum {

struct TuneNote {
    enum class Part : std::uint8_t { bass, chord, melody };

    Part part = Part::melody;
    int quaver = 0;  ///< When it begins, from the start of its verse.
    int key = 60;    ///< As MIDI counts them: 69 is 440 Hz.
};

inline constexpr int quavers_to_a_bar = 8;
inline constexpr int bars_to_a_verse = 8;

double quaver_seconds(Mood mood);

/// The notes of one verse, in order. Each bar has one chord, and no note of it is a semitone from that.
std::vector<TuneNote> compose_verse(const Tune& tune, int verse);

/// One verse after another, on something like a music box.
std::unique_ptr<MusicStream> play_tune(const Tune& tune);

}  // namespace fulcrum
