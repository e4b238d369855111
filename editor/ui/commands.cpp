#include <editor/ui/app.hpp>
#include <editor/ui/command_tables.hpp>

#include <algorithm>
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
    add_menu("Tools", tool_commands());
    add_menu("View", view_commands());
    add_menu("Play", play_commands());
    return all;
}

std::string key_name(Key key) {
    const auto past = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key <= Key::z) {
        return {static_cast<char>('A' + past(Key::a))};
    }
    if (key >= Key::f1 && key <= Key::f12) {
        return "F" + std::to_string(1 + past(Key::f1));
    }
    if (key == Key::escape || key == Key::del) {
        return key == Key::escape ? "Esc" : "Delete";
    }
    throw std::invalid_argument("a shortcut's key has no name");
}

}  // namespace

std::string to_string(const Shortcut& shortcut) {
    return std::string(shortcut.control ? "Ctrl+" : "") + (shortcut.shift ? "Shift+" : "") +
           key_name(shortcut.key);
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
            const Modifiers modifiers{.shift = shortcut.shift, .control = shortcut.control};
            if (key.down && key.key == shortcut.key && key.modifiers == modifiers &&
                (!key.repeat || command.repeats)) {
                return &command;
            }
        }
    }
    return nullptr;
}

bool is_enabled(const Command& command, const App& app) {
    return (app.play() == nullptr || command.while_playing) &&
           (command.enabled == nullptr || command.enabled(app));
}

}  // namespace fulcrum::editor
