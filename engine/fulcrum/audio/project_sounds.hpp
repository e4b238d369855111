#pragma once

#include <fulcrum/level/project.hpp>

namespace fulcrum {

/// A sound's file that a project names: its title music, or a default. A default may be played in a level
/// that has no entity of its kind.
struct ProjectSound {
    std::string path;                 ///< From the folder of the assets.
    std::optional<Diagnostic> fault;  ///< A warning.
};

/// The paths among the project's defaults must start from the folder of the assets.
std::vector<ProjectSound> project_sounds(const Project& project, const Schema& schema, const Assets& assets);

/// Those of a project as its file has it.
std::vector<ProjectSound> project_sounds(const Project& project, const Schema& schema);

}  // namespace fulcrum
