#include <editor/core/file_flow.hpp>
#include <editor/core/folder_listing.hpp>
#include <fulcrum/import/import.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/view/sample_level.hpp>

#include <algorithm>

namespace fulcrum::editor {

namespace {

/// The folder of its last level, or else its own.
std::filesystem::path folder_of_levels(const std::filesystem::path& project_file, const Schema& schema) {
    try {
        if (const Project project = read_project(project_file, schema).project; !project.levels.empty()) {
            return project.level_file(project.levels.size() - 1).parent_path();
        }
    } catch (const FileError&) {
        // Opening the level will say what is wrong with its project.
    }
    return project_file.parent_path();
}

}  // namespace

std::filesystem::path FileFlow::folder_for_import(const std::filesystem::path& map) const {
    const std::filesystem::path& open = workspace_.file();
    if (!open.empty() && !is_installed_sample(open) && !is_prefab_file(workspace_.document.level())) {
        return open.parent_path();
    }
    for (const std::filesystem::path& file : {open, map, last_level_}) {
        if (file.empty() || is_installed_sample(file)) {
            continue;
        }
        if (const std::filesystem::path project = find_project(full_path(file).parent_path());
            !project.empty()) {
            return folder_of_levels(project, workspace_.kinds());
        }
    }
    return map.parent_path();
}

void FileFlow::start_import(const std::filesystem::path& last_level) {
    last_level_ = last_level;
    once_work_is_safe([this] { prompt_ = Prompt::map_to_import; });
}

void FileFlow::choose_map(const std::filesystem::path& map) {
    const std::filesystem::path& open = workspace_.file();
    map_to_import_ = map;
    if (!open.empty() && was_imported_from(open, map)) {
        suggested_import_ = open;
    } else {
        suggested_import_ = folder_for_import(map) / suggested_output(map);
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
