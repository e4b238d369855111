#pragma once

#include <fulcrum/physics/world.hpp>

#include <box2d/b2_world.h>
#include <box2d/b2_world_callbacks.h>

namespace fulcrum::box2d {

/// Applies our contact rules inside a step, and records what was pressed.
class ContactPolicy final : public b2ContactFilter, public b2ContactListener {
public:
    void begin_step(float dt, std::vector<Contact>& contacts);

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void PreSolve(b2Contact* contact, const b2Manifold* previous) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

private:
    float dt_ = 0;
    std::vector<Contact>* contacts_ = nullptr;
};

}  // namespace fulcrum::box2d
