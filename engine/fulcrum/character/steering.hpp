#pragma once

#include <fulcrum/character/tuning.hpp>

namespace fulcrum {

/// Accelerations, in m/s².
struct SteeringRates {
    float speed_up = 0;
    float brake = 0;
    float turn = 0;

    /// `traction` scales them all: 1 on firm ground, and near 0 on ice.
    SteeringRates(const Handling& handling, float run_speed, float traction);
};

/// One step of a horizontal velocity toward the wished one. `position` is the distance covered, in closed
/// form so that starts and stops measure the same at every rate.
Motion<vec3> steer(vec3 velocity, vec3 wish, const SteeringRates& rates, float dt);

/// The same for one who has been launched: the stick can bend the flight or work against it, but only adds
/// speed up to the wish, and letting go takes none away.
Motion<vec3> steer_launched(vec3 velocity, vec3 wish, const SteeringRates& rates, float dt);

}  // namespace fulcrum
