#include <editor/core/folder_listing.hpp>
#include <fulcrum/import/import.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

bool is_yaml(const std::filesystem::path& file) {
    return file.extension() == ".yaml" || file.extension() == ".yml";
}

FolderListing list_files(const std::filesystem::path& folder,
                         bool (*is_wanted)(const std::filesystem::path&)) {
    FolderListing listing;
    std::error_code error;
    std::filesystem::directory_iterator entry(folder, error);
    for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        std::string name = entry->path().filename().string();
        if (name.starts_with('.') || name.ends_with(".run.yaml")) {
            continue;
        }
        std::error_code unreadable;
        if (entry->is_directory(unreadable)) {
            listing.folders.push_back(std::move(name));
        } else if (is_wanted(entry->path())) {
            listing.files.push_back(std::move(name));
        }
    }
    if (error) {
        listing.fault = error.message();
    }
    std::ranges::sort(listing.folders);
    std::ranges::sort(listing.files);
    return listing;
}

}  // namespace

FolderListing list_folder(const std::filesystem::path& folder) {
    return list_files(folder, is_yaml);
}

FolderListing list_maps(const std::filesystem::path& folder) {
    return list_files(folder, is_map_name);
}

std::filesystem::path level_path(const std::filesystem::path& folder, const std::string& typed) {
    std::filesystem::path file = (folder / typed).lexically_normal();
    std::error_code unreadable;
    if (!is_yaml(file) && !std::filesystem::exists(file, unreadable)) {
        file += ".yaml";
    }
    return file;
}

std::filesystem::path full_path(const std::filesystem::path& file) {
    if (file.empty()) {
        return file;
    }
    // The file itself may be a link, and what the level refers to is found from where the link is.
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(file, error);
    const std::filesystem::path folder = std::filesystem::weakly_canonical(whole.parent_path(), error);
    return error ? whole : folder / whole.filename();
}

}  // namespace fulcrum::editor
