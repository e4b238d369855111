#pragma once

#include <editor/core/sketch.hpp>
#include <editor/core/workspace.hpp>

namespace fulcrum::editor {

/// Begins the sketch with the level, the grid, the wires and the selection. A tool then adds its own part.
void sketch_level(const Workspace& workspace, Sketch& sketch);

}  // namespace fulcrum::editor
