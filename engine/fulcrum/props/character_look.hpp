#pragma once

#include <fulcrum/level/fields.hpp>
#include <fulcrum/look/draw_list.hpp>

namespace fulcrum {

/// A character standing at the origin and facing +x.
DrawList character_drawing(float radius, float height, Color color);

/// A character stays upright, so its `rotation` only says which way it faces: an angle about y.
float facing_of(quat rotation, Space space);

/// The rotation to draw it with. In 2D it turns a little toward the viewer, so that its face shows.
quat shown_facing(float facing, Space space);

/// From the fields `radius`, `height` and `color`.
Figure character_figure(const Fields& fields, Color usual);

/// A capsule cannot be shorter than it is wide.
std::vector<FieldFault> capsule_faults(const Fields& fields);

}  // namespace fulcrum
