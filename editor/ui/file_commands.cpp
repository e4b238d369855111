#include <editor/core/recent_files.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>

namespace fulcrum::editor {

namespace {

void import_a_map(App& app) {
    const std::vector<std::string> recent = recent_files(app.settings);
    app.files.start_import(recent.empty() ? "" : recent.front());
}

}  // namespace

// clang-format off
std::vector<Command> file_commands() {
    return {
        {.name = "New", .icon = icons::file, .help = "Shows the start screen: templates, samples and recent levels.",
         .shortcuts = {control(Key::n)}, .run = [](App& app) { app.on_start_screen = true; },
         .while_typing = true, .on_toolbar = true},
        {.name = "New 2D level", .icon = icons::square, .help = "Starts an empty side-on level.",
         .run = [](App& app) { app.files.start_new(Space::two_d); }, .on_start_screen = true},
        {.name = "New 3D level", .icon = icons::cube, .help = "Starts an empty 3D level.",
         .run = [](App& app) { app.files.start_new(Space::three_d); }, .on_start_screen = true},
        {.name = "Open", .icon = icons::open, .help = "Opens a level's file.",
         .shortcuts = {control(Key::o)}, .run = [](App& app) { app.files.open(); },
         .while_typing = true, .on_toolbar = true, .on_start_screen = true},
        {.name = "Import", .icon = icons::grid, .help = "Makes a level of a Tiled or LDtk map, or of a glTF scene.",
         .run = import_a_map, .on_start_screen = true},
        {.name = "Save", .icon = icons::save, .help = "Writes the level to its file.",
         .shortcuts = {control(Key::s)}, .run = [](App& app) { app.files.save(); },
         .starts_section = true, .while_playing = true, .while_typing = true, .on_toolbar = true},
        {.name = "Save as", .help = "Writes the level to another file.",
         .shortcuts = {control_shift(Key::s)}, .run = [](App& app) { app.files.save_as(); },
         .while_typing = true},
        {.name = "Reload", .icon = icons::rotate,
         .help = "Takes what the file holds now. Undo brings your version back.",
         .run = [](App& app) { app.files.reload(); },
         .enabled = [](const App& app) { return !app.workspace.file().empty(); }},
        {.name = "Quit", .help = "Closes the editor.",
         .shortcuts = {control(Key::q)}, .run = [](App& app) { app.files.quit(); },
         .starts_section = true, .while_playing = true, .while_typing = true, .on_start_screen = true},
    };
}
// clang-format on

}  // namespace fulcrum::editor
