#pragma once

#include <fulcrum/physics/backend.hpp>
#include <fulcrum/physics/bullet/convert.hpp>
#include <fulcrum/physics/bullet/inertia.hpp>

#include <BulletCollision/CollisionShapes/btStridingMeshInterface.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

namespace fulcrum::bullet {

/// A hull is larger than its nominal size by this much all round.
inline constexpr float hull_margin = 0.001F;

class Body;

/// One of Bullet's objects. A body with mass is one of these, and any other body is one for each part, so
/// that a mesh is never inside a compound, where a contact could not say which part it was on.
struct Piece final : btRigidBody {
    Piece(const Body& body, float mass, btCollisionShape& shape, vec3 inertia);

    /// The part that a contact's child index names.
    const Part& part(int child) const;

    const Body& owner;
    Pose frame;               ///< In the body's.
    std::vector<Part> parts;  ///< Posed in the piece's frame.
    std::vector<Core> cores;  ///< Likewise; for a dynamic body.
    int steps_held_up = 0;    ///< In a row, by a sweep that let it hardly move.
};

const Piece& piece_of(const btCollisionObject& object);

/// One of World's bodies.
class Body {
public:
    explicit Body(const BodySetup& setup);
    Body(const Body&) = delete;
    Body& operator=(const Body&) = delete;

    const Identity& identity() const { return identity_; }
    const std::vector<std::unique_ptr<Piece>>& pieces() const { return pieces_; }
    /// What joints and motors act on.
    Piece& hub() const { return *pieces_.front(); }
    MassSpread spread() const;

    BodyMotion motion() const;
    void set_pose(const Pose& pose);
    void set_velocity(const Velocity& velocity);
    void set_damping(float linear, float angular);
    void send(const Pose& target, float dt);

    void before_step(float dt);
    /// Returns whether it moved a kinematic body.
    bool after_step();

private:
    void build_with_mass(const BodySetup& setup);
    void build_without_mass(const BodySetup& setup);
    btCollisionShape& make_shape(const Shape& shape);

    Identity identity_;
    std::vector<std::unique_ptr<btStridingMeshInterface>> meshes_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<Piece>> pieces_;
    std::optional<Pose> target_;
    float linear_damping_ = 0;
    float angular_damping_ = 0;
};

}  // namespace fulcrum::bullet
