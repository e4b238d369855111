#include <editor/core/asset_listing.hpp>
#include <editor/core/project_edits.hpp>
#include <editor/core/templates.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/level/project_fields.hpp>
#include <fulcrum/level/relocate.hpp>

#include <algorithm>

namespace fulcrum::editor {

void ProjectEditor::edit(Workspace& workspace, const std::function<void(Project&)>& change) {
    const Project* shown = project_of(workspace);
    if (shown == nullptr) {
        throw FileError(workspace.file().string(), {}, "the level belongs to no project");
    }
    Step step{shown->file, read_file(shown->file)};
    Project project = parse_project(step.before, step.file, workspace.kinds()).project;
    change(project);
    step.after = format_project(project, workspace.kinds());
    if (step.after != step.before) {
        write_file(step.file, step.after);
        steps_.push_back(std::move(step));
    }
    workspace.reread_assets();
}

bool ProjectEditor::can_undo(const Workspace& workspace) const {
    const Project* project = project_of(workspace);
    return project != nullptr && !steps_.empty() && steps_.back().file == project->file;
}

void ProjectEditor::undo(Workspace& workspace) {
    if (!can_undo(workspace)) {
        return;
    }
    const Step step = steps_.back();
    if (read_file(step.file) != step.after) {
        steps_.clear();
        throw FileError(step.file.string(), {},
                        "another program has changed it, and undoing would lose that change");
    }
    write_file(step.file, step.before);
    steps_.pop_back();
    workspace.reread_assets();
}

const Project* project_of(const Workspace& workspace) {
    return fulcrum::project_of(workspace.document.level().setting());
}

void create_project(Workspace& workspace) {
    const Level& level = workspace.document.level();
    const std::filesystem::path folder = level.assets->root();
    const std::filesystem::path file = folder / project_file_name;
    if (std::error_code unreadable; std::filesystem::exists(file, unreadable)) {
        throw FileError(file.string(), {}, "it is there already");
    }
    Project project{.title = folder.filename().string(), .file = file};
    if (!is_prefab_file(level)) {
        project.levels.push_back(workspace.file().filename().string());
    }
    save_project(project, workspace.kinds(), file);
    workspace.reread_assets();
}

void create_project_in(const std::filesystem::path& folder, Space space, const Schema& schema) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (fs::exists(folder, error) && !(fs::is_directory(folder, error) && fs::is_empty(folder, error))) {
        throw FileError(folder.string(), {}, "it is there already; name a folder that is new or empty");
    }
    const Project project{.title = true_path(folder).filename().string(),
                          .levels = {"levels/first.yaml"},
                          .file = folder / project_file_name};
    if (fs::create_directories(project.level_file(0).parent_path(), error); error) {
        throw FileError(folder.string(), {}, "it cannot be made: " + error.message());
    }
    const std::vector<LevelTemplate> templates = level_templates(schema);
    const auto fitting = std::ranges::find(templates, space, [](const auto& it) { return it.level.space; });
    Level first = fitting != templates.end() ? fitting->level : Level{.space = space};
    first.name = "First";
    save_level(first, project.level_file(0));
    save_project(project, schema, project.file);
}

std::vector<std::string> unlisted_levels(const Project& project) {
    std::vector<std::string> paths =
        asset_paths(Assets(project.folder(), project.folder()), {".yaml", ".yml"});
    std::erase_if(paths, [&](const std::string& path) {
        const std::filesystem::path file = project.folder() / path;
        return path.ends_with(".run.yaml") || file.filename() == project_file_name ||
               file.parent_path().filename() == prefab_folder || project.index_of(file);
    });
    return paths;
}

void move_level(Project& project, const std::string& level, int way) {
    const auto from = std::ranges::find(project.levels, level) - project.levels.begin();
    const auto to = from + way;
    if (to >= 0 && std::max(from, to) < std::ssize(project.levels)) {
        std::swap(project.levels[from], project.levels[to]);
    }
}

std::vector<Field> default_candidates(const Workspace& workspace, const Entity& entity) {
    const Project* project = project_of(workspace);
    const KindTable* table = workspace.kinds().find(entity.kind);
    if (project == nullptr || table == nullptr) {
        return {};
    }
    Entity shared = entity;
    std::erase_if(shared.fields, [&](const Field& field) {
        const FieldSpec* spec = table->find_field(field.name);
        return spec == nullptr || default_fault(field.value, *spec, *table);
    });
    rewrite_paths(shared, workspace.kinds(), [&](std::string& path) {
        path = path_from(project->folder(), workspace.document.level().assets->folder(), path);
    });
    return shared.fields;
}

std::filesystem::path level_to_open(const std::filesystem::path& path, const Schema& schema) {
    if (!names_project(path)) {
        return path;
    }
    const Project project = read_project(path, schema).project;
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        if (std::error_code missing; std::filesystem::is_regular_file(project.level_file(index), missing)) {
            return project.level_file(index);
        }
    }
    throw FileError(project.file.string(), {}, "the project has no level to open; save one in its folder");
}

}  // namespace fulcrum::editor
