#pragma once

#include <fulcrum/control/spring.hpp>
#include <fulcrum/hand/carrier.hpp>

namespace fulcrum {

/// What is carried, as far as finding room for it goes.
struct Bulk {
    BodyId body;
    /// Round the body and its stack, from the body's centre of mass: x is ahead of the carrier, and y is up.
    Aabb box;
    float agility = 1;  ///< How hard it can be steered in any direction, in m/s².
};

/// Where a carried body should float. The place swings round with the carrier's heading, overhead in 2D,
/// and comes nearer where a wall is in the way.
class CarryPlace {
public:
    /// It starts on the side where the body is.
    CarryPlace(Space space, const Carrier& carrier, vec3 body_centre);

    /// Call once before each step.
    vec3 advance(const World& world, const Carrier& carrier, const Bulk& bulk, const CargoOf& cargo_of,
                 float dt);

    /// Turns +x to the side where the place is. In 2D nothing is turned.
    quat axes() const;

    void hash(Hasher& hasher) const;

private:
    void swing(const Carrier& carrier, float agility, float dt);
    vec3 offset(const Carrier& carrier, float overhead) const;

    Space space_;
    Smoothed<float> bearing_;  ///< Radians from +x: about y in 3D, and about z in 2D.
    float lookahead_ = 0;      ///< How far short of a wall it stops, in metres.
    float rise_ = 0;           ///< Toward overhead, likewise.
};

}  // namespace fulcrum
