#pragma once

#include <fulcrum/physics/world.hpp>

#include <box2d/b2_world.h>
#include <box2d/b2_world_callbacks.h>

namespace fulcrum::box2d {

/// Applies our contact rules inside a step, and records what was pressed.
class ContactPolicy final : public b2ContactFilter, public b2ContactListener {
public:
    void begin_step(float dt, std::vector<Contact>& contacts);
    /// Adds the contacts that slept through the step.
    void end_step(b2World& world);

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void PreSolve(b2Contact* contact, const b2Manifold* previous) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

private:
    void record(b2Contact& contact, std::span<const float> impulses);

    float dt_ = 0;
    std::vector<Contact>* contacts_ = nullptr;
    std::vector<const b2Contact*> solved_;
};

}  // namespace fulcrum::box2d
