#include <editor/core/asset_listing.hpp>
#include <editor/ui/audition.hpp>
#include <editor/ui/command_button.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/project_commands.hpp>
#include <editor/ui/project_panel.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/audio/project_sounds.hpp>
#include <fulcrum/audio/sound_fields.hpp>
#include <fulcrum/audio/sound_uses.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/export/export_job.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/project_fields.hpp>
#include <fulcrum/level/relocate.hpp>
#include <fulcrum/level/yaml_scalar.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <imgui_stdlib.h>

#include <cmath>
#include <utility>

namespace fulcrum::editor {
namespace {

void project_command_button(App& app, const char* name) {
    command_button(app, command_named(name), "project", name, theme::accent);
}

/// An icon at the end of a row. It is reported as `project/ACTION/ROW`.
bool project_row_button(App& app, const char* icon, const std::string& action, const std::string& row) {
    ImGui::SameLine(0, 0);
    const bool clicked = icon_button(icon);
    app.report.add_widget("project", lower_case(action) + "/" + row);
    tooltip(action);
    return clicked;
}

/// Text on a button with no face, which leaves room in its row for so many icons.
bool project_row(const std::string& words, int icons_after, Color color) {
    const float room =
        ImGui::GetContentRegionAvail().x - static_cast<float>(icons_after) * ImGui::GetFrameHeight();
    const bool clicked = colored_button("##row", theme::clear, {std::max(room, px(20)), 0});
    const ItemBox box;
    paint_text(words, box.left(px(4)), box.width() - px(8), color);
    return clicked;
}

void label_project_field(const char* words) {
    ImGui::AlignTextToFramePadding();
    text(words, theme::dim);
    ImGui::SameLine();
}

[[noreturn]] void refuse_variable(const Project& project, const std::string& cause) {
    throw FileError(project.file.string(), {}, cause);
}

}  // namespace

void ProjectPanel::operator()(App& app) {
    const Project* project = project_of(app.workspace);
    if (project == nullptr) {
        wrapped_text(
            "This level belongs to no project. A project makes a game of the levels in a folder: it gives "
            "them an order, shared defaults and variables, and it can be exported.",
            theme::dim);
        project_command_button(app, "New project");
        return;
    }
    draw_header(app, *project);
    const float width = (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
    int id = 0;
    for (const auto column :
         {&ProjectPanel::draw_levels, &ProjectPanel::draw_variables, &ProjectPanel::draw_defaults}) {
        ImGui::PushID(id++);
        ImGui::BeginChild("column", {width, 0});
        (this->*column)(app, *project);
        ImGui::EndChild();
        ImGui::PopID();
        ImGui::SameLine();
    }

    try {
        for (const auto& change : std::exchange(requested_, {})) {
            editor_.edit(app.workspace, change);
        }
        if (std::exchange(wants_undo_, false)) {
            editor_.undo(app.workspace);
        }
    } catch (const FileError& error) {
        app.notice = Notice{"The project could not be changed", error.what()};
    }
    if (!wanted_level_.empty()) {
        app.files.open(std::exchange(wanted_level_, {}));
    }
}

std::optional<std::string> ProjectPanel::typed_text(const char* hint, std::string shown) {
    const unsigned widget = ImGui::GetID("##text");
    const std::string before = shown;
    if (ImGui::InputTextWithHint("##text", hint, &shown, ImGuiInputTextFlags_AutoSelectAll)) {
        typing_[widget] = shown;
    }
    if (ImGui::IsItemActive()) {
        return std::nullopt;
    }
    const auto typed = typing_.extract(widget);
    const bool is_given = typed && typed.mapped() != before && !is_key_pressed(Key::escape);
    return is_given ? std::optional(typed.mapped()) : std::nullopt;
}

void ProjectPanel::draw_header(App& app, const Project& project) {
    ImGui::PushID("title");
    label_project_field("Title");
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x / 2);
    if (const auto title = typed_text("Title", project.title)) {
        request([title](Project& it) { it.title = *title; });
    }
    app.report.add_widget("project", "title");
    tooltip("The game's title", "", project.file.string());
    ImGui::PopID();

    ImGui::SameLine(0, px(2));
    ImGui::BeginDisabled(!editor_.can_undo(app.workspace));
    wants_undo_ = icon_button(icons::undo);
    app.report.add_widget("project", "undo");
    tooltip("Undo the last change to the project", "", "Each change here is saved at once.");
    ImGui::EndDisabled();

    ImGui::SameLine();
    draw_music(app, project);
    draw_export(app, project);
    for (const ProjectSound& sound :
         project_sounds(project, app.workspace.kinds(), *app.document().level().assets)) {
        if (sound.fault) {
            wrapped_text(sound.fault->cause, theme::warning);
        }
    }
}

void ProjectPanel::draw_music(App& app, const Project& project) {
    const std::filesystem::path& level_folder = app.document().level().assets->folder();
    audition_button(app, "music",
                    project.music.empty() ? "" : path_from(level_folder, project.folder(), project.music));
    ImGui::SameLine(0, px(2));
    ImGui::PushID("music");
    ImGui::SetNextItemWidth(-1);
    const auto files = [&] {
        return asset_paths(Assets(project.folder(), project.folder()), sound_endings());
    };
    const Chooser chooser{.shown = project.music.empty() ? "Title music" : project.music,
                          .options = files,
                          .none = "None",
                          .color = project.music.empty() ? theme::dim : theme::text};
    if (const auto chosen = choose(chooser, "project/music", app.report, search_)) {
        request([chosen](Project& it) { it.music = *chosen; });
    }
    ImGui::PopID();
}

void ProjectPanel::draw_export(App& app, const Project& project) {
    if (app.exporting) {
        if (colored_button("Cancel export", theme::field)) {
            app.exporting->cancel();
        }
        app.report.add_widget("project", "Cancel export");
        ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram, to_imgui(theme::accent));
        ImGui::ProgressBar(app.exporting->progress().done);
        ImGui::PopStyleColor();
        return;
    }
    project_command_button(app, "Export game");
    ImGui::SameLine();
    draw_executable(app, project);
    ImGui::SameLine();
    ImGui::PushID("folder");
    label_project_field("To");
    ImGui::SetNextItemWidth(-1);
    if (const auto folder = typed_text("Folder", export_folder(app, project).string())) {
        set_export_folder(app, project, *folder);
    }
    app.report.add_widget("project", "folder");
    tooltip("The folder to export to", "", "It must be new, empty, or an earlier export.");
    ImGui::PopID();
}

void ProjectPanel::draw_executable(App& app, const Project& project) {
    ImGui::PushID("executable");
    label_project_field("Program");
    ImGui::SetNextItemWidth(std::min(px(130), ImGui::GetContentRegionAvail().x / 3));
    if (const auto name = typed_text("fulcrum-game", project.executable)) {
        request([name](Project& it) {
            if (const std::optional<std::string> fault = executable_fault(*name)) {
                throw FileError(it.file.string(), {}, *fault);
            }
            it.executable = *name;
        });
    }
    app.report.add_widget("project", "executable");
    tooltip("The program to export", "", "For a game with kinds of its own. It must be beside this editor.");
    ImGui::PopID();
}

void ProjectPanel::draw_levels(App& app, const Project& project) {
    ImGui::SetNextItemWidth(-1);
    const Chooser unlisted{
        .shown = "Add a level", .options = [&] { return unlisted_levels(project); }, .color = theme::dim};
    if (const auto chosen = choose(unlisted, "project/add level", app.report, search_)) {
        request([added = *chosen](Project& it) { it.levels.push_back(added); });
    }
    const std::optional<std::size_t> open = project.index_of(app.workspace.file());
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        const std::string& level = project.levels[index];
        ImGui::PushID(static_cast<int>(index));
        const std::string label = std::to_string(index + 1) + "  " + level;
        if (project_row(label, 3, index == open ? theme::bright_accent : theme::text) && index != open) {
            wanted_level_ = project.level_file(index);
        }
        app.report.add_widget("project", "open/" + level);
        tooltip(level, "", "Click to open it.");
        if (project_row_button(app, icons::fold_up, "Earlier", level)) {
            request([level](Project& it) { move_level(it, level, -1); });
        }
        if (project_row_button(app, icons::fold_down, "Later", level)) {
            request([level](Project& it) { move_level(it, level, 1); });
        }
        if (project_row_button(app, icons::remove, "Unlist", level)) {
            request([level](Project& it) { std::erase(it.levels, level); });
        }
        ImGui::PopID();
    }
}

void ProjectPanel::draw_variables(App& app, const Project& project) {
    ImGui::SetNextItemWidth(-1);
    if (const auto typed = typed_text("Add a variable", "")) {
        request([name = *typed](Project& it) {
            if (!is_valid_name(name)) {
                refuse_variable(it,
                                "a name starts with a letter or `_`, and goes on with those, digits and `-`");
            }
            it.variables.emplace(name, 0);
        });
    }
    app.report.add_widget("project", "add variable");
    tooltip("A number that lasts across levels", "",
            "Type its name. An entity of kind `variable` reads and changes it.");
    int id = 0;
    for (const auto& variable : project.variables) {
        const std::string& name = variable.first;
        ImGui::PushID(id++);
        project_row(name, 4, theme::text);
        ImGui::SameLine(0, 0);
        ImGui::SetNextItemWidth(3 * ImGui::GetFrameHeight());
        if (const auto typed = typed_text("", number_text(variable.second))) {
            request([name, start = yaml::parse_number(*typed)](Project& it) {
                if (!start || !(std::abs(*start) <= max_variable)) {
                    refuse_variable(it, backticked(name) + " must be a number, within a billion of 0");
                }
                it.variables[name] = *start;
            });
        }
        app.report.add_widget("project", "start/" + name);
        tooltip("What it is in a new game");
        if (project_row_button(app, icons::remove, "Remove", name)) {
            request([name](Project& it) { it.variables.erase(name); });
        }
        ImGui::PopID();
    }
}

void ProjectPanel::offer_defaults(App& app) {
    const Selection& selection = app.document().selection();
    const auto* item = selection.size() == 1 ? app.workspace.stage().find(*selection.begin()) : nullptr;
    const Entity entity = item != nullptr ? *item->look->entity : Entity{};
    const std::vector<Field> fields = default_candidates(app.workspace, entity);
    const Chooser chooser{.shown = fields.empty() ? "Make a default" : "Make a default from " + entity.name,
                          .options = [&] { return names_of(fields); },
                          .none = "All of these",
                          .color = theme::dim};
    ImGui::BeginDisabled(fields.empty());
    ImGui::SetNextItemWidth(-1);
    if (const auto chosen = choose(chooser, "project/make default", app.report, search_)) {
        request([fields, kind = entity.kind, name = *chosen](Project& it) {
            for (const Field& field : fields) {
                if (name.empty() || field.name == name) {
                    it.set_default(kind, field.name, field.value);
                }
            }
        });
    }
    ImGui::EndDisabled();
    if (fields.empty() && project_of(app.workspace)->defaults.empty()) {
        wrapped_text("Tune an entity and select it, to share its values with its kind.", theme::dim);
    }
}

void ProjectPanel::draw_defaults(App& app, const Project& project) {
    offer_defaults(app);
    int id = 0;
    for (const Entity& defaults : project.defaults) {
        for (const Field& field : defaults.fields) {
            ImGui::PushID(id++);
            const std::string name = defaults.kind + "." + field.name;
            project_row(name + ": " + to_yaml(field.value), 1, theme::text);
            tooltip(name, "", to_yaml(field.value));
            if (project_row_button(app, icons::remove, "Remove", name)) {
                request(
                    [kind = defaults.kind, key = field.name](Project& it) { it.unset_default(kind, key); });
            }
            ImGui::PopID();
        }
    }
}

}  // namespace fulcrum::editor
