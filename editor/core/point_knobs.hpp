#pragma once

#include <editor/core/knob.hpp>
#include <fulcrum/sim/handles.hpp>

namespace fulcrum::editor {

/// For the offsets, paths and outlines among the handles: points to drag, to add and to delete.
void add_point_knobs(const Workspace& workspace, const StageItem& item, const Fields& fields,
                     const Handles& handles, Knobs& knobs);

}  // namespace fulcrum::editor
