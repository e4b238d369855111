#pragma once

#include <fulcrum/geometry/math.hpp>

#include <span>

namespace fulcrum {

/// The vector nearest to `wanted` that goes into none of the planes: `wanted` itself, a slide along one
/// plane, a slide along the crease of two, or zero in a corner.
vec3 clip_to_planes(vec3 wanted, std::span<const vec3> normals);

/// Asks for a push of at least `depth` along `normal`. Below zero, it is the room that there is to spare.
struct PushPlane {
    vec3 normal = y_axis;
    float depth = 0;
    float push = 0;  ///< The solver's running total.
};

/// The shortest push that satisfies the planes. Where they contradict each other, the last ones win.
vec3 solve_push(std::span<PushPlane> planes);

}  // namespace fulcrum
