#pragma once

#include <fulcrum/base/handle.hpp>
#include <fulcrum/geometry/shape.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace fulcrum {

using BodyId = Handle<struct BodyTag>;

/// What moves a body.
enum class BodyType : std::uint8_t {
    fixed,      ///< Never moves.
    kinematic,  ///< Goes where World::move_to sends it, and nothing stops it.
    dynamic,    ///< Moved by forces.
    /// A character's stand-in, which stays where World::teleport puts it. To dynamic bodies it is a
    /// frictionless upright mass, and what they do to it shows as a change in its velocity. It touches no
    /// other type, and feels no gravity.
    character,
};

/// One bit for each collision layer.
using Layers = std::uint32_t;

/// What a body collides with.
struct Filter {
    Layers layer = 1;
    Layers ignores = 0;
    /// Things with the same figure, unless it is 0, pass through each other, as a player's capsule and its
    /// bones do. Two limbs are the exception.
    std::uint32_t figure = 0;
    bool limb = false;

    friend bool operator==(const Filter&, const Filter&) = default;
};

/// Two things pass through each other if either ignores the other's layer.
constexpr bool collide(const Filter& a, const Filter& b) {
    const bool akin = a.figure != 0 && a.figure == b.figure && !(a.limb && b.limb);
    return (a.layer & b.ignores) == 0 && (b.layer & a.ignores) == 0 && !akin;
}

/// How a part feels to what touches it.
struct Surface {
    float friction = 0.5F;  ///< Two surfaces combine as the geometric mean.
    bool one_way = false;   ///< Stops only what comes down onto it from above.
    vec3 conveyor{0};  ///< How fast the surface slides: in the part's axes, or the world's in an Obstacle.
};

/// One shape of a body.
struct Part {
    Shape shape;
    Pose pose;  ///< In the body's frame.
    Surface surface;
    std::uint32_t tag = 0;  ///< The user's; queries and contacts hand it back.
};

/// Of a body's parts, with the body at `pose`.
Aabb bounds_of(std::span<const Part> parts, const Pose& pose);

struct Velocity {
    vec3 linear{0};   ///< Of the centre of mass.
    vec3 angular{0};  ///< In radians a second.
};

/// All that World::add_body needs. The default is a fixed body with no parts.
struct BodyDef {
    BodyType type = BodyType::fixed;
    Pose pose;
    Velocity velocity;
    std::vector<Part> parts;
    Filter filter;
    float mass = 1;  ///< Spread evenly through the parts.
    float gravity_scale = 1;
    float linear_damping = 0;   ///< Per second: the velocity decays as exp(-damping * time).
    float angular_damping = 0;  ///< Likewise.
    /// About no axis is its inertia less than that of its mass this far away. Joints hold thin limbs better
    /// so.
    float least_gyration = 0;
};

/// How a body stands, moves and gives way, in the world's axes.
struct BodyState {
    Pose pose;
    vec3 centre_of_mass{0};
    Velocity velocity;
    float inverse_mass = 0;  ///< Zero for what forces do not move.
    mat3 inverse_inertia{0};

    vec3 velocity_at(vec3 point) const {
        return velocity.linear + glm::cross(velocity.angular, point - centre_of_mass);
    }

    /// The speed that a unit impulse at `point`, along the unit vector `direction`, gives that point.
    float inverse_mass_at(vec3 point, vec3 direction) const {
        const vec3 arm = glm::cross(point - centre_of_mass, direction);
        return inverse_mass + glm::dot(arm, inverse_inertia * arm);
    }
};

}  // namespace fulcrum
