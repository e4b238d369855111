#pragma once

#include <cstdint>
#include <filesystem>

namespace fulcrum {

/// Differs once a file has been written, made or removed.
struct FileStamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

inline FileStamp stamp_of(const std::filesystem::path& file) {
    // Each call answers a failure with a value of its own, which then stands for a missing file.
    std::error_code ignored;
    return {std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)};
}

}  // namespace fulcrum
