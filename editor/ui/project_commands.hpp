#pragma once

#include <editor/ui/app.hpp>
#include <fulcrum/level/project.hpp>

namespace fulcrum::editor {

/// Where this project was last told to export to; at first, a folder beside its own.
std::filesystem::path export_folder(const App& app, const Project& project);
void set_export_folder(App& app, const Project& project, const std::string& typed);

/// Between frames: tells how far an export has got, and how it ended.
void follow_export(App& app);

}  // namespace fulcrum::editor
