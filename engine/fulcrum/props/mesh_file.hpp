#pragma once

#include <fulcrum/props/solid_fields.hpp>

/// A solid whose `shape` is a mesh from a `file`.
namespace fulcrum::solid {

/// `file` and `scale`.
std::vector<FieldSpec> mesh_file_rows();

bool has_mesh_file(const Fields& fields);
std::vector<FieldFault> mesh_file_faults(const Fields& fields);

/// Its triangles at rest, or in 2D their section; or the hull of those. Entities that are alike share them.
std::vector<Shape> mesh_file_shapes(const Fields& fields, Body body);

PosedSkin mesh_file_skin(const Fields& fields);

/// The hull of a mesh, which is given some thickness if it is flat.
Shape hull_of(std::vector<vec3> points);

}  // namespace fulcrum::solid
