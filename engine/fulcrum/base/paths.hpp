#pragma once

#include <algorithm>
#include <filesystem>

namespace fulcrum {

/// By their names alone, so both must already be plain: with no link, no `..` and no `/` at the end. A folder
/// lies under itself.
inline bool lies_under(const std::filesystem::path& file, const std::filesystem::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first == folder.end();
}

}  // namespace fulcrum
