#pragma once

#include <fulcrum/embed/embedded_character.hpp>

#include <BulletCollision/BroadphaseCollision/btBroadphaseProxy.h>
#include <BulletDynamics/Dynamics/btActionInterface.h>

#include <functional>

class btDynamicsWorld;

namespace fulcrum {

/// Where a BulletCharacter starts, how it feels and what it collides with.
struct BulletCharacterDef {
    vec3 feet{0};
    CharacterTuning tuning;
    /// What is solid to it, by Bullet's own rule. An object with no contact response never is.
    int group = btBroadphaseProxy::CharacterFilter;
    int mask = btBroadphaseProxy::AllFilter;
    /// Optional: says which objects are one-way floors, ice or belts. With nothing, the character walks
    /// through that object. Without this, each has its own friction.
    std::function<std::optional<Surface>(const btCollisionObject&)> surface_of;
};

/// Our character in a game's own btDynamicsWorld, in place of btKinematicCharacterController. It adds itself
/// to the world as an action, and so moves in each of the world's steps, until it is destroyed.
///
/// It sees every shape but a soft body. Boxes, spheres, capsules, cylinders, hulls, meshes, height fields and
/// planes are exact, and have no margin. Any other convex shape is taken as a hull of points on it.
class BulletCharacter : public EmbeddedCharacter, private btActionInterface {
public:
    explicit BulletCharacter(btDynamicsWorld& world, const BulletCharacterDef& def = {});
    ~BulletCharacter() override;

    /// The stand-in, to know it by among a ghost's overlaps. Its user pointer and indices are the game's.
    btRigidBody& body() const;

    /// The object that a Touch names, such as the ground. Null if it has been removed.
    btCollisionObject* object_of(const Touch& touch) const;

private:
    void updateAction(btCollisionWorld* world, btScalar dt) override;
    void debugDraw(btIDebugDraw* /*drawer*/) override {}

    btDynamicsWorld& world_;
};

}  // namespace fulcrum
