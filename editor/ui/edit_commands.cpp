#include <editor/core/clipboard.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/grouping.hpp>
#include <editor/core/hiding.hpp>
#include <editor/core/hierarchy.hpp>
#include <editor/core/labels.hpp>
#include <editor/core/move_tool.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/theme.hpp>
#include <fulcrum/level/member_names.hpp>

#include <imgui.h>

#include <algorithm>
#include <cmath>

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
    const auto [names, excuse] = removable(app.workspace, document.selection());
    app.message = excuse;
    if (!names.empty()) {
        app.message = describe_removal(document.level(), app.workspace.kinds(), names) + " " + excuse;
        document.apply(remove(document.level(), app.workspace.kinds(), names));
    }
}

void copy_selection(App& app) {
    ImGui::SetClipboardText(copied_text(app.workspace, app.document().selection()).c_str());
    app.message = label_for("Copied", app.document().selection()) + ".";
}

void cut_selection(App& app) {
    const Selection names = removable(app.workspace, app.document().selection()).names;
    if (!names.empty()) {
        ImGui::SetClipboardText(copied_text(app.workspace, names).c_str());
    }
    delete_selection(app);
}

/// None unless the cursor is over the viewport. One that has just clicked a menu there means nothing by it.
std::optional<Ray> ray_at_cursor(const App& app) {
    const vec2 pixel = from_imgui(ImGui::GetIO().MousePos);
    const bool points =
        app.workspace.camera.area().contains(pixel) && !ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    return points ? std::optional(app.workspace.camera.ray_through(pixel)) : std::nullopt;
}

void paste_clipboard(App& app) {
    Pasting pasting = paste(app.workspace, ImGui::GetClipboardText(), ray_at_cursor(app));
    if (pasting.change) {
        app.document().apply(std::move(*pasting.change));
    }
    app.message = std::move(pasting.message);
}

bool can_rename(const App& app) {
    const Selection& selection = app.document().selection();
    return selection.size() == 1 && !is_member(*selection.begin());
}

void select_all(App& app) {
    const Stage& stage = app.workspace.stage();
    Selection all;
    for (const auto& entity : app.document().level().entities) {
        if (stage.find(entity->name)->editing.can_be_picked()) {
            all.insert(entity->name);
        }
    }
    app.document().select(std::move(all));
}

bool can_group(const App& app) {
    return has_selection(app) && app.workspace.kinds().find(group_kind) != nullptr;
}

void group_selection(App& app) {
    if (const auto fault = group_fault(app.workspace, app.document().selection())) {
        app.message = "Not grouped. " + *fault;
    } else {
        app.document().apply(group(app.workspace, app.document().selection()));
    }
}

bool has_selected_group(const App& app) {
    return std::ranges::any_of(app.document().selection(), [&](const std::string& name) {
        const StageItem* item = app.workspace.stage().find(name);
        return item != nullptr && item->look->entity->kind == group_kind;
    });
}

void ungroup_selection(App& app) {
    app.document().apply(ungroup(app.workspace, app.document().selection()));
}

/// It is deselected too, so that the next key does not act on what is out of reach.
void flag_selection(App& app, EditingFlag flag) {
    const Selection names = topmost(app.workspace.stage(), app.document().selection());
    Change change = set_editing(app.workspace, names, flag, true);
    change.selection = Selection{};
    app.document().apply(std::move(change));
    app.message = flag == &EditingState::hidden
                      ? label_for("Hid", names) + ". Shift+H shows everything."
                      : label_for("Locked", names) + ". Ctrl+Shift+L unlocks everything.";
}

void clear_flag(App& app, EditingFlag flag) {
    app.document().apply(set_editing(app.workspace, flagged(app.workspace.stage(), flag), flag, false));
}

void back_out(App& app) {
    if (app.tool().is_busy()) {
        app.tool().cancel(app.workspace);
    } else if (app.tool_as<GizmoTool>() == nullptr) {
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
         .enabled = [](const App& app) { return app.document().undo_label() != nullptr; }, .repeats = true,
         .on_toolbar = true},
        {.name = "Redo", .icon = icons::redo, .help = "Makes the last undone edit again.",
         .shortcuts = {control(Key::y), control_shift(Key::z)}, .run = redo,
         .enabled = [](const App& app) { return app.document().redo_label() != nullptr; }, .repeats = true,
         .on_toolbar = true},
        {.name = "Cut", .icon = icons::cut, .help = "Copies the selection to the clipboard, and deletes it.",
         .shortcuts = {control(Key::x)}, .run = cut_selection, .enabled = has_selection, .starts_section = true},
        {.name = "Copy", .icon = icons::copy, .help = "Copies the selection and its children, as YAML.",
         .shortcuts = {control(Key::c)}, .run = copy_selection, .enabled = has_selection},
        {.name = "Paste", .icon = icons::paste,
         .help = "Adds the entities in the clipboard: at the cursor, if it is over the view.",
         .shortcuts = {control(Key::v)}, .run = paste_clipboard},
        {.name = "Duplicate", .icon = icons::duplicate,
         .help = "Copies the selection, with its children and the wires between them.",
         .shortcuts = {control(Key::d)}, .run = duplicate_selection, .enabled = has_selection,
         .on_toolbar = true},
        {.name = "Rename", .icon = icons::rename, .help = "Renames the selected entity. Its wires follow.",
         .shortcuts = {{Key::f2}}, .run = [](App& app) { app.wants_rename = true; },
         .enabled = can_rename},
        {.name = "Delete", .icon = icons::trash, .help = "Removes the selection, its children and its wires.",
         .shortcuts = {{Key::del}}, .run = delete_selection, .enabled = has_selection, .on_toolbar = true},
        {.name = "Group", .icon = icons::group, .help = "Hangs the selection from a new group. Nothing moves.",
         .shortcuts = {control(Key::g)}, .run = group_selection, .enabled = can_group, .starts_section = true},
        {.name = "Ungroup", .icon = icons::ungroup, .help = "Removes the selected groups, and keeps what is in them.",
         .shortcuts = {control_shift(Key::g)}, .run = ungroup_selection, .enabled = has_selected_group},
        {.name = "Hide", .icon = icons::eye_slash,
         .help = "Hides the selection in the editor. It is still there in play.",
         .shortcuts = {{Key::h}}, .run = [](App& app) { flag_selection(app, &EditingState::hidden); },
         .enabled = has_selection},
        {.name = "Show all", .icon = icons::eye, .help = "Shows everything that is hidden.",
         .shortcuts = {shift(Key::h)}, .run = [](App& app) { clear_flag(app, &EditingState::hidden); }},
        {.name = "Lock", .icon = icons::lock, .help = "Keeps the selection from being clicked, moved or deleted.",
         .shortcuts = {control(Key::l)}, .run = [](App& app) { flag_selection(app, &EditingState::locked); },
         .enabled = has_selection},
        {.name = "Unlock all", .icon = icons::unlock, .help = "Unlocks everything that is locked.",
         .shortcuts = {control_shift(Key::l)}, .run = [](App& app) { clear_flag(app, &EditingState::locked); }},
        {.name = "Select all", .help = "Selects every entity that is not hidden or locked.",
         .shortcuts = {control(Key::a)}, .run = select_all, .starts_section = true},
        {.name = "Cancel or deselect", .help = "Cancels a drag, or leaves a tool, or clears the selection.",
         .shortcuts = {{Key::escape}}, .run = back_out},
    };
}
// clang-format on

}  // namespace fulcrum::editor
