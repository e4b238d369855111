#pragma once

#include <fulcrum/look/draw_list.hpp>

/// Short ways to add the pieces of a figure.
namespace fulcrum::sketch {

/// Of a part that the hand takes hold of.
Material takeable(Color color, Pattern pattern = Pattern::plain);

/// Turns a shape that stands along y to lie along z, facing a 2D viewer.
quat along_z();

void box(DrawList& list, vec3 centre, vec3 size, const Material& material);
void ball(DrawList& list, vec3 centre, float radius, const Material& material);
void rod(DrawList& list, vec3 from, vec3 to, float radius, const Material& material);
/// A cylinder about z.
void disc(DrawList& list, vec3 centre, float radius, float thickness, const Material& material);

/// A ball about the origin that glows as `level` goes from 0 to 1.
void bulb(DrawList& list, float radius, Color color, float level);

/// The edges of a box about the origin.
void frame(DrawList& list, vec3 size, Color color);
/// An arc about the origin, from `arm` turned by `from` to `arm` turned by `to`, in radians about `axis`.
void arc(DrawList& list, vec3 arm, vec3 axis, float from, float to, Color color);

/// A pole from the bottom to the top of a zone of this size, with a pennant raised to a fraction of its
/// height.
void flag(DrawList& list, vec3 size, float raised, Color color);

}  // namespace fulcrum::sketch
