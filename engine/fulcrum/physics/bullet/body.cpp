#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/physics/bullet/body.hpp>
#include <fulcrum/physics/checks.hpp>
#include <fulcrum/physics/limbs.hpp>

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btEmptyShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::bullet {
namespace {

/// A box's or a cylinder's margin is inside it, and rounds its edges.
constexpr float inner_margin = 0.005F;

/// Slower than these for two seconds, in metres and radians a second, a body sleeps.
constexpr float sleeping_speed = 0.02F;
constexpr float sleeping_spin = radians(2);

/// A compressed tree's nodes have room for this many triangles.
constexpr std::size_t most_quantized_triangles = 1U << 21U;

struct MakeShape {
    using Made = std::unique_ptr<btCollisionShape>;

    std::vector<std::unique_ptr<btStridingMeshInterface>>& meshes;

    template <typename Native>
    static Made with_inner_margin(vec3 half_size) {
        auto shape = std::make_unique<Native>(to_bt(glm::max(half_size, least_half_size)));
        shape->setMargin(std::min(shape->getMargin(), inner_margin));
        return shape;
    }

    Made operator()(const Box& box) const { return with_inner_margin<btBoxShape>(box.size / 2.0F); }

    Made operator()(const Cylinder& cylinder) const {
        return with_inner_margin<btCylinderShape>({cylinder.radius, cylinder.height / 2, cylinder.radius});
    }

    Made operator()(const Ball& ball) const {
        return std::make_unique<btSphereShape>(std::max(ball.radius, least_half_size));
    }

    Made operator()(const Capsule& capsule) const {
        return std::make_unique<btCapsuleShape>(std::max(capsule.radius, least_half_size),
                                                capsule.height - 2 * capsule.radius);
    }

    Made operator()(const HullPtr& hull) const {
        auto shape = std::make_unique<btConvexHullShape>();
        shape->setMargin(hull_margin);
        for (const vec3 vertex : hull->vertices()) {
            shape->addPoint(to_bt(vertex), false);
        }
        shape->recalcLocalAabb();
        return shape;
    }

    /// Borrows the mesh's arrays.
    Made operator()(const MeshPtr& mesh) const {
        if (mesh->triangles().empty()) {
            return std::make_unique<btEmptyShape>();
        }
        btIndexedMesh view;
        view.m_numTriangles = static_cast<int>(mesh->triangles().size());
        view.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(mesh->triangles().data());
        view.m_triangleIndexStride = sizeof(Mesh::Corners);
        view.m_numVertices = static_cast<int>(mesh->points().size());
        view.m_vertexBase = reinterpret_cast<const unsigned char*>(mesh->points().data());
        view.m_vertexStride = sizeof(vec3);
        auto arrays = std::make_unique<btTriangleIndexVertexArray>();
        arrays->addIndexedMesh(view);
        const Aabb box = mesh->bounds();
        arrays->setPremadeAabb(to_bt(box.low), to_bt(box.high));
        meshes.push_back(std::move(arrays));
        return std::make_unique<btBvhTriangleMeshShape>(meshes.back().get(),
                                                        mesh->triangles().size() < most_quantized_triangles);
    }
};

}  // namespace

Piece::Piece(const Body& body, float mass, btCollisionShape& shape, vec3 inertia)
    : btRigidBody(mass, nullptr, &shape, to_bt(inertia)), owner(body) {}

const Part& Piece::part(int child) const {
    return parts[std::clamp(child, 0, static_cast<int>(parts.size()) - 1)];
}

const Piece& piece_of(const btCollisionObject& object) {
    return static_cast<const Piece&>(object);
}

Body::Body(const BodySetup& setup) : identity_(setup.identity) {
    if (identity_.type == BodyType::dynamic || identity_.type == BodyType::character) {
        build_with_mass(setup);
    } else {
        build_without_mass(setup);
    }
    set_pose(setup.pose);
    set_velocity(setup.velocity);
}

btCollisionShape& Body::make_shape(const Shape& shape) {
    return *shapes_.emplace_back(std::visit(MakeShape{meshes_}, shape));
}

void Body::build_with_mass(const BodySetup& setup) {
    const Inertia inertia = inertia_of(setup.parts);
    std::vector<Part> parts{setup.parts.begin(), setup.parts.end()};
    for (Part& part : parts) {
        part.pose = inverse(inertia.frame) * part.pose;
    }
    if (parts.empty()) {
        shapes_.push_back(std::make_unique<btEmptyShape>());
    } else if (parts.size() == 1 && !std::holds_alternative<HullPtr>(parts.front().shape)) {
        make_shape(parts.front().shape);
    } else {
        auto compound = std::make_unique<btCompoundShape>();
        for (const Part& part : parts) {
            compound->addChildShape(to_bt(part.pose), &make_shape(part.shape));
        }
        shapes_.push_back(std::move(compound));
    }

    const bool dynamic = identity_.type == BodyType::dynamic;
    const vec3 per_kg = glm::max(inertia.per_kg, setup.least_gyration * setup.least_gyration);
    const vec3 moments = dynamic ? per_kg * setup.mass : vec3{0};
    Piece& piece =
        *pieces_.emplace_back(std::make_unique<Piece>(*this, setup.mass, *shapes_.back(), moments));
    piece.frame = inertia.frame;
    piece.parts = std::move(parts);
    piece.setFlags(dynamic ? piece.getFlags() | BT_DISABLE_WORLD_GRAVITY : BT_DISABLE_WORLD_GRAVITY);
    piece.setGravity({0, -setup.gravity, 0});
    const bool limb = identity_.filter.limb;
    piece.setSleepingThresholds(limb ? limb_sleeping_speed : sleeping_speed,
                                limb ? limb_sleeping_spin : sleeping_spin);
    if (dynamic) {
        for (const Part& part : piece.parts) {
            const Core core = core_of(part.shape);
            piece.cores.push_back({part.pose.to_world(core.centre), core.radius});
        }
    }
}

void Body::build_without_mass(const BodySetup& setup) {
    for (const Part& part : setup.parts) {
        Piece& piece =
            *pieces_.emplace_back(std::make_unique<Piece>(*this, 0.0F, make_shape(part.shape), vec3{0}));
        piece.frame = part.pose;
        piece.parts = {{part.shape, Pose{}, part.surface, part.tag}};
    }
    if (pieces_.empty()) {
        shapes_.push_back(std::make_unique<btEmptyShape>());
        pieces_.push_back(std::make_unique<Piece>(*this, 0.0F, *shapes_.back(), vec3{0}));
    }
    for (const auto& piece : pieces_) {
        if (identity_.type == BodyType::kinematic) {
            piece->setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        }
        piece->forceActivationState(ISLAND_SLEEPING);
    }
}

MassSpread Body::spread() const {
    const mat3 axes = glm::mat3_cast(hub().frame.rotation);
    const vec3 inverse_moments = from_bt(hub().getInvInertiaDiagLocal());
    const mat3 scaled{axes[0] * inverse_moments.x, axes[1] * inverse_moments.y, axes[2] * inverse_moments.z};
    return {hub().frame.position, scaled * glm::transpose(axes)};
}

BodyMotion Body::motion() const {
    return {from_bt(hub().getWorldTransform()) * inverse(hub().frame),
            {from_bt(hub().getLinearVelocity()), from_bt(hub().getAngularVelocity())},
            !hub().isActive()};
}

void Body::set_pose(const Pose& pose) {
    for (const auto& piece : pieces_) {
        piece->setCenterOfMassTransform(to_bt(pose * piece->frame));
    }
}

void Body::set_velocity(const Velocity& velocity) {
    for (const auto& piece : pieces_) {
        piece->setLinearVelocity(to_bt(velocity.linear));
        piece->setAngularVelocity(to_bt(velocity.angular));
    }
}

void Body::set_damping(float linear, float angular) {
    linear_damping_ = linear;
    angular_damping_ = angular;
}

/// The body stays where it is while contacts are solved against its velocity, as a dynamic body does.
void Body::send(const Pose& target, float dt) {
    target_ = target;
    for (const auto& piece : pieces_) {
        const Pose from = from_bt(piece->getWorldTransform());
        const Pose to = target * piece->frame;
        const vec3 turn = rotation_vector(to.rotation * glm::conjugate(from.rotation));
        piece->setLinearVelocity(to_bt(shortened((to.position - from.position) / dt, top_speed)));
        piece->setAngularVelocity(to_bt(shortened(turn / dt, top_spin)));
        piece->forceActivationState(DISABLE_DEACTIVATION);
    }
}

void Body::before_step(float dt) {
    Piece& piece = *pieces_.front();
    if (identity_.type == BodyType::dynamic && piece.isActive()) {
        // Bullet turns a body this far in a step at most, whatever its spin.
        constexpr float most_turn = pi / 4;
        const vec3 spin = from_bt(piece.getAngularVelocity()) * std::exp(-angular_damping_ * dt);
        piece.setAngularVelocity(to_bt(clamp_length(spin, most_turn / dt)));
        piece.setLinearVelocity(piece.getLinearVelocity() * std::exp(-linear_damping_ * dt));
        if (identity_.filter.limb && piece.getDeactivationTime() > 0) {
            piece.setDeactivationTime(piece.getDeactivationTime() +
                                      (gDeactivationTime / limb_sleeping_time - 1) * dt);
        }
    }
}

bool Body::after_step() {
    if (!target_) {
        return false;
    }
    set_pose(*target_);
    set_velocity({});
    target_.reset();
    for (const auto& piece : pieces_) {
        piece->forceActivationState(ISLAND_SLEEPING);
    }
    return true;
}

}  // namespace fulcrum::bullet
