#pragma once

#include <editor/ui/app.hpp>

namespace fulcrum::editor {

void draw_menu_bar(App& app);
/// A command's row in the menu that is open.
void draw_menu_item(App& app, const Command& command);

/// Each fills the width of the window that it is drawn in.
void draw_toolbar(App& app);
void draw_tool_options(App& app);
void draw_status_line(const App& app);

}  // namespace fulcrum::editor
