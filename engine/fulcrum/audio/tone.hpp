#pragma once

#include <fulcrum/audio/waveform.hpp>

namespace fulcrum {

/// A sound as it reaches the listener.
struct Tone {
    WaveformPtr wave;
    float gain = 1;
    float pan = 0;    ///< From -1, left, to 1.
    float pitch = 1;  ///< 2 is an octave up, and twice as fast.
};

/// One that sounds for as long as it is asked for, and may change meanwhile.
struct HeldTone {
    std::uint64_t key = 0;  ///< What tells it from the others, from one step to the next.
    Tone tone;
    bool loops = true;
    double offset = 0;  ///< The seconds into its wave at which it begins.
};

/// What there is to hear of one step.
struct Soundscape {
    std::vector<Tone> begun;
    std::vector<HeldTone> held;
};

}  // namespace fulcrum
