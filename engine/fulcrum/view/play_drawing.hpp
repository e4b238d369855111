#pragma once

#include <fulcrum/view/effects.hpp>

namespace fulcrum {

/// A level in play, with its effects. In 2D characters, and what rides on them, are brought in front of the
/// scenery, however deep that is. `unseen` is as for Simulation::draw, in 3D.
void draw_play(DrawList& list, const Simulation& sim, const Effects& effects, float blend, EntityId unseen);

}  // namespace fulcrum
