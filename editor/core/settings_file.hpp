#pragma once

#include <editor/core/settings.hpp>

#include <filesystem>
#include <optional>

namespace fulcrum::editor {

/// Where settings are kept. Neither call throws: each returns what the user should be told, if anything.
class SettingsFile {
public:
    explicit SettingsFile(std::filesystem::path file) : file_(std::move(file)) {}

    /// A damaged file is moved aside. One from a newer version is left alone, and is never written.
    std::optional<std::string> load(Settings& settings);

    /// Writes only the keys that have changed here, so that two editors keep each other's.
    std::optional<std::string> save(const Settings& settings);

private:
    /// None if the file must not be written.
    std::optional<Settings::Values> read(std::optional<std::string>& remark) const;

    std::filesystem::path file_;
    Settings::Values synced_;  ///< As they were at the last load or save.
};

/// The levels last opened or saved, the latest first.
std::vector<std::string> recent_files(const Settings& settings);
void add_recent_file(Settings& settings, const std::filesystem::path& file);
void remove_recent_file(Settings& settings, const std::string& file);

}  // namespace fulcrum::editor
