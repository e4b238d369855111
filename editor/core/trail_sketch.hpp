#pragma once

#include <editor/core/sketch.hpp>
#include <editor/core/trail.hpp>

namespace fulcrum::editor {

Color color_of(TrailMark::Type type);

/// The path, its marks, and a note at its end. It is dimmer after the tick `now`.
void sketch_trail(const Trail& trail, std::int64_t now, Sketch& sketch);

/// Only the path, faintly.
void sketch_former_trail(const Trail& trail, Sketch& sketch);

}  // namespace fulcrum::editor
