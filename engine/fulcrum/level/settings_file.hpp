#pragma once

#include <fulcrum/level/settings.hpp>

#include <filesystem>
#include <optional>

namespace fulcrum {

/// Where settings are kept. Neither call throws: each returns what the user should be told, if anything.
class SettingsFile {
public:
    explicit SettingsFile(std::filesystem::path file) : file_(std::move(file)) {}

    /// A damaged file is moved aside. One from a newer version is left alone, and is never written.
    std::optional<std::string> load(Settings& settings);

    /// Writes only the keys that have changed here, so that two programs keep each other's.
    std::optional<std::string> save(const Settings& settings);

private:
    /// None if the file must not be written.
    std::optional<Settings::Values> read(std::optional<std::string>& remark) const;

    std::filesystem::path file_;
    Settings::Values synced_;  ///< As they were at the last load or save.
};

}  // namespace fulcrum
