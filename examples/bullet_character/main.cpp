// Fulcrum's character in a Bullet world of your own, in place of btKinematicCharacterController.

#include <fulcrum/embed/bullet/bullet_character.hpp>

#include <btBulletDynamicsCommon.h>

#include <cstdio>

int main() {
    // The world that you already have.
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broad_phase;
    btSequentialImpulseConstraintSolver solver;
    btStaticPlaneShape floor_shape{{0, 1, 0}, 0};
    btRigidBody floor{0, nullptr, &floor_shape};
    btBoxShape ledge_shape{{10, 0.5F, 2}};
    btRigidBody ledge{0, nullptr, &ledge_shape};
    ledge.getWorldTransform().setOrigin({15, 0.5F, 0});
    btDiscreteDynamicsWorld world{&dispatcher, &broad_phase, &solver, &configuration};
    world.addRigidBody(&floor);
    world.addRigidBody(&ledge);

    // It needs no ghost object and no pair callback, and it moves whenever the world steps.
    fulcrum::BulletCharacter hero{world,
                                  {.feet = {0, 0, 0}, .tuning = {.run_speed = 5, .jump_height = 1.2F}}};

    for (int frame = 0; frame < 180; ++frame) {
        hero.input.move = {1, 0};
        hero.input.jump = hero.state.feet.x > 3;
        world.stepSimulation(1.0F / 60);
        if (const auto speed = hero.report().landing_speed) {
            std::printf("Landed at %.1f m/s.\n", *speed);
        }
    }

    const bool on_ledge = hero.state.ground && hero.object_of(*hero.state.ground) == &ledge;
    std::printf("The hero is %s the ledge, %.1f m up.\n", on_ledge ? "on" : "off", hero.state.feet.y);
}
