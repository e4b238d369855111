#include <editor/ui/app.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>

namespace fulcrum::editor {

// clang-format off
std::vector<Command> view_commands() {
    return {
        {.name = "Frame", .icon = icons::frame, .help = "Fits the selection, or the whole level, into view.",
         .shortcuts = {{Key::f}}, .run = [](App& app) { app.workspace.frame_selection(); }},
    };
}
// clang-format on

}  // namespace fulcrum::editor
