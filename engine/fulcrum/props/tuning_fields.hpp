#pragma once

#include <fulcrum/character/tuning.hpp>
#include <fulcrum/level/fields.hpp>

namespace fulcrum {

/// Adds a field for each member of CharacterTuning, with its default, and the named presets.
void add_tuning_fields(KindTable& table);

CharacterTuning tuning_of(const Fields& fields);

}  // namespace fulcrum
