#pragma once

#include <bench/lift/rig.hpp>

namespace fulcrum::bench {

/// How a crate follows a step of its target. In seconds and metres.
struct LiftResponse {
    /// From then on it stays within 2 cm of where it comes to rest. Infinite if it does not come to rest.
    double settling_time = 0;
    double overshoot = 0;  ///< Past where it comes to rest.
    double sag = 0;        ///< How far under the target it comes to rest.
};

/// How a crate ends up when its target steps into the wall. In metres.
struct PressResponse {
    double depth = 0;   ///< Of its deepest corner.
    double jitter = 0;  ///< The diagonal of the box that its centre moves in.
};

// Each keeps the target at the origin for a while, steps it, and watches. Rest is judged by the last second.
// They give nothing if the crate diverges, which is to move further in one tick than the whole step.
std::optional<LiftResponse> measure_lift(Rig& rig, vec3 direction = y_axis);
std::optional<PressResponse> measure_press(Rig& rig);

}  // namespace fulcrum::bench
