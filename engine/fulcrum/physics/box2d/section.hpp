#pragma once

#include <fulcrum/physics/body.hpp>

#include <span>
#include <vector>

namespace fulcrum::box2d {

struct Circle {
    vec2 centre{0};
    float radius = 0;
};

/// What a solid is in the plane.
struct Section {
    std::vector<Circle> circles;
    /// Convex and counter-clockwise. With under three corners it has no area, and with none it is absent.
    std::vector<vec2> outline;
};

Section section_of(const Shape& shape, const Pose& pose);

/// An outline with its sides moved in by `distance`, in pieces of 3 to `most_corners` distinct corners.
/// One too thin for that becomes a thin rod.
std::vector<std::vector<vec2>> inset_pieces(std::span<const vec2> outline, float distance,
                                            std::size_t most_corners);

/// How an even spread of mass lies over some parts.
struct AreaSpread {
    vec2 centre{0};
    float inertia_per_kg = 0;  ///< About the centre. Never zero.
};

AreaSpread spread_over(std::span<const Part> parts);

}  // namespace fulcrum::box2d
