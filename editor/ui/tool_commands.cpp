#include <editor/core/move_tool.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>

namespace fulcrum::editor {

// clang-format off
std::vector<Command> tool_commands() {
    return {
        {.name = "Select", .icon = icons::pointer, .help = "Selects by a click or a box, and moves nothing.",
         .shortcuts = {{Key::q}}, .run = [](App& app) { app.use(std::make_unique<SelectTool>()); },
         .checked = [](const App& app) { return app.tool_as<SelectTool>() != nullptr; }},
        {.name = "Move", .icon = icons::move, .help = "Drags entities, freely or along an arrow.",
         .shortcuts = {{Key::w}}, .run = [](App& app) { app.use(std::make_unique<MoveTool>()); },
         .checked = [](const App& app) { return app.tool_as<MoveTool>() != nullptr; }},
        {.name = "Snap to grid", .icon = icons::magnet, .help = "Places and moves in steps of the grid.",
         .shortcuts = {{Key::g}}, .run = [](App& app) { app.workspace.snap.enabled = !app.workspace.snap.enabled; },
         .checked = [](const App& app) { return app.workspace.snap.enabled; }, .starts_section = true},
    };
}
// clang-format on

}  // namespace fulcrum::editor
