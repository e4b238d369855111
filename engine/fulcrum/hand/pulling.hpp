#pragma once

#include <fulcrum/physics/joint.hpp>

namespace fulcrum {

/// What a hand or a carry asked for in the last step, what it got, and with what effort.
struct Pulling {
    std::optional<JointType> joint;  ///< For a mechanism, each vector's x is about or along this.
    vec3 target{0};
    vec3 value{0};
    vec3 effort{0};
};

}  // namespace fulcrum
