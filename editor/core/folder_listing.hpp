#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace fulcrum::editor {

/// What the file dialog shows of one folder. Hidden files and runs are left out.
struct FolderListing {
    std::vector<std::string> folders;
    std::vector<std::string> files;
    std::string fault;  ///< Why it could not be read, if it could not.
};

FolderListing list_folder(const std::filesystem::path& folder);

/// With the files that might be imported, in place of the levels.
FolderListing list_maps(const std::filesystem::path& folder);

/// The file that a typed name or path means from this folder. One that does not exist, and does not end in
/// `.yaml` or `.yml`, gets `.yaml`.
std::filesystem::path level_path(const std::filesystem::path& folder, const std::string& typed);

/// One name for a file, however it was reached, and whether or not it exists. Empty stays empty.
std::filesystem::path full_path(const std::filesystem::path& file);

}  // namespace fulcrum::editor
