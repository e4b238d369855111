#pragma once

#include <fulcrum/control/spring.hpp>
#include <fulcrum/geometry/math.hpp>

#include <algorithm>

namespace fulcrum {

/// Leads a place or a turn along a path that is known a step ahead, as an animation's is. The path's own
/// acceleration is fed forward, so the Spring has only errors to mend, and there is no lag.
struct PathDrive {
    struct Tuning {
        Spring spring;
        float eagerness = 1;          ///< The share of the path's acceleration that is fed forward.
        float max_speed = unlimited;  ///< At which an error is mended.
        /// A path that changes speed faster than this has jumped, and the jump is mended as an error.
        float max_acceleration = unlimited;
    };

    /// As far as it was followed in the last step.
    vec3 path_velocity{0};

    /// The velocity to ask of a motor. `error` runs to where the path is now, and `next_path_velocity` is the
    /// path's over the coming step.
    vec3 seek(const Tuning& tuning, vec3 error, vec3 velocity, vec3 next_path_velocity, float dt) {
        const vec3 change = clamp_length(next_path_velocity - path_velocity, tuning.max_acceleration * dt);
        path_velocity += change;
        const vec3 carried = velocity + change * tuning.eagerness;
        const vec3 wanted = tuning.spring.next_velocity(error, carried, dt, path_velocity);
        const float most = std::max(tuning.max_speed, glm::distance(carried, path_velocity));
        return path_velocity + clamp_length(wanted - path_velocity, most);
    }
};

}  // namespace fulcrum
