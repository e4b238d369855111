#pragma once

#include <fulcrum/level/fields.hpp>

#include <cstdint>

namespace fulcrum {

/// Of the names of the files that can be played.
std::vector<std::string> sound_endings();

/// Whether `sound_row` made it.
bool is_sound_row(const FieldSpec& spec);

enum class SoundUse : std::uint8_t {
    whole,     ///< It is held in memory, and so may not be long.
    streamed,  ///< Music.
};

/// A field that is called `music` is streamed.
SoundUse use_of_field(std::string_view field);

/// Why a file cannot be played, as a sentence that names it. Only its start is decoded.
std::optional<std::string> sound_fault(const std::string& written, const Assets& assets, SoundUse use);

}  // namespace fulcrum
