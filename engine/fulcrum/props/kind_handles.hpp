#pragma once

#include <fulcrum/sim/handles.hpp>

/// The handles that several kinds share.
namespace fulcrum {

/// For the fields of `solid::add_shape_fields`: a polygon's points.
void add_shape_handles(const Fields& fields, Handles& handles);

/// `limits` and `start`, for an arm that is there at angle 0.
void add_hinge_handles(const Fields& fields, Handles& handles, vec3 axis, vec3 arm);

void add_slider_handles(const Fields& fields, Handles& handles);

/// The `radius` and the `height` of a character.
void add_capsule_handles(const Fields& fields, Handles& handles);

}  // namespace fulcrum
