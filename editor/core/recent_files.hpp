#pragma once

#include <fulcrum/level/settings.hpp>

#include <filesystem>

namespace fulcrum::editor {

/// The levels last opened or saved, the latest first.
std::vector<std::string> recent_files(const Settings& settings);
void add_recent_file(Settings& settings, const std::filesystem::path& file);
void remove_recent_file(Settings& settings, const std::string& file);

}  // namespace fulcrum::editor
