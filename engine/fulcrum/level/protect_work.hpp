#pragma once

#include <filesystem>

namespace fulcrum {

/// What a program is about to write.
enum class Written { level, run, project, other };

/// Throws FileError if `file` holds a level, a run or a project, and another sort would take its place.
/// One slip on a command line, such as `--record room.yaml`, must not cost a person their level.
void protect_work(const std::filesystem::path& file, Written written);

}  // namespace fulcrum
