#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/physics/bullet/body.hpp>
#include <fulcrum/physics/bullet/contact_policy.hpp>
#include <fulcrum/physics/bullet/footprint.hpp>
#include <fulcrum/physics/bullet/seams.hpp>

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>

#include <algorithm>

namespace fulcrum::bullet {
namespace {

/// One body's side of a contact point.
struct Side {
    const Piece& piece;
    const Part& part;
    int child;      ///< For a mesh, the triangle.
    vec3 velocity;  ///< Of the body at the point.
    vec3 conveyor;
};

Side side_of(const btCollisionObject& object, int child, const btVector3& point) {
    const Piece& piece = piece_of(object);
    const Part& part = piece.part(child);
    const btTransform& transform = piece.getWorldTransform();
    vec3 conveyor = part.surface.conveyor;
    if (conveyor != vec3{0}) {
        conveyor = from_bt(transform.getBasis() * to_bt(part.pose.rotation * conveyor));
    }
    return {piece, part, child, from_bt(piece.getVelocityInLocalPoint(point - transform.getOrigin())),
            conveyor};
}

std::pair<Side, Side> sides_of(const btPersistentManifold& manifold, const btManifoldPoint& point) {
    return {side_of(*manifold.getBody0(), point.m_index0, point.getPositionWorldOnA()),
            side_of(*manifold.getBody1(), point.m_index1, point.getPositionWorldOnB())};
}

Pose pose_of(const Side& side) {
    return from_bt(side.piece.getWorldTransform()) * side.part.pose;
}

float margin_of(const Side& side) {
    return std::holds_alternative<HullPtr>(side.part.shape) ? hull_margin : 0;
}

Convex solid_of(const Side& side) {
    const Pose pose = pose_of(side);
    if (const auto* mesh = std::get_if<MeshPtr>(&side.part.shape)) {
        const std::vector<vec3>& points = (*mesh)->points();
        const auto& [a, b, c] = (*mesh)->triangles().at(side.child);
        return Triangle{pose.to_world(points[a]), pose.to_world(points[b]), pose.to_world(points[c])};
    }
    return place(side.part.shape, pose);
}

/// Returns whether the point is still a contact.
bool smooth_seam(btManifoldPoint& point, const Side& a, const Side& b) {
    const bool on_a = a.piece.isStaticOrKinematicObject();
    const float sign = on_a ? -1 : 1;
    const std::optional<ContactPlane> plane =
        smoothed({sign * from_bt(point.m_normalWorldOnB), point.getDistance()},
                 from_bt(on_a ? point.getPositionWorldOnA() : point.getPositionWorldOnB()),
                 solid_of(on_a ? a : b), solid_of(on_a ? b : a));
    if (plane) {
        point.m_normalWorldOnB = to_bt(sign * plane->normal);
        point.setDistance(plane->distance);
    }
    return plane.has_value();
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

void smooth_seams(btPersistentManifold& manifold) {
    if (!manifold.getBody0()->isStaticOrKinematicObject() &&
        !manifold.getBody1()->isStaticOrKinematicObject()) {
        return;
    }
    for (int i = manifold.getNumContacts() - 1; i >= 0; --i) {
        btManifoldPoint& point = manifold.getContactPoint(i);
        if (const auto [a, b] = sides_of(manifold, point); !smooth_seam(point, a, b)) {
            manifold.removeContactPoint(i);
        }
    }
}

/// A contact point at a foot of the first side or the second, between the same parts as `like`.
btManifoldPoint point_at(const Foot& foot, bool on_a, const btManifoldPoint& like, const Side& a,
                         const Side& b) {
    const float distance = foot.distance - margin_of(a) - margin_of(b);
    const btVector3 corner = to_bt(foot.corner - foot.normal * margin_of(on_a ? a : b));
    const btVector3 under = corner - to_bt(foot.normal) * distance;
    const btVector3& world_a = on_a ? corner : under;
    const btVector3& world_b = on_a ? under : corner;
    btManifoldPoint point{a.piece.getWorldTransform().invXform(world_a),
                          b.piece.getWorldTransform().invXform(world_b),
                          to_bt(on_a ? foot.normal : -foot.normal), distance};
    point.m_positionWorldOnA = world_a;
    point.m_positionWorldOnB = world_b;
    point.m_index0 = like.m_index0;
    point.m_index1 = like.m_index1;
    return point;
}

/// Bullet finds all the corners of these by itself.
bool is_between_boxes(const btPersistentManifold& manifold) {
    const btManifoldPoint& point = manifold.getContactPoint(0);
    return std::holds_alternative<Box>(piece_of(*manifold.getBody0()).part(point.m_index0).shape) &&
           std::holds_alternative<Box>(piece_of(*manifold.getBody1()).part(point.m_index1).shape);
}

/// Tries the footprint of one side on the other.
void add_footprint(btPersistentManifold& manifold, bool of_a) {
    if (manifold.getNumContacts() == 0 || is_between_boxes(manifold)) {
        return;
    }
    const btManifoldPoint first = manifold.getContactPoint(0);
    const auto [a, b] = sides_of(manifold, first);
    const Side& top = of_a ? a : b;
    const Side& ground = of_a ? b : a;
    if (top.piece.isStaticOrKinematicObject()) {
        return;
    }
    const vec3 normal = from_bt(of_a ? first.m_normalWorldOnB : -first.m_normalWorldOnB);
    for (const std::optional<Foot>& foot :
         footprint(solid_of(top), pose_of(top).rotation, normal, ground.part.shape, pose_of(ground),
                   manifold.getContactBreakingThreshold())) {
        if (!foot) {
            continue;
        }
        const btManifoldPoint point = point_at(*foot, of_a, first, a, b);
        if (const int same = manifold.getCacheEntry(point); same >= 0) {
            manifold.replaceContactPoint(point, same);
        } else {
            manifold.addManifoldPoint(point);
        }
    }
}

void apply_surfaces(btPersistentManifold& manifold, float dt) {
    Meeting touch;
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
        const btManifoldPoint& point = manifold.getContactPoint(i);
        touch.pressed = touch.pressed || point.getAppliedImpulse() > 0;
        touch.depth = std::max(touch.depth, -point.getDistance());
    }
    for (int i = manifold.getNumContacts() - 1; i >= 0; --i) {
        btManifoldPoint& point = manifold.getContactPoint(i);
        const auto [a, b] = sides_of(manifold, point);
        touch.normal = -from_bt(point.m_normalWorldOnB);
        touch.closing = glm::dot(a.velocity - b.velocity, touch.normal) * dt;
        if (passes_through(a.part.surface, b.part.surface, touch)) {
            manifold.removeContactPoint(i);
        } else {
            set_friction(point, a, b);
        }
    }
}

}  // namespace

void apply_contact_rules(btPersistentManifold& manifold, float dt) {
    smooth_seams(manifold);
    add_footprint(manifold, true);
    add_footprint(manifold, false);
    apply_surfaces(manifold, dt);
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
