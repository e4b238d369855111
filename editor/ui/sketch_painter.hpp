#pragma once

#include <editor/core/sketch.hpp>

namespace fulcrum::editor {

/// Paints all of a sketch but its `world`, into the current ImGui window.
void paint_flat_parts(const Sketch& sketch);

}  // namespace fulcrum::editor
