#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>

#include <filesystem>

namespace fulcrum {

/// A level with everything that is wrong with it. Unknown kinds and fields, and bad values, are kept as they
/// were written, so that an editor can show them and save them again.
struct LevelReading {
    Level level;
    std::vector<Diagnostic> diagnostics;
};

/// Throws FileError only when there is no level to show: the file is missing, is not YAML, is not a level,
/// or is from a newer version.
LevelReading read_level(const std::filesystem::path& file, const Schema& schema);
LevelReading parse_level(std::string_view bytes, const std::string& file_name, const Schema& schema,
                         std::shared_ptr<const Assets> assets = nullptr);

/// As `read_level`, for a caller that will validate the level itself.
Level open_level(const std::filesystem::path& file, const Schema& schema);

/// Reads a level that is fit to play, or throws FileError with all its mistakes.
Level load_level(const std::filesystem::path& file, const Schema& schema);

/// The bytes of the file. What was read and not changed stays as it was written, comments included.
std::string format_level(const Level& level);

/// Replaces the file in one step, or throws FileError and leaves it whole.
void save_level(const Level& level, const std::filesystem::path& file);

}  // namespace fulcrum
