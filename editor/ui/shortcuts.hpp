#pragma once

#include <string>

// The keys of every command, from the table of commands.

namespace fulcrum::editor {

/// Fills the window that it is drawn in.
void draw_shortcuts();

/// The text of docs/shortcuts.md.
std::string shortcuts_page();

}  // namespace fulcrum::editor
