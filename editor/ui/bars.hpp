#pragma once

#include <editor/ui/app.hpp>

namespace fulcrum::editor {

void draw_menu_bar(App& app);

/// Each fills the width of the window that it is drawn in.
void draw_toolbar(App& app);
void draw_tool_options(App& app);
void draw_status_line(const App& app);

}  // namespace fulcrum::editor
