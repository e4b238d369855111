#pragma once

#include <fulcrum/base/file_stamp.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace fulcrum::editor {

/// Stands for a file's bytes.
using Fingerprint = std::uint64_t;

/// Of a file that is missing, or cannot be read.
inline constexpr Fingerprint no_fingerprint = 0;

Fingerprint fingerprint_of(const std::filesystem::path& file);

/// The refusal, if the file says that a newer Fulcrum wrote it.
std::optional<std::string> newer_format_in(const std::filesystem::path& file);

/// Notices what other programs do to a file.
class FileWatch {
public:
    FileWatch() = default;
    /// `known` is what the editor last read from the file, or wrote to it.
    FileWatch(std::filesystem::path file, Fingerprint known) : file_(std::move(file)), known_(known) {}

    const std::filesystem::path& file() const { return file_; }
    Fingerprint known() const { return known_; }

    /// Cheap. True once for each change, when two calls running have found the file the same, so that one
    /// which is being written is left alone. The first such pair counts as a change.
    bool has_settled_anew();

    /// Whether writing the file would destroy something that the editor has not seen. It reads the file.
    bool holds_unseen_work() const;

private:
    std::filesystem::path file_;
    Fingerprint known_ = no_fingerprint;
    std::optional<FileStamp> last_seen_;
    bool reported_ = false;
};

}  // namespace fulcrum::editor
