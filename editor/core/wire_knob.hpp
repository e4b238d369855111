#pragma once

#include <editor/core/knob.hpp>

namespace fulcrum::editor {

/// Beside an entity that has signals, a dot that is dragged to another entity to wire the two in the obvious
/// way, with no change of tool.
void add_wire_knob(const Workspace& workspace, const StageItem& item, Knobs& knobs);

}  // namespace fulcrum::editor
