#pragma once

#include <fulcrum/level/fields.hpp>
#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/physics/body.hpp>

/// The fields that blocks, platforms and crates share: a shape, a surface and a look.
namespace fulcrum::solid {

/// Whether forces move the body. If they do, a mesh has no inside to weigh, and its convex hull is used.
enum class Body { driven, loose };

/// Adds `size`, `shape`, `points`, `triangles`, `file` and `scale`, and their check.
void add_shape_fields(KindTable& table, Value::List size);
/// Adds `friction` and, for a driven body, `one_way` and `conveyor`.
void add_surface_fields(KindTable& table, Body body);
/// Adds `material` and `color`.
void add_look_fields(KindTable& table);

std::vector<Part> parts(const Fields& fields, Body body);

/// `usual` is the look for an ordinary surface: one that is not ice, a belt or one-way.
Material material(const Fields& fields, const Surface& surface, Pattern usual);
DrawList drawing(const Fields& fields, Body body, Pattern usual);

}  // namespace fulcrum::solid
