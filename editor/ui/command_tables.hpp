#pragma once

#include <editor/ui/commands.hpp>

// The rows of each menu.
namespace fulcrum::editor {

inline Shortcut control(Key key) {
    return {key, true};
}

inline Shortcut control_shift(Key key) {
    return {key, true, true};
}

inline Shortcut shift(Key key) {
    return {.key = key, .shift = true};
}

inline Shortcut alt(Key key) {
    return {.key = key, .alt = true};
}

std::vector<Command> file_commands();
std::vector<Command> edit_commands();
std::vector<Command> project_commands();
std::vector<Command> prefab_commands();
std::vector<Command> tool_commands();
std::vector<Command> tile_commands();
std::vector<Command> view_commands();
std::vector<Command> play_commands();
std::vector<Command> test_commands();
std::vector<Command> window_commands();
std::vector<Command> help_commands();

}  // namespace fulcrum::editor
