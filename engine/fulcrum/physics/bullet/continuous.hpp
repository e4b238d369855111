#pragma once

class btBroadphaseInterface;

namespace fulcrum::bullet {

struct Piece;

/// The fraction of a step that a body can travel before a ball inside one of its parts hits something.
/// Bullet's own sweep knows nothing of compounds, one-way surfaces or the other body's motion.
float free_fraction(const Piece& piece, btBroadphaseInterface& broadphase, float dt);

}  // namespace fulcrum::bullet
