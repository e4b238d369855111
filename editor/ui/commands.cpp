#include <editor/core/edits.hpp>
#include <editor/core/move_tool.hpp>
#include <editor/core/place_tool.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/commands.hpp>
#include <editor/ui/icons.hpp>

#include <algorithm>
#include <stdexcept>

namespace fulcrum::editor {
namespace {

Shortcut control(Key key) {
    return {key, true};
}

Shortcut control_shift(Key key) {
    return {key, true, true};
}

bool has_selection(const App& app) {
    return !app.document().selection().empty();
}

void undo(App& app) {
    app.message = "Undone: " + *app.document().undo_label();
    app.document().undo();
}

void redo(App& app) {
    app.message = "Redone: " + *app.document().redo_label();
    app.document().redo();
}

/// The copies stand beside the originals, a whole number of grid steps away.
void duplicate_selection(App& app) {
    const Workspace& workspace = app.workspace;
    const Selection& selection = workspace.document.selection();
    const float width = workspace.stage().extent_of(selection).value_or(Aabb{}).size().x;
    const float step = workspace.snap.step;
    const vec3 offset = x_axis * step * std::max(std::ceil(static_cast<float>(tidy(width / step))), 1.0F);
    app.document().apply(duplicate(workspace.document.level(), workspace.kinds(), selection, offset));
}

void delete_selection(App& app) {
    Document& document = app.document();
    app.message = describe_removal(document.level(), app.workspace.kinds(), document.selection());
    document.apply(remove(document.level(), app.workspace.kinds(), document.selection()));
}

void select_all(App& app) {
    Selection all;
    for (const auto& entity : app.document().level().entities) {
        all.insert(entity->name);
    }
    app.document().select(std::move(all));
}

void back_out(App& app) {
    if (app.tool().is_busy()) {
        app.tool().cancel(app.workspace);
    } else if (app.tool_as<PlaceTool>() != nullptr) {
        app.use(std::make_unique<MoveTool>());
    } else {
        app.document().select({});
    }
}

void play_or_stop(App& app) {
    if (app.play() != nullptr) {
        app.stop_playing();
    } else {
        app.start_playing();
    }
}

// clang-format off
std::vector<Command> file_commands() {
    return {
        {.name = "New 2D level", .icon = icons::square, .help = "Starts an empty side-on level.",
         .shortcuts = {control(Key::n)}, .run = [](App& app) { app.files.start_new(Space::two_d); },
         .while_typing = true},
        {.name = "New 3D level", .icon = icons::cube, .help = "Starts an empty 3D level.",
         .shortcuts = {control_shift(Key::n)}, .run = [](App& app) { app.files.start_new(Space::three_d); },
         .while_typing = true},
        {.name = "Open", .icon = icons::open, .help = "Opens a level's file.",
         .shortcuts = {control(Key::o)}, .run = [](App& app) { app.files.open(); }, .while_typing = true},
        {.name = "Save", .icon = icons::save, .help = "Writes the level to its file.",
         .shortcuts = {control(Key::s)}, .run = [](App& app) { app.files.save(); },
         .starts_section = true, .while_playing = true, .while_typing = true},
        {.name = "Save as", .help = "Writes the level to another file.",
         .shortcuts = {control_shift(Key::s)}, .run = [](App& app) { app.files.save_as(); },
         .while_typing = true},
        {.name = "Quit", .help = "Closes the editor.",
         .shortcuts = {control(Key::q)}, .run = [](App& app) { app.files.quit(); },
         .starts_section = true, .while_playing = true, .while_typing = true},
    };
}

std::vector<Command> edit_commands() {
    return {
        {.name = "Undo", .icon = icons::undo, .help = "Takes back the last edit.",
         .shortcuts = {control(Key::z)}, .run = undo,
         .enabled = [](const App& app) { return app.document().undo_label() != nullptr; }, .repeats = true},
        {.name = "Redo", .icon = icons::redo, .help = "Makes the last undone edit again.",
         .shortcuts = {control(Key::y), control_shift(Key::z)}, .run = redo,
         .enabled = [](const App& app) { return app.document().redo_label() != nullptr; }, .repeats = true},
        {.name = "Duplicate", .icon = icons::duplicate,
         .help = "Copies the selection, with its children and the wires between them.",
         .shortcuts = {control(Key::d)}, .run = duplicate_selection, .enabled = has_selection,
         .starts_section = true},
        {.name = "Rename", .icon = icons::rename, .help = "Renames the selected entity. Its wires follow.",
         .shortcuts = {{Key::f2}}, .run = [](App& app) { app.wants_rename = true; },
         .enabled = [](const App& app) { return app.document().selection().size() == 1; }},
        {.name = "Delete", .icon = icons::trash, .help = "Removes the selection, its children and its wires.",
         .shortcuts = {{Key::del}}, .run = delete_selection, .enabled = has_selection},
        {.name = "Select all", .help = "Selects every entity.",
         .shortcuts = {control(Key::a)}, .run = select_all, .starts_section = true},
        {.name = "Cancel or deselect", .help = "Cancels a drag, or stops placing, or clears the selection.",
         .shortcuts = {{Key::escape}}, .run = back_out},
    };
}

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
        {.name = "Frame", .icon = icons::frame, .help = "Fits the selection, or the whole level, into view.",
         .shortcuts = {{Key::f}}, .run = [](App& app) { app.workspace.frame_selection(); }},
        {.name = "Play or stop", .icon = icons::play, .help = "Plays the level here. Playing never changes it.",
         .shortcuts = {{Key::f5}}, .run = play_or_stop,
         .starts_section = true, .while_playing = true, .while_typing = true},
    };
}
// clang-format on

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
