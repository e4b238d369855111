#include <fulcrum/physics/bullet/body.hpp>
#include <fulcrum/physics/bullet/continuous.hpp>

#include <BulletCollision/CollisionDispatch/btCollisionWorld.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>

#include <algorithm>

namespace fulcrum::bullet {
namespace {

/// A body that is stopped short ends about this deep in what it hit, where the next step finds the contact.
constexpr float stopping_depth = 0.01F;

/// A body that moves less than this in a step, and less than half its thickness, is not swept.
constexpr float safe_move = 0.025F;

class CoreSweep final : public btBroadphaseAabbCallback, private btCollisionWorld::ConvexResultCallback {
public:
    CoreSweep(const Piece& piece, std::size_t part, float dt)
        : piece_(piece), surface_(piece.parts[part].surface), dt_(dt),
          ball_(std::max(piece.cores[part].radius - stopping_depth, piece.cores[part].radius / 2)),
          from_(piece.getWorldTransform() * to_bt(piece.cores[part].centre)) {}

    float run(btBroadphaseInterface& broadphase) {
        const vec3 from = from_bt(from_);
        const vec3 to = from + from_bt(piece_.getLinearVelocity()) * dt_;
        const Aabb path = Aabb{glm::min(from, to), glm::max(from, to)}.grown(ball_.getRadius());
        broadphase.aabbTest(to_bt(path.low), to_bt(path.high), *this);
        return m_closestHitFraction;
    }

    bool process(const btBroadphaseProxy* proxy) override {
        auto* object = static_cast<btCollisionObject*>(proxy->m_clientObject);
        const Piece& other = piece_of(*object);
        if (may_touch(piece_.owner.identity(), other.owner.identity())) {
            // A hinged body gets out of the way by turning, with its centre still.
            const btVector3 retreat = other.getVelocityInLocalPoint(from_ - other.getCenterOfMassPosition());
            const btVector3 to = from_ + (piece_.getLinearVelocity() - retreat) * dt_;
            const btMatrix3x3& unturned = btMatrix3x3::getIdentity();
            btCollisionWorld::objectQuerySingle(&ball_, btTransform{unturned, from_},
                                                btTransform{unturned, to}, object, other.getCollisionShape(),
                                                other.getWorldTransform(), *this, 0);
        }
        return true;
    }

private:
    btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool /*normal_in_world*/) override {
        const int child = hit.m_localShapeInfo != nullptr ? hit.m_localShapeInfo->m_triangleIndex : 0;
        const Surface& other = piece_of(*hit.m_hitCollisionObject).part(child).surface;
        // What the ball overlaps already is the solver's to deal with.
        if (hit.m_hitFraction > 0 &&
            !passes_through(other, surface_, {.normal = from_bt(hit.m_hitNormalLocal)})) {
            m_closestHitFraction = std::min(m_closestHitFraction, hit.m_hitFraction);
        }
        return m_closestHitFraction;
    }

    const Piece& piece_;
    const Surface& surface_;
    float dt_;
    btSphereShape ball_;
    btVector3 from_;
};

}  // namespace

float free_fraction(const Piece& piece, btBroadphaseInterface& broadphase, float dt) {
    const float move = piece.getLinearVelocity().length() * dt;
    float fraction = 1;
    for (std::size_t part = 0; part < piece.cores.size(); ++part) {
        if (move > std::min(safe_move, piece.cores[part].radius)) {
            fraction = std::min(fraction, CoreSweep{piece, part, dt}.run(broadphase));
        }
    }
    return fraction;
}

}  // namespace fulcrum::bullet
