#pragma once

#include <fulcrum/audio/music.hpp>
#include <fulcrum/level/fields.hpp>

#include <map>

namespace fulcrum {

struct Project;

/// What an entity of the kind `soundtrack` asks for.
struct Soundtrack {
    Music music;
    std::map<std::string, WaveformPtr, std::less<>> replacements;  ///< Of stock sounds, by name.
};

/// With no entity, the project's defaults alone count. A file with a fault is as if it were not named.
Soundtrack soundtrack_of(const Entity* entity, const Schema& schema, Setting setting, Mood sky);

/// The project's `music`, or else the music of a level that chooses none.
Music title_music(const Project& project, const Schema& schema);

}  // namespace fulcrum
