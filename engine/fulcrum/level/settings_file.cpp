#include <fulcrum/base/files.hpp>
#include <fulcrum/level/settings_file.hpp>
#include <fulcrum/level/yaml_document.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fulcrum {
namespace {

constexpr int settings_version = 1;
constexpr std::string_view settings_version_key = "settings";

/// With the version among them. Throws FileError.
Settings::Values parse_settings(std::string_view bytes, const std::string& file) {
    const Value root = yaml::Document(bytes, file).root().value();
    const auto* entries = root.get_if<Value::Map>();
    Settings::Values values;
    if (entries != nullptr) {
        values.insert(entries->begin(), entries->end());
    }
    const auto version = values.find(settings_version_key);
    if (version == values.end() || version->second.get_if<double>() == nullptr) {
        throw FileError(file, start_of_file,
                        fmt::format("settings start with `settings: {}`", settings_version));
    }
    return values;
}

std::string format_settings(const Settings::Values& values) {
    std::string text = fmt::format("{}: {}\n", settings_version_key, settings_version);
    for (const auto& [key, value] : values) {
        text += fmt::format("{}: {}\n", to_yaml(key), to_yaml(value));
    }
    return text;
}

}  // namespace

std::optional<Settings::Values> SettingsFile::read(std::optional<std::string>& remark) const {
    std::error_code error;
    if (!std::filesystem::exists(file_, error)) {
        return Settings::Values{};
    }
    try {
        Settings::Values values = parse_settings(read_file(file_, mebibyte), file_.string());
        const auto version = values.extract(std::string(settings_version_key));
        if (*version.mapped().get_if<double>() > settings_version) {
            remark = file_.string() + " is from a newer Fulcrum. It is left alone, so settings are not kept.";
            return std::nullopt;
        }
        return values;
    } catch (const FileError& fault) {
        const std::string aside = file_.string() + ".damaged";
        std::filesystem::rename(file_, aside, error);
        remark = error ? fault.what() : fmt::format("{}\nIt has been set aside as {}.", fault.what(), aside);
        return error ? std::nullopt : std::optional(Settings::Values{});
    }
}

std::optional<std::string> SettingsFile::load(Settings& settings) {
    std::optional<std::string> remark;
    synced_ = read(remark).value_or(Settings::Values{});
    settings = Settings(synced_);
    return remark;
}

std::optional<std::string> SettingsFile::save(const Settings& settings) {
    if (settings.values() == synced_) {
        return std::nullopt;
    }
    const Settings::Values before = std::exchange(synced_, settings.values());
    std::optional<std::string> remark;
    std::optional<Settings::Values> merged = read(remark);
    if (!merged) {
        return remark;
    }
    std::erase_if(*merged, [&](const auto& entry) {
        return before.contains(entry.first) && !synced_.contains(entry.first);
    });
    for (const auto& [key, value] : synced_) {
        const auto old = before.find(key);
        if (old == before.end() || old->second != value || !merged->contains(key)) {
            (*merged)[key] = value;
        }
    }
    try {
        // If this fails, so does the write, which says why.
        std::error_code ignored;
        std::filesystem::create_directories(file_.parent_path(), ignored);
        write_file(file_, format_settings(*merged));
    } catch (const FileError& error) {
        return error.what();
    }
    return remark;
}

}  // namespace fulcrum
