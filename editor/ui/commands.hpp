#pragma once

#include <fulcrum/view/window_event.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace fulcrum::editor {

class App;

struct Shortcut {
    Key key = Key::a;
    bool control = false;
    bool shift = false;
    bool alt = false;

    friend bool operator==(const Shortcut&, const Shortcut&) = default;
};

/// As a menu shows it: "Ctrl+Shift+Z".
std::string to_string(const Shortcut& shortcut);

/// One row of the table from which the keys, the menus, the toolbar and their tooltips all come.
struct Command {
    const char* name = "";
    const char* menu = "";
    const char* icon = "";
    const char* help = "";
    std::vector<Shortcut> shortcuts;
    void (*run)(App&) = nullptr;
    bool (*enabled)(const App&) = nullptr;  ///< Null if it always is.
    bool (*checked)(const App&) = nullptr;  ///< Null unless it is a mode.
    bool starts_section = false;            ///< Its menu has a rule above it.
    bool while_playing = false;
    bool while_typing = false;  ///< Its shortcut ends the typing, and does not go to the text.
    bool repeats = false;       ///< While its key is held.
    bool on_toolbar = false;
    /// Draws a row of widgets in the strip over the viewport, while the command is enabled and, if it is a
    /// mode, checked. It may draw nothing.
    void (*options)(App&) = nullptr;
    bool on_start_screen = false;  ///< It needs no level.
};

/// In the order of the menus.
const std::vector<Command>& commands();

/// Throws std::invalid_argument if there is none of that name.
const Command& command_named(std::string_view name);

/// Null if the key is no enabled command's. In play, Ctrl and the letters are the game's.
const Command* command_for(const KeyEvent& key, const App& app);

bool is_enabled(const Command& command, const App& app);
bool is_checked(const Command& command, const App& app);

/// Empty if it has none.
std::string first_shortcut(const Command& command);

}  // namespace fulcrum::editor
