#include <editor/core/asset_listing.hpp>
#include <fulcrum/base/text.hpp>

#include <algorithm>
#include <deque>

namespace fulcrum::editor {

std::vector<std::string> asset_paths(const Assets& assets, const std::vector<std::string>& endings) {
    namespace fs = std::filesystem;
    // A level that is saved in a home folder has all of that as its root.
    int entries_left = 20'000;
    std::vector<std::string> paths;
    for (std::deque<fs::path> folders{assets.root()}; !folders.empty(); folders.pop_front()) {
        std::error_code error;
        for (fs::directory_iterator entry(folders.front(), error);
             !error && entry != end(entry) && entries_left > 0; entry.increment(error), --entries_left) {
            const std::string name = lower_case(entry->path().filename().string());
            const auto ends_it = [&](const std::string& ending) {
                return name.ends_with(lower_case(ending));
            };
            std::error_code ignored;
            if (name.starts_with('.')) {
                continue;
            }
            if (fs::is_directory(entry->symlink_status(ignored))) {
                folders.push_back(entry->path());
            } else if (std::ranges::any_of(endings, ends_it)) {
                paths.push_back(entry->path().lexically_relative(assets.folder()).generic_string());
            }
        }
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace fulcrum::editor
