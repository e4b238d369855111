#pragma once

#include <fulcrum/geometry/math.hpp>

class btBroadphaseInterface;

namespace fulcrum::bullet {

struct Piece;

/// Where a body is stopped short in a step.
struct Stop {
    float fraction = 1;  ///< Of the step.
    vec3 drift{0};  ///< The velocity that it shares with what it hit, which goes on for the rest of the step.
};

/// How much of a step that a body can travel before a ball inside one of its parts hits something, or
/// one of its corners hits a body that is not dynamic.
/// Bullet's own sweep knows nothing of compounds, one-way surfaces or the other body's motion.
Stop first_stop(const Piece& piece, btBroadphaseInterface& broadphase, float dt);

/// Called once a piece has been moved as far as its stop, to keep its speed true to how far it went.
void pay_for_stop(Piece& piece, const Stop& stop, float dt);

}  // namespace fulcrum::bullet
