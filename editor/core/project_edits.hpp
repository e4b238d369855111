#pragma once

#include <editor/core/workspace.hpp>
#include <fulcrum/level/project.hpp>

#include <functional>

namespace fulcrum::editor {

/// Changes the open level's project. Each change is made to what the file holds at that moment, and saved at
/// once, so another program's changes are kept. What cannot be done throws FileError and changes nothing.
class ProjectEditor {
public:
    void edit(Workspace& workspace, const std::function<void(Project&)>& change);

    bool can_undo(const Workspace& workspace) const;
    /// Refuses if the file has been changed from outside since.
    void undo(Workspace& workspace);

private:
    struct Step {
        std::filesystem::path file;
        std::string before;
        std::string after;
    };

    std::vector<Step> steps_;
};

/// Null if the level belongs to none.
const Project* project_of(const Workspace& workspace);

/// Makes the folder of the open level, which must have one, a project that lists it. Throws FileError.
void create_project(Workspace& workspace);

/// Writes a project with one level to start from, in a folder that is new or empty. Throws FileError.
void create_project_in(const std::filesystem::path& folder, Space space, const Schema& schema);

/// The levels under the project's folder that it does not list, as it would write them.
std::vector<std::string> unlisted_levels(const Project& project);

/// Moves a level one place: -1 is earlier, and 1 is later.
void move_level(Project& project, const std::string& level, int way);

/// The fields that an entity of the open level has written and that could be its kind's defaults, with their
/// paths starting from the project's folder.
std::vector<Field> default_candidates(const Workspace& workspace, const Entity& entity);

/// The file itself; or, for a project, that of its first level. Throws FileError if it lists none.
std::filesystem::path level_to_open(const std::filesystem::path& path, const Schema& schema);

}  // namespace fulcrum::editor
