#pragma once

#include <fulcrum/geometry/math.hpp>

#include <cstdint>
#include <span>

namespace fulcrum {

/// The sample that stands for 1.
inline constexpr float full_scale = 32'767;

/// What is beyond -1 to 1 is cut off, and what is not a number is silence.
std::int16_t to_sample(float value);

/// The left and right at a fraction of the way from the second of four frames to the third, by a Catmull-Rom
/// spline. A straight line would dull and roughen a sound that is played at another rate than its own.
inline vec2 between_frames(std::span<const vec2, 4> frames, float fraction) {
    const vec2 slope = (frames[2] - frames[0]) * 0.5F;
    const vec2 bend = frames[0] - frames[1] * 2.5F + frames[2] * 2.0F - frames[3] * 0.5F;
    const vec2 twist = (frames[3] - frames[0]) * 0.5F + (frames[1] - frames[2]) * 1.5F;
    return frames[1] + (slope + (bend + twist * fraction) * fraction) * fraction;
}

}  // namespace fulcrum
