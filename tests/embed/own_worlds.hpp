#pragma once

#include <fulcrum/embed/box2d/box2d_character.hpp>
#include <fulcrum/embed/bullet/bullet_character.hpp>

#include <box2d/box2d.h>
#include <btBulletDynamicsCommon.h>

#include <memory>
#include <vector>

// A game's own world on each library, behind like members, so that one test serves both.
namespace fulcrum::test {

inline constexpr float own_step = 1.0F / 60;
inline constexpr float own_gravity = 10;

class OwnBox2d {
public:
    using Character = Box2dCharacter;
    using Def = Box2dCharacterDef;
    using Body = b2Body*;

    b2World world{{0, -own_gravity}};

    /// A mass of 0 makes it static.
    Body add(const b2Shape& shape, vec2 at, float mass = 0, float angle = 0);
    Body add_box(vec2 at, vec2 size, float mass = 0, float angle = 0);
    Body add_platform(vec2 at, vec2 size, vec2 velocity);
    void remove(Body body) { world.DestroyBody(body); }

    Character& add_character(vec2 feet, Def def = {});
    void run(float seconds);

    static vec2 position(Body body) { return {body->GetPosition().x, body->GetPosition().y}; }
    static void set_velocity(Body body, vec2 velocity) { body->SetLinearVelocity({velocity.x, velocity.y}); }
    static void make_sensor(Body body) { body->GetFixtureList()->SetSensor(true); }
    static Body ground_of(const Character& character) { return character.body_of(*character.state.ground); }
    static bool is(b2Fixture& fixture, Body body) { return fixture.GetBody() == body; }
    int body_count() const { return world.GetBodyCount(); }
    bool touches(Body body, const Character& character);

    std::vector<std::unique_ptr<Character>> characters;
};

class OwnBullet {
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broad_phase_;
    btSequentialImpulseConstraintSolver solver_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    std::vector<std::pair<btRigidBody*, btVector3>> platforms_;

public:
    using Character = BulletCharacter;
    using Def = BulletCharacterDef;
    using Body = btRigidBody*;

    btDiscreteDynamicsWorld world{&dispatcher_, &broad_phase_, &solver_, &configuration_};

    OwnBullet() { world.setGravity({0, -own_gravity, 0}); }

    Body add(std::unique_ptr<btCollisionShape> shape, vec2 at, float mass = 0, float angle = 0);
    Body add_box(vec2 at, vec2 size, float mass = 0, float angle = 0);
    Body add_platform(vec2 at, vec2 size, vec2 velocity);
    void remove(Body body);

    Character& add_character(vec2 feet, Def def = {});
    void run(float seconds);

    static vec2 position(Body body);
    static void set_velocity(Body body, vec2 velocity) {
        body->setLinearVelocity({velocity.x, velocity.y, 0});
    }
    static void make_sensor(Body body);
    static btCollisionObject* ground_of(const Character& character);
    static bool is(const btCollisionObject& object, Body body) { return &object == body; }
    int body_count() const { return world.getNumCollisionObjects(); }
    bool touches(Body body, const Character& character);

    std::vector<std::unique_ptr<Character>> characters;
};

}  // namespace fulcrum::test
