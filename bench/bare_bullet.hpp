#pragma once

#include <btBulletDynamicsCommon.h>

namespace fulcrum::bench {

/// What a Bullet world borrows.
struct BulletParts {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
};

/// A Bullet world as it comes. Declare it after its bodies, as it refers to them until it is destroyed.
class BareBullet : private BulletParts, public btDiscreteDynamicsWorld {
public:
    BareBullet() : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration) {}
};

}  // namespace fulcrum::bench
