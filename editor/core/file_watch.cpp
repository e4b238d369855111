#include <editor/core/file_watch.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/base/hasher.hpp>
#include <fulcrum/level/level.hpp>
#include <fulcrum/level/yaml_form.hpp>

#include <fmt/core.h>

#include <utility>

namespace fulcrum::editor {
namespace {

/// A pipe or a device would be drained by reading it, or never end.
bool is_plain_file(const std::filesystem::path& file) {
    std::error_code unreadable;
    return std::filesystem::is_regular_file(file, unreadable);
}

}  // namespace

Fingerprint fingerprint_of(const std::filesystem::path& file) {
    if (!is_plain_file(file)) {
        return no_fingerprint;
    }
    try {
        Hasher hasher;
        for (const char byte : read_file(file)) {
            hasher.add(byte);
        }
        return hasher.value();
    } catch (const FileError&) {
        return no_fingerprint;
    }
}

std::optional<std::string> newer_format_in(const std::filesystem::path& file) {
    if (!is_plain_file(file)) {
        return std::nullopt;
    }
    try {
        const yaml::Document document(read_file(file), file.string());
        const auto entry =
            document.root().is_map() ? yaml::find_entry(document.root(), "fulcrum") : std::nullopt;
        const Value version = entry ? entry->value->value() : Value();
        if (const auto* number = version.get_if<double>(); number != nullptr && *number > format_version) {
            return fmt::format(
                "{} is in format {}, from a newer Fulcrum, so this one will not write over it.",
                file.string(), *number);
        }
    } catch (const FileError&) {
        // What cannot be read names no version.
    }
    return std::nullopt;
}

bool FileWatch::has_settled_anew() {
    const FileStamp stamp = stamp_of(file_);
    if (std::exchange(last_seen_, stamp) != stamp) {
        reported_ = false;
        return false;
    }
    return !std::exchange(reported_, true);
}

bool FileWatch::holds_unseen_work() const {
    const Fingerprint now = fingerprint_of(file_);
    return is_plain_file(file_) && (now != known_ || now == no_fingerprint);
}

}  // namespace fulcrum::editor
