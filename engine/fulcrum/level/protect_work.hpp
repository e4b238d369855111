#pragma once

#include <filesystem>

namespace fulcrum {

/// What a program is about to write.
enum class Written { level, run, other };

/// Throws FileError if `file` holds a level or a run, and something of another sort would take its place.
/// One slip on a command line, such as `--record room.yaml`, must not cost a person their level.
void protect_work(const std::filesystem::path& file, Written written);

}  // namespace fulcrum
