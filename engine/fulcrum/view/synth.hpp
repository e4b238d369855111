#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace fulcrum {

inline constexpr unsigned sample_rate = 44'100;

/// A sine that glides between two pitches, mixed with muffled noise, struck and then dying away.
struct Note {
    float start = 0;  ///< In seconds, like `length`.
    float length = 0.1F;
    float from_hertz = 440;
    float to_hertz = from_hertz;
    float loudness = 0.3F;
    float noise = 0;  ///< Its share, from 0 to 1.
};

struct EventSound {
    std::string_view event;
    std::vector<Note> notes;
    float full_strength = 0;  ///< If above zero, a weaker event is quieter.
};

/// One for each of the Simulation's own events.
std::vector<EventSound> event_sounds();

/// Mono, at `sample_rate`.
std::vector<std::int16_t> synthesise(std::span<const Note> notes);

}  // namespace fulcrum
