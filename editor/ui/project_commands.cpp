#include <editor/core/project_edits.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/dock.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/project_commands.hpp>
#include <fulcrum/export/export_job.hpp>

#include <fmt/core.h>

namespace fulcrum::editor {
namespace {

constexpr std::string_view export_project_key = "export.project";
constexpr std::string_view export_folder_key = "export.folder";

constexpr const char* export_failure = "The game could not be exported";

void start_project(App& app) {
    if (app.on_start_screen) {
        app.files.start_project(Space::two_d);
        return;
    }
    show_dock_panel(app, "Project");
    if (app.workspace.file().empty()) {
        app.message =
            "Save the level in the folder that is to be the project's, then choose New project again";
        app.files.save_as();
        return;
    }
    try {
        create_project(app.workspace);
        app.message = "Made " + project_of(app.workspace)->file.string();
    } catch (const FileError& error) {
        app.notice = Notice{"The project could not be made", error.what()};
    }
}

void export_project(App& app) {
    if (app.files.has_unsaved_work()) {
        app.notice = Notice{export_failure, "The level has changes that the game would lack. Save it first."};
        return;
    }
    const Project& project = *project_of(app.workspace);
    app.exporting = std::make_shared<ExportJob>(ExportOptions{project.file, export_folder(app, project)},
                                                app.workspace.kinds());
}

}  // namespace

void follow_export(App& app) {
    if (!app.exporting) {
        return;
    }
    if (!app.exporting->has_ended()) {
        const ExportProgress progress = app.exporting->progress();
        app.message = fmt::format("Exporting, {:.0f}%. {}", 100 * progress.done, progress.doing);
        return;
    }
    if (app.has_dialog()) {
        return;  // A notice would come up under a hand that is answering something else.
    }
    try {
        const std::optional<Exported> exported = std::exchange(app.exporting, nullptr)->finish();
        app.message =
            exported ? "Exported " + exported->archive.string() + " and its folder" : "Export cancelled";
        if (exported && !exported->warnings.empty()) {
            app.notice = Notice{"The game was exported, with warnings", FileError(exported->warnings).what()};
        }
    } catch (const std::exception& error) {
        app.message = export_failure;
        app.notice = Notice{export_failure, error.what()};
    }
}

std::filesystem::path export_folder(const App& app, const Project& project) {
    const std::string chosen = app.settings.text(export_folder_key);
    if (chosen.empty() || app.settings.text(export_project_key) != project.file.string()) {
        return project.folder().string() + "-game";
    }
    return (project.folder() / chosen).lexically_normal();
}

void set_export_folder(App& app, const Project& project, const std::string& typed) {
    app.settings.set_text(export_project_key, project.file.string());
    app.settings.set_text(export_folder_key, typed);
}

// clang-format off
std::vector<Command> project_commands() {
    return {
        {.name = "New project", .icon = icons::sitemap,
         .help = "Makes this level's folder a game; or, from the start screen, a game in a new folder.",
         .run = start_project,
         .enabled = [](const App& app) { return app.on_start_screen || project_of(app.workspace) == nullptr; },
         .on_start_screen = true},
        {.name = "Export game", .icon = icons::external,
         .help = "Writes the project as a folder and an archive that run by themselves.",
         .run = export_project,
         .enabled = [](const App& app) { return project_of(app.workspace) != nullptr && !app.exporting; }},
    };
}
// clang-format on

}  // namespace fulcrum::editor
