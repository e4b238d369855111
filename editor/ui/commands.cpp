#include <editor/ui/app.hpp>
#include <editor/ui/command_tables.hpp>
#include <fulcrum/view/bindings.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace fulcrum::editor {
namespace {

std::vector<Command> all_commands() {
    std::vector<Command> all;
    const auto add_menu = [&](const char* menu, std::vector<Command> rows) {
        for (Command& row : rows) {
            row.menu = menu;
            all.push_back(std::move(row));
        }
    };
    add_menu("File", file_commands());
    add_menu("Edit", edit_commands());
    add_menu("Project", project_commands());
    add_menu("Prefab", prefab_commands());
    add_menu("Tools", tool_commands());
    add_menu("Tiles", tile_commands());
    add_menu("View", view_commands());
    add_menu("Play", play_commands());
    add_menu("Test", test_commands());
    add_menu("Window", window_commands());
    add_menu("Help", help_commands());
    return all;
}

}  // namespace

std::string to_string(const Shortcut& shortcut) {
    return std::string(shortcut.control ? "Ctrl+" : "") + (shortcut.alt ? "Alt+" : "") +
           (shortcut.shift ? "Shift+" : "") + control_name(shortcut.key);
}

const std::vector<Command>& commands() {
    static const std::vector<Command> table = all_commands();
    return table;
}

const Command& command_named(std::string_view name) {
    const auto found = std::ranges::find_if(commands(), [&](const Command& it) { return it.name == name; });
    if (found == commands().end()) {
        throw std::invalid_argument("there is no command called " + std::string(name));
    }
    return *found;
}

const Command* command_for(const KeyEvent& key, const App& app) {
    if (app.play() != nullptr && key.modifiers.control) {
        return nullptr;
    }
    for (const Command& command : commands()) {
        for (const Shortcut& shortcut : command.shortcuts) {
            const Modifiers modifiers{
                .shift = shortcut.shift, .control = shortcut.control, .alt = shortcut.alt};
            if (key.down && key.key == shortcut.key && key.modifiers == modifiers &&
                (!key.repeat || command.repeats) && is_enabled(command, app)) {
                return &command;
            }
        }
    }
    return nullptr;
}

bool is_enabled(const Command& command, const App& app) {
    return (app.play() == nullptr || command.while_playing) &&
           (!app.on_start_screen || command.on_start_screen) &&
           (command.enabled == nullptr || command.enabled(app));
}

bool is_checked(const Command& command, const App& app) {
    return command.checked != nullptr && command.checked(app);
}

std::string first_shortcut(const Command& command) {
    return command.shortcuts.empty() ? "" : to_string(command.shortcuts.front());
}

}  // namespace fulcrum::editor
