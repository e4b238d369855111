#pragma once

#include <fulcrum/audio/waveform.hpp>
#include <fulcrum/level/fields.hpp>

/// Fields that name a sound's file, for our kinds and a game's own.
namespace fulcrum {

/// Of the names of the files that can be played.
std::vector<std::string> sound_endings();

/// The inspector lists the OGG and WAV files for it, and can play the one that is chosen.
FieldSpec sound_row(std::string name, std::string help);
bool is_sound_row(const FieldSpec& spec);

enum class SoundUse : std::uint8_t {
    whole,     ///< It is held in memory, and so may not be long.
    streamed,  ///< Music.
};

/// A field that is called `music` is streamed.
SoundUse use_of_field(std::string_view field);

/// Why a file cannot be played, as a sentence that names it. Only its start is decoded.
std::optional<std::string> sound_fault(const std::string& written, const Assets& assets, SoundUse use);

/// A warning for each of an entity's sound rows that names such a file: all that a kind's `check` need be.
std::vector<FieldFault> sound_faults(const Fields& fields);

/// Decoded once for each Assets. Null if no file is named, or it has a fault.
WaveformPtr load_waveform(const std::string& written, const Assets* assets);

}  // namespace fulcrum
