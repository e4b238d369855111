#pragma once

#include <fulcrum/level/schema.hpp>
#include <fulcrum/run/run.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace fulcrum {

/// Throws FileError with all the mistakes that show without the level, which it does not open.
Run load_run(const std::filesystem::path& file);
Run parse_run(std::string_view bytes, const std::filesystem::path& file);

/// The level that a run is for. Throws FileError with its mistakes, or at the run's line if it is not there.
Level load_level_of(const Run& run, const Schema& schema);

/// A level with the run's variables. Throws FileError for those that its project lacks.
Level level_for(const Run& run, Level level);

/// The text of a run that is to be kept at `file`. The level's path is written relative to that.
std::string format_run(const Run& run, const std::filesystem::path& file);

/// Replaces the file in one step, or throws FileError and leaves it whole.
void save_run(const Run& run, const std::filesystem::path& file);

}  // namespace fulcrum
