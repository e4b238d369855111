#include <fulcrum/embed/bullet/bullet_character.hpp>
#include <fulcrum/embed/bullet/bullet_host.hpp>

namespace fulcrum {

BulletCharacter::BulletCharacter(btDynamicsWorld& world, const BulletCharacterDef& def)
    : EmbeddedCharacter(std::make_unique<detail::BulletHost>(world, def), def.feet, def.tuning),
      world_(world) {
    world_.addAction(this);
}

BulletCharacter::~BulletCharacter() {
    world_.removeAction(this);
}

btRigidBody& BulletCharacter::body() const {
    return static_cast<detail::BulletHost&>(host()).stand_in();
}

btCollisionObject* BulletCharacter::object_of(const Touch& touch) const {
    return static_cast<btCollisionObject*>(host().find_body(touch.body));
}

void BulletCharacter::updateAction(btCollisionWorld* /*world*/, btScalar dt) {
    advance(static_cast<float>(dt));
}

}  // namespace fulcrum
