#include <editor/core/prefab_edits.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/level/prefab.hpp>

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

namespace fulcrum::editor {
namespace {

Selection selected_instances(const App& app) {
    return instances_among(app.document().level(), app.document().selection());
}

bool has_instance(const App& app) {
    return !selected_instances(app).empty();
}

bool has_overrides(const App& app) {
    return std::ranges::any_of(selected_instances(app), [&](const std::string& name) {
        return !overrides_of(*app.workspace.stage().find(name)->look->entity).empty();
    });
}

std::optional<std::filesystem::path> selected_prefab_file(const App& app) {
    const Selection& selection = app.document().selection();
    return selection.size() == 1 ? prefab_file_of(app.workspace, *selection.begin()) : std::nullopt;
}

void start_naming_prefab(App& app) {
    app.prefab_name = NameQuestion{std::string(instance_of(*app.document().selection().begin()))};
}

void finish_prefab(App& app, const std::string& name) {
    try {
        make_prefab(app.workspace, name);
        app.message = "Made the prefab " + name + ". It is in the palette.";
    } catch (const FileError& error) {
        app.notice = Notice{"The prefab was not made", error.what()};
    }
}

/// Returns whether the question is answered.
bool ask_prefab_name(App& app, std::string& name) {
    bold_text("Make a prefab");
    wrapped_text("The selection moves to a file of its own, which any level beside this one can use.",
                 theme::dim);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    const bool entered = ImGui::InputText(
        "##name", &name, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    app.report.add_widget("dialog", "name");
    const std::optional<std::string> fault = make_prefab_fault(app.workspace, name);
    app.report.add("prefab_fault", fault.value_or(""));
    wrapped_text(fault.value_or(new_prefab_path(app.document().level(), name)),
                 fault ? theme::error : theme::dim);

    const vec2 size = px(vec2{104, 28});
    ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - 2 * size.x - ImGui::GetStyle().ItemSpacing.x);
    const bool cancelled = colored_button("Cancel", theme::hovered, size);
    ImGui::SameLine();
    ImGui::BeginDisabled(fault.has_value());
    const bool accepted = (colored_button("Make", theme::accent, size) || entered) && !fault;
    ImGui::EndDisabled();
    if (accepted) {
        finish_prefab(app, name);
    }
    return accepted || cancelled;
}

void draw_prefab_dialog(App& app) {
    constexpr const char* popup = "prefab name";
    if (!app.prefab_name) {
        return;
    }
    if (!std::exchange(app.prefab_name->is_asked, true)) {
        ImGui::OpenPopup(popup);
    }
    ImGui::SetNextWindowPos(to_imgui(from_imgui(ImGui::GetIO().DisplaySize) / 2.0F), ImGuiCond_Always,
                            {0.5F, 0.5F});
    ImGui::SetNextWindowSize({px(420), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, to_imgui(px(vec2{18, 16})));
    const bool open =
        ImGui::BeginPopupModal(popup, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    const bool over = !open || ask_prefab_name(app, app.prefab_name->typed);
    if (open) {
        if (over) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    if (over) {
        app.prefab_name.reset();
    }
}

void open_prefab(App& app) {
    if (const auto file = selected_prefab_file(app)) {
        app.files.open(*file);
    }
}

void unpack_selection(App& app) {
    const Selection instances = selected_instances(app);
    if (const auto fault = unpack_fault(app.workspace, instances)) {
        app.notice = Notice{"It cannot be unpacked", *fault};
    } else {
        app.document().apply(unpack(app.workspace, instances));
    }
}

void apply_to_prefab(App& app) {
    const std::string instance = *selected_instances(app).begin();
    try {
        const std::size_t count = apply_overrides(app.workspace, instance);
        const Entity& left = *app.document().level().find(instance);
        app.message =
            fmt::format("Wrote {} {} to {}.{}", count, count == 1 ? "field" : "fields", prefab_path(left),
                        overrides_of(left).empty() ? "" : " The rest are faulty, or lead out of it.");
    } catch (const FileError& error) {
        app.notice = Notice{"The prefab was not changed", error.what()};
    }
}

}  // namespace

// clang-format off
std::vector<Command> prefab_commands() {
    return {
        {.name = "Make prefab", .icon = icons::puzzle,
         .help = "Moves the selection to a file of its own, and puts an instance in its place.",
         .shortcuts = {control(Key::m)}, .run = start_naming_prefab,
         .enabled = [](const App& app) { return !app.document().selection().empty(); },
         .options = draw_prefab_dialog},
        {.name = "Open prefab", .icon = icons::external, .help = "Opens the file of the selected instance.",
         .run = open_prefab, .enabled = [](const App& app) { return selected_prefab_file(app).has_value(); }},
        {.name = "Unpack", .icon = icons::ungroup, .help = "Makes an instance's members the level's own, in a group.",
         .run = unpack_selection, .enabled = has_instance},
        {.name = "Apply overrides to the prefab", .icon = icons::save,
         .help = "Writes one instance's changes to its file, for every instance in every level. Undo does not "
                 "change the file back.",
         .run = apply_to_prefab,
         .enabled = [](const App& app) { return selected_instances(app).size() == 1 && has_overrides(app); },
         .starts_section = true},
        {.name = "Revert overrides", .icon = icons::restart,
         .help = "Makes the selected instances or members as their prefab has them.",
         .run = [](App& app) {
             app.document().apply(revert_overrides(app.document().level(), app.document().selection()));
         },
         .enabled = has_overrides},
        {.name = "Drop stale overrides", .icon = icons::eraser,
         .help = "Removes the overrides of members that the prefab no longer has.",
         .run = [](App& app) { app.document().apply(drop_stale_overrides(app.workspace, selected_instances(app))); },
         .enabled = has_overrides},
    };
}
// clang-format on

}  // namespace fulcrum::editor
