#pragma once

#include <editor/core/sketch.hpp>
#include <editor/core/stage.hpp>

namespace fulcrum {
class Simulation;
}

namespace fulcrum::editor {

/// An arch between two pixels, with a dot where it starts and a head where it ends. Wires that share their
/// ends are kept apart by their `lane`. Returns its middle, unless it is too short or out of the picture.
std::optional<vec2> sketch_wire(vec2 from, vec2 to, Pen pen, int lane, Sketch& sketch);

/// Wires always show. Other references, such as parents, show while either end is selected.
void sketch_references(const Stage& stage, const Selection& selection, Sketch& sketch);

/// The wires of a level in play, between its entities as they stand: bright while on, each with its value.
void sketch_live_wires(const Stage& stage, const Simulation& simulation, Sketch& sketch);

}  // namespace fulcrum::editor
