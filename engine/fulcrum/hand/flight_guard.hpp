#pragma once

#include <fulcrum/hand/grip.hpp>
#include <fulcrum/physics/world.hpp>

namespace fulcrum {

/// Keeps a holder from flying. A hand feels no reaction, so in the air it could put a body underfoot, let go,
/// jump off it and take it again. What is held without firm footing is therefore no footing itself, until the
/// holder or the body has landed.
class FlightGuard {
public:
    /// Call before each step, with the loose body that is held, if any.
    void update(const World& world, const Reach& reach, BodyId held, float dt);

    /// The holder must pass through it and feel no blow from it. Empty if there is none.
    BodyId aloft() const { return aloft_; }

    /// Only one body at a time can be passed through, so no other may be taken meanwhile.
    bool allows(BodyId body) const { return !aloft_ || body == aloft_; }

    void hash(Hasher& hasher) const;

private:
    BodyId aloft_;
    float time_loose_ = 0;
};

}  // namespace fulcrum
