#pragma once

#include <fulcrum/audio/tone.hpp>
#include <fulcrum/sim/audible.hpp>

namespace fulcrum {

/// Where one person listens from.
struct Ear {
    vec3 at{0};
    vec3 right = x_axis;  ///< Of their picture.
    float side = 0;       ///< Where that picture is on a split screen: -1 is the left, and 1 the right.
};

/// A noise's gain, pan and pitch, with no wave. It is as loud as the nearest ear finds it.
Tone as_heard(const Noise& noise, std::span<const Ear> ears);

}  // namespace fulcrum
