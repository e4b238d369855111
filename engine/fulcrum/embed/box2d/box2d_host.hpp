#pragma once

#include <fulcrum/embed/box2d/box2d_character.hpp>
#include <fulcrum/embed/host.hpp>

#include <box2d/b2_world.h>

namespace fulcrum::detail {

class Box2dHost final : public Host {
public:
    Box2dHost(b2World& world, Box2dCharacterDef def);
    Box2dHost(const Box2dHost&) = delete;
    Box2dHost& operator=(const Box2dHost&) = delete;
    ~Box2dHost() override;

    b2Body& stand_in() const { return *stand_in_; }

    Space space() const override { return Space::two_d; }
    void gather(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const override;
    float gravity() const override { return -world_.GetGravity().y; }
    void push(void* body, vec3 impulse, vec3 point) override;
    void place(const StandIn& stand_in) override;
    vec3 blow() const override;

private:
    BodyState state_of(void* body) const override;
    bool holds(const void* body) const override;

    std::optional<Surface> surface_of(b2Fixture& fixture) const;
    /// Of one child of its shape. Nothing for an edge that faces away.
    std::optional<Convex> solid_of(const b2Fixture& fixture, int child) const;
    std::optional<Convex> edge_solid(const b2EdgeShape& edge, const b2Transform& transform) const;
    void reshape(const UprightCapsule& capsule);

    b2World& world_;
    Box2dCharacterDef def_;
    b2Body* stand_in_;
    StandIn placed_{.capsule = {.radius = 0}};
    mutable std::vector<const b2FixtureProxy*> proxies_;
};

}  // namespace fulcrum::detail
