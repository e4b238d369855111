#include <fulcrum/physics/bullet/body.hpp>
#include <fulcrum/physics/bullet/contact_policy.hpp>

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>

#include <algorithm>

namespace fulcrum::bullet {
namespace {

/// One body's side of a contact point.
struct Side {
    const Piece& piece;
    const Part& part;
    vec3 velocity;  ///< Of the body at the point.
    vec3 conveyor;
};

Side side_of(const btCollisionObject& object, int child, const btVector3& point) {
    const Piece& piece = piece_of(object);
    const Part& part = piece.part(child);
    const btTransform& transform = piece.getWorldTransform();
    return {piece, part, from_bt(piece.getVelocityInLocalPoint(point - transform.getOrigin())),
            from_bt(transform.getBasis() * to_bt(part.pose.rotation * part.surface.conveyor))};
}

/// Friction's first direction is the one that the surfaces slip in, so that it is the same in every
/// direction.
void set_friction(btManifoldPoint& point, const Side& a, const Side& b) {
    constexpr float least_slip = 1e-3F;
    const vec3 normal = from_bt(point.m_normalWorldOnB);
    const vec3 carried = b.conveyor - a.conveyor;
    const vec3 relative = a.velocity - b.velocity - carried;
    const vec3 across = glm::cross(normal, relative);
    if (glm::length(across) > least_slip) {
        point.m_lateralFrictionDir2 = to_bt(glm::normalize(across));
        point.m_lateralFrictionDir1 = point.m_lateralFrictionDir2.cross(point.m_normalWorldOnB);
    } else {
        btPlaneSpace1(point.m_normalWorldOnB, point.m_lateralFrictionDir1, point.m_lateralFrictionDir2);
    }
    point.m_contactMotion1 = point.m_lateralFrictionDir1.dot(to_bt(carried));
    point.m_contactMotion2 = point.m_lateralFrictionDir2.dot(to_bt(carried));
    point.m_combinedFriction = combined_friction(a.part.surface, b.part.surface);
    point.m_contactPointFlags |= BT_CONTACT_FLAG_LATERAL_FRICTION_INITIALIZED;
}

}  // namespace

void apply_contact_rules(btPersistentManifold& manifold, float dt) {
    Touch touch;
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
        const btManifoldPoint& point = manifold.getContactPoint(i);
        touch.pressed = touch.pressed || point.getAppliedImpulse() > 0;
        touch.depth = std::max(touch.depth, -point.getDistance());
    }
    for (int i = manifold.getNumContacts() - 1; i >= 0; --i) {
        btManifoldPoint& point = manifold.getContactPoint(i);
        const Side a = side_of(*manifold.getBody0(), point.m_index0, point.getPositionWorldOnA());
        const Side b = side_of(*manifold.getBody1(), point.m_index1, point.getPositionWorldOnB());
        touch.normal = -from_bt(point.m_normalWorldOnB);
        touch.closing = glm::dot(a.velocity - b.velocity, touch.normal) * dt;
        if (passes_through(a.part.surface, b.part.surface, touch)) {
            manifold.removeContactPoint(i);
        } else {
            set_friction(point, a, b);
        }
    }
}

void record_contacts(const btPersistentManifold& manifold, std::vector<Contact>& contacts) {
    const Piece& a = piece_of(*manifold.getBody0());
    const Piece& b = piece_of(*manifold.getBody1());
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
        if (const btManifoldPoint& point = manifold.getContactPoint(i); point.getAppliedImpulse() > 0) {
            contacts.push_back({a.owner.identity().id, b.owner.identity().id, a.part(point.m_index0).tag,
                                b.part(point.m_index1).tag, from_bt(point.getPositionWorldOnB()),
                                -from_bt(point.m_normalWorldOnB), point.getAppliedImpulse()});
        }
    }
}

}  // namespace fulcrum::bullet
