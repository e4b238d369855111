#include <editor/core/folder_listing.hpp>
#include <editor/core/recent_files.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr std::string_view recent_files_key = "recent";
constexpr std::size_t most_recent_files = 12;

}  // namespace

std::vector<std::string> recent_files(const Settings& settings) {
    return settings.texts(recent_files_key);
}

void add_recent_file(Settings& settings, const std::filesystem::path& file) {
    const std::string path = full_path(file).string();
    std::vector<std::string> files = recent_files(settings);
    std::erase(files, path);
    files.insert(files.begin(), path);
    files.resize(std::min(files.size(), most_recent_files));
    settings.set_texts(recent_files_key, files);
}

void remove_recent_file(Settings& settings, const std::string& file) {
    std::vector<std::string> files = recent_files(settings);
    std::erase(files, file);
    settings.set_texts(recent_files_key, files);
}

}  // namespace fulcrum::editor
