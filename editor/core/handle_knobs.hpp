#pragma once

#include <editor/core/knob.hpp>

namespace fulcrum::editor {

/// Those that the entity's kind asks for: see Handles.
void add_handle_knobs(const Workspace& workspace, const StageItem& item, Knobs& knobs);

}  // namespace fulcrum::editor
