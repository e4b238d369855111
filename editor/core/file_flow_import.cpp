#include <editor/core/file_flow.hpp>
#include <editor/core/folder_listing.hpp>
#include <fulcrum/import/import.hpp>

#include <algorithm>

namespace fulcrum::editor {

void FileFlow::start_import() {
    once_work_is_safe([this] { prompt_ = Prompt::map_to_import; });
}

void FileFlow::choose_map(const std::filesystem::path& map) {
    const std::filesystem::path& open = workspace_.file();
    map_to_import_ = map;
    if (!open.empty() && was_imported_from(open, map)) {
        suggested_import_ = open;
    } else {
        suggested_import_ = (open.empty() ? map : open).parent_path() / suggested_output(map);
    }
    prompt_ = Prompt::file_to_import_to;
}

void FileFlow::import_to(const std::filesystem::path& file) {
    try {
        import_report_ = import_map({.map = map_to_import_, .output = file}, workspace_.kinds());
        // Of a project's levels, the one that was open stays open.
        const auto is_open = [&](const std::filesystem::path& level) {
            return full_path(level) == full_path(workspace_.file());
        };
        const auto open = std::ranges::find_if(import_report_.levels, is_open);
        open_at_once(open != import_report_.levels.end() ? *open : import_report_.levels.front());
    } catch (const FileError& error) {
        listener_.failed({"The map could not be imported", error.what()});
        return;
    }
    prompt_ = Prompt::import_report;
    listener_.replaced();
}

}  // namespace fulcrum::editor
