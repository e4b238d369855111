#pragma once

#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/hand/cargo.hpp>
#include <fulcrum/hand/grip.hpp>

#include <functional>
#include <memory>

namespace fulcrum {

/// The one who carries, as it is this step.
struct Carrier {
    Reach reach;  ///< Its `self` must be a body.
    UprightCapsule capsule;
    vec3 heading = x_axis;    ///< A unit vector. It may tilt up or down.
    vec3 ground_velocity{0};  ///< The part of its velocity that is not its own doing.
    float distance = 2;       ///< How far ahead it carries.
};

/// Null for a body that cannot be carried.
using CargoOf = std::function<std::shared_ptr<Cargo>(BodyId)>;

/// The free cargo that is stacked squarely on a body, and on that in turn.
std::vector<std::shared_ptr<Cargo>> stacked_on(const World& world, BodyId body, const CargoOf& cargo_of);

/// Whether a body is free, does not bear the carrier, and is light enough with what is stacked on it.
bool can_carry(const World& world, BodyId body, const Reach& reach, const CargoOf& cargo_of);

/// What a press would pick up: the cargo ahead, or else the nearest, within reach and in sight. Null if there
/// is none.
std::shared_ptr<Cargo> choose_cargo(const World& world, const Carrier& carrier, const CargoOf& cargo_of);

}  // namespace fulcrum
