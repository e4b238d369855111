#pragma once

#include <editor/ui/app.hpp>
#include <fulcrum/level/project.hpp>

namespace fulcrum::editor {

/// Where this project was last told to export to; at first, a folder beside its own.
std::filesystem::path export_folder(const App& app, const Project& project);
void set_export_folder(App& app, const Project& project, const std::string& typed);

}  // namespace fulcrum::editor
