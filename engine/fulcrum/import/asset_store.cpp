#include <fulcrum/base/paths.hpp>
#include <fulcrum/import/asset_store.hpp>
#include <fulcrum/level/names.hpp>

#include <fmt/core.h>

namespace fulcrum::importing {

namespace fs = std::filesystem;

std::string safe_file_name(std::string_view name) {
    // An entity's name is such a name, but cannot start with a digit.
    std::string safe = free_name({}, "_" + std::string(name)).substr(1);
    return safe.empty() ? "unnamed" : safe;
}

AssetStore::AssetStore(std::shared_ptr<const Assets> assets, const std::string& map_name)
    : assets_(std::move(assets)), folder_("assets/" + safe_file_name(map_name)) {
    std::error_code unreadable;
    for (fs::path folder = assets_->folder() / folder_;
         folder.has_relative_path() && !fs::exists(folder, unreadable); folder = folder.parent_path()) {
        folders_.push_back(folder);
    }
}

AssetStore::~AssetStore() {
    std::error_code left_behind;
    for (const fs::path& file : files_) {
        fs::remove(file, left_behind);
    }
    for (const fs::path& folder : folders_) {
        if (fs::is_directory(fs::symlink_status(folder, left_behind))) {
            fs::remove(folder, left_behind);  // Only if it is empty.
        }
    }
}

std::string AssetStore::put(const std::string& name, std::string_view bytes) {
    const fs::path folder = assets_->resolve(folder_);
    const std::string stem = safe_file_name(fs::path(name).stem().string());
    const std::string extension = fs::path(name).extension().string();
    for (int attempt = 1;; ++attempt) {
        const std::string free =
            attempt == 1 ? stem + extension : fmt::format("{}-{}{}", stem, attempt, extension);
        const fs::path file = folder / free;
        std::error_code error;
        const fs::file_status status = fs::symlink_status(file, error);
        if (!fs::exists(status)) {
            fs::create_directories(folder, error);
            write_file(file, bytes);
            files_.push_back(file);
        } else if (!fs::is_regular_file(status) || fs::file_size(file, error) != bytes.size() ||
                   read_file(file, bytes.size()) != bytes) {
            continue;
        }
        return folder_ + "/" + free;
    }
}

const std::string& AssetStore::put(const MapImage& picture) {
    std::string& path = pictures_[&picture];
    if (path.empty() && !picture.file.empty()) {
        const fs::path file = true_path(picture.file);
        if (lies_under(file, assets_->root())) {
            path = file.lexically_relative(assets_->folder()).generic_string();
        }
    }
    if (path.empty()) {
        path = put(picture.name, picture.bytes);
    }
    return path;
}

void AssetStore::keep(ImportReport& report) {
    if (!files_.empty()) {
        report.written.add(fmt::format("{} new {} in {}", files_.size(),
                                       files_.size() == 1 ? "file" : "files",
                                       (assets_->folder() / folder_).string()));
    }
    files_.clear();
    folders_.clear();
}

}  // namespace fulcrum::importing
