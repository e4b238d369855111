#pragma once

#include <fulcrum/audio/waveform.hpp>
#include <fulcrum/level/fields.hpp>

/// Fields that name a sound's file, for our kinds and a game's own.
namespace fulcrum {

/// The inspector lists the OGG and WAV files for it, and can play the one that is chosen.
FieldSpec sound_row(std::string name, std::string help);

/// A warning for each of an entity's sound rows whose file cannot be played: all that a kind's `check` need
/// be.
std::vector<FieldFault> sound_faults(const Fields& fields);

/// Decoded once for each Assets. Null if no file is named, or it has a fault.
WaveformPtr load_waveform(const std::string& written, const Assets* assets);

}  // namespace fulcrum
