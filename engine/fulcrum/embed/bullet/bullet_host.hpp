#pragma once

#include <fulcrum/embed/bullet/bullet_character.hpp>
#include <fulcrum/embed/host.hpp>

#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletDynamics/Dynamics/btDynamicsWorld.h>

namespace fulcrum::detail {

class BulletHost final : public Host {
public:
    BulletHost(btDynamicsWorld& world, BulletCharacterDef def);
    BulletHost(const BulletHost&) = delete;
    BulletHost& operator=(const BulletHost&) = delete;
    ~BulletHost() override;

    btRigidBody& stand_in() const { return *stand_in_; }

    Space space() const override { return Space::three_d; }
    void gather(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const override;
    float gravity() const override;
    void push(void* body, vec3 impulse, vec3 point) override;
    void place(const StandIn& stand_in) override;
    vec3 blow() const override;

private:
    class StandInBody;

    BodyState state_of(void* body) const override;
    bool holds(const void* body) const override;

    std::optional<Surface> surface_of(const btCollisionObject& object) const;

    btDynamicsWorld& world_;
    BulletCharacterDef def_;
    std::unique_ptr<btCapsuleShape> shape_;
    std::unique_ptr<btRigidBody> stand_in_;
    StandIn placed_{.capsule = {.radius = 0}};
    mutable std::vector<btCollisionObject*> objects_;
    mutable std::vector<Convex> solids_;
};

}  // namespace fulcrum::detail
