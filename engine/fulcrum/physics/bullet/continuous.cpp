#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/raycast.hpp>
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

/// `closing` is the direction of the body's motion as the other sees it. A crate that drops onto a moving
/// truck is not held back along the road, nor from following what is getting out of its way.
vec3 shared_velocity(vec3 velocity, vec3 other, vec3 closing) {
    const vec3 direction = direction_or(closing, y_axis);
    const vec3 retreat = direction * std::max(glm::dot(other, direction), 0.0F);
    return clamp_length(across_axis(other, direction) + retreat, glm::length(velocity));
}

/// The earlier of two stops. The drift is not itself swept, so where there are two things in the way only the
/// smaller is safe.
Stop earlier(const Stop& a, const Stop& b) {
    if (a.fraction == 1 || b.fraction == 1) {
        return a.fraction == 1 ? b : a;
    }
    return {std::min(a.fraction, b.fraction),
            length_squared(a.drift) < length_squared(b.drift) ? a.drift : b.drift};
}

class CoreSweep final : public btBroadphaseAabbCallback, private btCollisionWorld::ConvexResultCallback {
public:
    CoreSweep(const Piece& piece, std::size_t part, float dt)
        : piece_(piece), surface_(piece.parts[part].surface), dt_(dt),
          ball_(std::max(piece.cores[part].radius - stopping_depth, piece.cores[part].radius / 2)),
          from_(piece.getWorldTransform() * to_bt(piece.cores[part].centre)) {}

    Stop run(btBroadphaseInterface& broadphase) {
        const vec3 from = from_bt(from_);
        const vec3 to = from + from_bt(piece_.getLinearVelocity()) * dt_;
        const Aabb path = Aabb{glm::min(from, to), glm::max(from, to)}.grown(ball_.getRadius());
        broadphase.aabbTest(to_bt(path.low), to_bt(path.high), *this);
        return stop_;
    }

    bool process(const btBroadphaseProxy* proxy) override {
        auto* object = static_cast<btCollisionObject*>(proxy->m_clientObject);
        const Piece& other = piece_of(*object);
        if (may_touch(piece_.owner.identity(), other.owner.identity())) {
            // A hinged body gets out of the way by turning, with its centre still.
            const btVector3 retreat = other.getVelocityInLocalPoint(from_ - other.getCenterOfMassPosition());
            const btVector3 to = from_ + (piece_.getLinearVelocity() - retreat) * dt_;
            m_closestHitFraction = 1;
            const btMatrix3x3& unturned = btMatrix3x3::getIdentity();
            btCollisionWorld::objectQuerySingle(&ball_, btTransform{unturned, from_},
                                                btTransform{unturned, to}, object, other.getCollisionShape(),
                                                other.getWorldTransform(), *this, 0);
            const vec3 drift =
                shared_velocity(from_bt(piece_.getLinearVelocity()), from_bt(retreat), from_bt(to - from_));
            stop_ = earlier(stop_, {m_closestHitFraction, drift});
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
    Stop stop_;
};

/// The corners of a box or a hull, in the piece's frame, each drawn in by the stopping depth.
std::vector<vec3> inner_corners(const Part& part) {
    std::vector<vec3> corners;
    if (const auto* box = std::get_if<Box>(&part.shape)) {
        for (unsigned corner = 0; corner < 8; ++corner) {
            corners.push_back(box->size * (vec3{corner & 1U, (corner >> 1U) & 1U, corner >> 2U} - 0.5F));
        }
    } else if (const auto* hull = std::get_if<HullPtr>(&part.shape)) {
        corners = (*hull)->vertices();
    }
    const vec3 middle = bounds(part.shape, Pose{}).centre();
    for (vec3& corner : corners) {
        corner = part.pose.to_world(corner -
                                    glm::clamp((corner - middle) / 2.0F, -stopping_depth, stopping_depth));
    }
    return corners;
}

/// A tilted or spinning body meets a wall with a corner, well before the ball inside it does.
class CornerSweep final : public btBroadphaseAabbCallback {
public:
    CornerSweep(const Piece& piece, const Part& part, float dt) : piece_(piece), part_(part), dt_(dt) {}

    Stop run(btBroadphaseInterface& broadphase) {
        now_ = from_bt(piece_.getWorldTransform());
        next_ = {now_.position + from_bt(piece_.getLinearVelocity()) * dt_,
                 rotation_from_vector(from_bt(piece_.getAngularVelocity()) * dt_) * now_.rotation};
        const Aabb path =
            merged(bounds(part_.shape, now_ * part_.pose), bounds(part_.shape, next_ * part_.pose));
        broadphase.aabbTest(to_bt(path.low), to_bt(path.high), *this);
        return stop_;
    }

    bool process(const btBroadphaseProxy* proxy) override {
        const Piece& wall = piece_of(*static_cast<btCollisionObject*>(proxy->m_clientObject));
        if (!wall.isStaticOrKinematicObject() || !may_touch(piece_.owner.identity(), wall.owner.identity())) {
            return true;
        }
        for (const vec3 corner : inner_corners(part_)) {
            const vec3 from = now_.to_world(corner);
            const vec3 wall_velocity =
                from_bt(wall.getVelocityInLocalPoint(to_bt(from) - wall.getCenterOfMassPosition()));
            const vec3 move = next_.to_world(corner) - from - wall_velocity * dt_;
            if (const float length = glm::length(move); length > stopping_depth) {
                cast({from, move / length, length}, wall, wall_velocity);
            }
        }
        return true;
    }

private:
    void cast(const Ray& ray, const Piece& wall, vec3 wall_velocity) {
        for (const Part& other : wall.parts) {
            const auto hit = raycast(ray, other.shape, from_bt(wall.getWorldTransform()) * other.pose);
            // A corner that is about as deep as it would be stopped at is the solver's to deal with.
            if (hit && hit->distance > stopping_depth / 2 &&
                !passes_through(other.surface, part_.surface, {.normal = hit->normal})) {
                stop_ = earlier(
                    stop_, {hit->distance / ray.length, shared_velocity(from_bt(piece_.getLinearVelocity()),
                                                                        wall_velocity, ray.direction)});
            }
        }
    }

    const Piece& piece_;
    const Part& part_;
    float dt_;
    Pose now_;
    Pose next_;
    Stop stop_;
};

}  // namespace

Stop first_stop(const Piece& piece, btBroadphaseInterface& broadphase, float dt) {
    const float move = piece.getLinearVelocity().length() * dt;
    Stop first;
    for (std::size_t part = 0; part < piece.cores.size(); ++part) {
        if (move > std::min(safe_move, piece.cores[part].radius)) {
            first = earlier(first, CoreSweep{piece, part, dt}.run(broadphase));
        }
    }
    const float turn = piece.getAngularVelocity().length() * dt;
    if (move + turn * piece.getCollisionShape()->getAngularMotionDisc() > safe_move) {
        for (const Part& part : piece.parts) {
            first = earlier(first, CornerSweep{piece, part, dt}.run(broadphase));
        }
    }
    return first;
}

void pay_for_stop(Piece& piece, const Stop& stop, float dt) {
    constexpr float barely_moved = 0.25F;
    piece.steps_held_up = stop.fraction < barely_moved ? piece.steps_held_up + 1 : 0;
    if (stop.fraction == 1 || piece.owner.identity().filter.limb) {
        return;
    }
    // It was given a whole step of gravity, for a fall that it has made only a part of.
    vec3 velocity = from_bt(piece.getLinearVelocity());
    const float unearned = piece.getGravity().y() * dt * (1 - stop.fraction);
    velocity.y -= std::clamp(unearned, std::min(velocity.y, 0.0F), std::max(velocity.y, 0.0F));

    // The solver has had its chance at what is in the way, and has missed it: the body would hang there.
    constexpr int most_steps_held_up = 2;
    if (piece.steps_held_up > most_steps_held_up) {
        velocity = glm::mix(velocity, stop.drift, 0.5F);
        piece.setAngularVelocity(piece.getAngularVelocity() / 2);
    }
    piece.setLinearVelocity(to_bt(velocity));
}

}  // namespace fulcrum::bullet
