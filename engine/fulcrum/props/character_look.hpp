#pragma once

#include <fulcrum/character/state.hpp>
#include <fulcrum/level/fields.hpp>

namespace fulcrum {

/// A character stays upright, so its `rotation` only says which way it faces: an angle about y.
float facing_of(quat rotation, Space space);

/// The rotation to draw it with. In 2D it turns a little toward the viewer, so that its face shows.
quat shown_facing(float facing, Space space);

/// On a ladder or a pole.
bool is_climbing(const CharacterState& state);

/// In the air only over a bump or down a step, where it is shown as still running.
bool is_skipping(const CharacterState& state);

/// A capsule cannot be shorter than it is wide.
std::vector<FieldFault> capsule_faults(const Fields& fields);

}  // namespace fulcrum
