#pragma once

#include <fulcrum/sim/simulation.hpp>

namespace fulcrum {

/// Keeps a stick's tremor, a turning camera and an idle pointer from changing a player's input at every step,
/// each of which would be a row of the recording. It comes before the simulation, so replays are exact.
///
/// `move` is in hundredths. A start, a stop or a large change of it passes at once, a small one within 0.05
/// s, and a tiny one when the device has come to rest. What steers a held thing is only rid of its noise.
class Steadier {
public:
    /// Call once for each step, with what the devices ask for. Pass the result to `set_input`.
    Input next(const Input& wanted, const Simulation& sim, EntityId player);

private:
    vec2 next_move(vec2 wanted, vec2 held, float dt);

    vec2 last_wanted_{0};
    float at_rest_for_ = 0;
    float held_for_ = 0;
};

}  // namespace fulcrum
