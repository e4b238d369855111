#pragma once

#include "reference.hpp"

#include <fulcrum/base/random.hpp>

#include <functional>

namespace fulcrum::test {

/// A random solid, for the engine and for the reference.
struct Specimen {
    Shape shape;  ///< Keeps alive what `solid` borrows.
    Convex solid;
    Reference reference;
    Space space = Space::three_d;

    /// The spacing of floats at its furthest point from the origin: no answer can be finer than that.
    double resolution = 0;
};

vec3 random_point(Random& random, float reach);
vec3 random_direction(Random& random, Space space);
quat random_rotation(Random& random);

/// A point of the solid: often a corner, or on an edge.
vec3 random_point_of(const Specimen& specimen, Random& random);

/// A capsule, now and then a ball, that has some point of its spine within `reach` of the solid on each axis.
UprightCapsule random_capsule_near(const Specimen& specimen, float reach, Random& random);

/// Calls `check` with `count` solids for each kind, space and scale: ordinary; as thin as 2 mm and as long as
/// 200 m; and up to a kilometre from the origin.
void for_each_specimen(int count, const std::function<void(const Specimen&, Random&)>& check);

}  // namespace fulcrum::test
