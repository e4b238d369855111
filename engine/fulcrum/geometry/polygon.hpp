#pragma once

#include <fulcrum/geometry/shape.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fulcrum {

/// Why an outline is not a simple polygon with area, in words for a designer; nothing if it is one.
/// Either winding will do, and so will repeated and collinear points.
std::optional<std::string> polygon_fault(std::span<const vec2> outline);

/// Convex counter-clockwise pieces of at most 8 corners that tile a faultless outline.
std::vector<std::vector<vec2>> convex_pieces(std::span<const vec2> outline);

/// The convex pieces of a faultless outline, each extruded through `depth`.
std::vector<Shape> polygon_shapes(std::span<const vec2> outline, float depth);

/// A ramp that fills the lower half of a box of this size, rising toward +x.
Shape wedge_shape(vec3 size);

/// Counter-clockwise, with no collinear corners.
std::vector<vec2> convex_outline(std::span<const vec2> points);

}  // namespace fulcrum
