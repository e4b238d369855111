#pragma once

#include <fulcrum/level/fields.hpp>
#include <fulcrum/look/draw_list.hpp>

namespace fulcrum {

Figure board_figure(const Fields& fields);

/// The iron strap that shows a fixing at `point` of a board, in the board's frame. It reddens with `strain`.
void add_strap(DrawList& list, vec3 size, vec3 point, float strain, Space space);
/// Where a strap would go.
void add_strap_mark(DrawList& list, vec3 size, vec3 point, Space space);

}  // namespace fulcrum
