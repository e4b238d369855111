#pragma once

#include <fulcrum/rig/skeleton.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace fulcrum {

/// How one part of one bone's transform changes.
struct Channel {
    enum class Target : std::uint8_t { translation, rotation, scale };
    enum class Curve : std::uint8_t { step, linear, cubic };

    BoneIndex bone = 0;
    Target target = Target::rotation;
    Curve curve = Curve::linear;
    std::vector<float> times;  ///< At least one, and none below the one before.
    /// One for each time; for a cubic three: in-tangent, value, out-tangent. A rotation is x, y, z, w.
    std::vector<vec4> values;

    /// Before the first time and after the last, the value there.
    vec4 at(float time) const;
};

/// How a clip that is played in place travels.
struct Stride {
    float length = 0;  ///< Of one cycle, in the model's units.
    float phase = 0;   ///< When the left foot is half way through its time on the ground, from 0 to 1.
};

struct Clip {
    std::string name;
    float duration = 0;
    std::vector<Channel> channels;
    Stride stride;

    /// Overwrites what the clip animates, and leaves the rest of `pose`.
    void apply(float time, LocalPose& pose) const;

    /// Likewise, but with any steady travel taken out, so that it ends where it began.
    void apply_in_place(float time, LocalPose& pose) const;

    /// The time within the clip, when it has been looping for `time`.
    float looped(double time) const;
};

}  // namespace fulcrum
