#pragma once

#include <fulcrum/physics/body.hpp>

#include <span>

namespace fulcrum::bullet {

/// No half size or radius is smaller; flat shapes are thickened to it.
inline constexpr float least_half_size = 1e-3F;

/// How an even spread of mass lies through some parts.
struct Inertia {
    Pose frame;      ///< At the centre of mass, along the principal axes.
    vec3 per_kg{1};  ///< The principal moments. Never zero.
};

Inertia inertia_of(std::span<const Part> parts);

/// A ball inside a convex shape, about its centre of mass.
struct Core {
    vec3 centre{0};
    float radius = 0;
};

Core core_of(const Shape& shape);

}  // namespace fulcrum::bullet
