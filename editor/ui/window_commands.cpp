#include <editor/ui/command_tables.hpp>
#include <editor/ui/dock.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/layout.hpp>

namespace fulcrum::editor {

// clang-format off
std::vector<Command> window_commands() {
    return {
        {.name = "Dock", .icon = icons::fold_up, .help = "Opens the tabs under the viewport, or folds them away.",
         .shortcuts = {control(Key::j)}, .run = [](App& app) { set_dock_open(app, !is_dock_open(app)); },
         .checked = is_dock_open, .while_playing = true},
        {.name = "Reset the layout", .icon = icons::columns, .help = "Gives the panels their first sizes.",
         .run = reset_layout, .while_playing = true},
        {.name = "Larger interface", .icon = icons::zoom_in, .help = "Scales text and panels up, as far as 200%.",
         .shortcuts = {control(Key::equal), control_shift(Key::equal)},
         .run = [](App& app) { step_ui_scale(app, 1); },
         .starts_section = true, .while_playing = true, .while_typing = true, .on_start_screen = true},
        {.name = "Smaller interface", .icon = icons::zoom_out, .help = "Scales text and panels down, as far as 75%.",
         .shortcuts = {control(Key::minus)}, .run = [](App& app) { step_ui_scale(app, -1); },
         .while_playing = true, .while_typing = true, .on_start_screen = true},
        {.name = "Usual interface size", .help = "Lets the scale follow the window: 100%, or more in a very large one.",
         .shortcuts = {control(Key::num0)}, .run = reset_ui_scale,
         .while_playing = true, .while_typing = true, .on_start_screen = true},
    };
}

std::vector<Command> help_commands() {
    return {
        {.name = "Find a command", .icon = icons::search,
         .help = "Runs a command, places a kind or goes to an entity, by a few of its letters.",
         .shortcuts = {control_shift(Key::p), control(Key::p)}, .run = [](App& app) { app.sheet = Sheet::commands; },
         .while_playing = true, .while_typing = true, .on_start_screen = true},
        {.name = "Shortcuts", .icon = icons::keyboard, .help = "Lists the keys.",
         .shortcuts = {{Key::f1}}, .run = [](App& app) { app.sheet = Sheet::shortcuts; },
         .while_playing = true, .while_typing = true, .on_start_screen = true},
    };
}
// clang-format on

}  // namespace fulcrum::editor
