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
    };
}
// clang-format on

}  // namespace fulcrum::editor
