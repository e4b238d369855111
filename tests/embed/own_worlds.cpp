#include "own_worlds.hpp"

namespace fulcrum::test {
namespace {

long steps_in(float seconds) {
    return std::lround(seconds / own_step);
}

}  // namespace

b2Body* OwnBox2d::add(const b2Shape& shape, vec2 at, float mass, float angle) {
    b2BodyDef def;
    def.type = mass > 0 ? b2_dynamicBody : b2_staticBody;
    def.position = {at.x, at.y};
    def.angle = angle;
    b2Body* const body = world.CreateBody(&def);
    b2MassData unit{};
    shape.ComputeMass(&unit, 1);
    body->CreateFixture(&shape, mass > 0 ? mass / unit.mass : 0)->SetFriction(0.5F);
    return body;
}

b2Body* OwnBox2d::add_box(vec2 at, vec2 size, float mass, float angle) {
    b2PolygonShape box;
    box.SetAsBox(size.x / 2, size.y / 2);
    return add(box, at, mass, angle);
}

b2Body* OwnBox2d::add_platform(vec2 at, vec2 size, vec2 velocity) {
    b2Body* const body = add_box(at, size);
    body->SetType(b2_kinematicBody);
    set_velocity(body, velocity);
    return body;
}

Box2dCharacter& OwnBox2d::add_character(vec2 feet, Def def) {
    def.feet = feet;
    return *characters.emplace_back(std::make_unique<Character>(world, def));
}

void OwnBox2d::run(float seconds) {
    for (long step = 0; step < steps_in(seconds); ++step) {
        world.Step(own_step, 8, 3);
        for (const auto& character : characters) {
            character->step(own_step);
        }
    }
}

bool OwnBox2d::touches(Body body, const Character& character) {
    for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
        if (edge->other == &character.body() && edge->contact->IsTouching()) {
            return true;
        }
    }
    return false;
}

btRigidBody* OwnBullet::add(std::unique_ptr<btCollisionShape> shape, vec2 at, float mass, float angle) {
    btVector3 inertia{0, 0, 0};
    if (mass > 0) {
        shape->calculateLocalInertia(mass, inertia);
    }
    btRigidBody::btRigidBodyConstructionInfo info{mass, nullptr, shape.get(), inertia};
    info.m_startWorldTransform = btTransform{btQuaternion{{0, 0, 1}, angle}, {at.x, at.y, 0}};
    shapes_.push_back(std::move(shape));
    btRigidBody* const body = bodies_.emplace_back(std::make_unique<btRigidBody>(info)).get();
    world.addRigidBody(body);
    return body;
}

btRigidBody* OwnBullet::add_box(vec2 at, vec2 size, float mass, float angle) {
    const float half_depth = mass > 0 ? size.x / 2 : 4;
    return add(std::make_unique<btBoxShape>(btVector3{size.x / 2, size.y / 2, half_depth}), at, mass, angle);
}

btRigidBody* OwnBullet::add_platform(vec2 at, vec2 size, vec2 velocity) {
    btRigidBody* const body = add_box(at, size);
    body->setCollisionFlags(body->getCollisionFlags() | btCollisionObject::CF_KINEMATIC_OBJECT);
    body->forceActivationState(DISABLE_DEACTIVATION);
    platforms_.emplace_back(body, btVector3{velocity.x, velocity.y, 0});
    return body;
}

void OwnBullet::remove(Body body) {
    world.removeRigidBody(body);
    std::erase_if(platforms_, [body](const auto& platform) { return platform.first == body; });
    std::erase_if(bodies_, [body](const auto& owned) { return owned.get() == body; });
}

BulletCharacter& OwnBullet::add_character(vec2 feet, Def def) {
    def.feet = {feet, 0};
    return *characters.emplace_back(std::make_unique<Character>(world, def));
}

void OwnBullet::run(float seconds) {
    for (long step = 0; step < steps_in(seconds); ++step) {
        for (const auto& [body, velocity] : platforms_) {
            body->getWorldTransform().getOrigin() += velocity * own_step;
        }
        world.stepSimulation(own_step, 0);
    }
}

vec2 OwnBullet::position(Body body) {
    return {body->getCenterOfMassPosition().x(), body->getCenterOfMassPosition().y()};
}

void OwnBullet::make_sensor(Body body) {
    body->setCollisionFlags(body->getCollisionFlags() | btCollisionObject::CF_NO_CONTACT_RESPONSE);
}

btCollisionObject* OwnBullet::ground_of(const Character& character) {
    return character.object_of(*character.state.ground);
}

bool OwnBullet::touches(Body body, const Character& character) {
    for (int index = 0; index < dispatcher_.getNumManifolds(); ++index) {
        const btPersistentManifold& manifold = *dispatcher_.getManifoldByIndexInternal(index);
        const auto has = [&](const btCollisionObject* object) {
            return manifold.getBody0() == object || manifold.getBody1() == object;
        };
        if (manifold.getNumContacts() > 0 && has(body) && has(&character.body())) {
            return true;
        }
    }
    return false;
}

}  // namespace fulcrum::test
