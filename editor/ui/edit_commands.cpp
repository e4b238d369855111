#include <editor/core/edits.hpp>
#include <editor/core/move_tool.hpp>
#include <editor/core/place_tool.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>

namespace fulcrum::editor {
namespace {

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

}  // namespace

// clang-format off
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
// clang-format on

}  // namespace fulcrum::editor
