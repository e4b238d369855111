#include <editor/core/edits.hpp>
#include <editor/ui/field_line.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/inspector.hpp>
#include <editor/ui/kind_icons.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/level/member_names.hpp>
#include <fulcrum/level/validate.hpp>

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>

namespace fulcrum::editor {
namespace {

/// Those that no single row shows, such as a wire that leads nowhere.
void draw_other_problems(const Workspace& workspace, const Inspection& inspection) {
    const auto has_row = [&](const Diagnostic& problem) {
        return std::ranges::any_of(inspection.groups, [&](const FieldGroup& group) {
            return std::ranges::any_of(group.rows, [&](const FieldRow& row) {
                return row.fault && problem.cause.ends_with(*row.fault);
            });
        });
    };
    for (const Diagnostic& problem : workspace.problems()) {
        if (problem.entity == inspection.entities.front()->name && !has_row(problem)) {
            wrapped_text(problem.cause, problem.severity == Severity::error ? theme::error : theme::warning);
        }
    }
}

/// A row for each kind, which narrows the selection to that kind.
void draw_kind_counts(App& app, const Inspection& inspection) {
    bold_text(fmt::format("{} entities", inspection.entities.size()));
    int id = 0;
    for (const auto& [kind, names] : inspection.by_kind) {
        const std::string count = std::to_string(names.size());
        if (list_row(id++,
                     {.words = kind, .aside = count, .icon = icon_of(app.workspace.kinds().find(kind))})) {
            app.document().select(names);
        }
        app.report.add_widget("only", kind);
        tooltip("Select only these");
    }
}

/// Returns whether it is open. A heading folds for every kind that has it, and stays so in the next run.
bool group_heading(App& app, std::string title, std::string_view aside, bool forced_open) {
    const std::string key = "inspector.open." + title;
    const bool open = forced_open || app.settings.flag(key, true);
    ImGui::PushID(key.c_str());
    const std::string reported = title;
    title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
    if (fold_line({title, open ? "" : aside, open}) && !forced_open) {
        app.settings.set_flag(key, !open);
    }
    app.report.add_widget("heading", reported);
    ImGui::PopID();
    return open;
}

bool is_mistaken(const FieldRow& row) {
    return row.fault || row.spec == nullptr;
}

bool is_place(const FieldRow& row) {
    return row.name == "at" || row.name == "rotation";
}

}  // namespace

void Inspector::draw(App& app) {
    finish_edits(app);
    refresh(app.workspace);
    if (inspection_.entities.empty()) {
        last_shown_.clear();
        ImGui::BeginDisabled(app.play() != nullptr);
        draw_level(app);
        ImGui::EndDisabled();
    } else {
        draw_selection(app);
    }
    finish_edits(app);
}

void Inspector::cancel_edit(App& app) {
    if (editing_widget_) {
        app.document().cancel();
    }
    editing_widget_.reset();
}

void Inspector::refresh(const Workspace& workspace) {
    // The rows of a great many entities would slow a drag in the view, so they wait for its end.
    constexpr std::size_t most_followed = 200;
    const Document& document = workspace.document;
    const bool waits = document.in_gesture() && !editing_widget_ && inspected_.size() > most_followed;
    if (!waits && (inspected_revision_ != document.revision() || inspected_ != document.selection())) {
        inspected_ = document.selection();
        inspected_revision_ = document.revision();
        inspection_ = inspect(workspace, inspected_);
    }
}

void Inspector::draw_level(App& app) {
    const bool flat = app.workspace.space() == Space::two_d;
    heading(flat ? "2D level" : "3D level");

    std::string name = app.document().level().name;
    plain_label("name");
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (ImGui::InputText("##name", &name, ImGuiInputTextFlags_AutoSelectAll)) {
        Change change{"Rename the level", app.document().level()};
        change.level.name = name;
        edit(app, std::move(change));
    }
    app.report.add_widget("field", "name");

    const std::vector<FieldSpec> specs = level_fields();
    const FieldSpec& spec = *std::ranges::find(specs, "gravity", &FieldSpec::name);
    FieldRow row{spec.name, &spec, app.document().level().gravity, spec.fallback};
    if (row.value != row.inherited) {
        row.written = row.value;
    }
    if (const auto edited = draw_field_line({app, inspection_, list_}, row)) {
        Change change{"Set gravity", app.document().level()};
        change.level.gravity = *edited->value.value_or(row.inherited).get_if<double>();
        edit(app, std::move(change));
    }

    ImGui::Spacing();
    wrapped_text("Select one entity or several to change their fields.", theme::dim);
}

void Inspector::draw_selection(App& app) {
    const Entity& first = *inspection_.entities.front();
    const bool alone = inspection_.entities.size() == 1;
    // So that a widget which is active for one entity never edits the next.
    const auto id = static_cast<int>(std::hash<std::string>{}(first.name));
    ImGui::PushID(id);
    if (alone) {
        draw_name(app, first);
        draw_kind(app, first);
        draw_other_problems(app.workspace, inspection_);
    } else {
        draw_kind_counts(app, inspection_);
    }
    ImGui::PopID();
    draw_search(app);

    ImGui::BeginChild("fields");
    ImGui::PushID(id);
    draw_groups(app);
    const KindTable* table = app.workspace.kinds().find(first.kind);
    if (alone && table != nullptr && search_.empty()) {
        draw_outputs(app, *table);
    }
    ImGui::PopID();
    ImGui::EndChild();
}

void Inspector::draw_name(App& app, const Entity& entity) {
    plain_label("name");
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    ImGui::BeginDisabled(is_member(entity.name) || app.play() != nullptr);
    name_editor_.draw(entity.name);
    ImGui::EndDisabled();
    app.report.add_widget("field", "name");
    if (const auto fault = name_editor_.fault(app)) {
        wrapped_text(*fault, theme::error);
    }
}

void Inspector::draw_kind(App& app, const Entity& entity) {
    const Kinds& kinds = app.workspace.kinds();
    const KindTable* table = kinds.find(entity.kind);
    const auto kind_names = [&] {
        std::vector<std::string> names;
        for (const auto& kind : kinds.tables()) {
            names.push_back(kind->name);
        }
        return names;
    };
    ImGui::PushID("kind");
    plain_label("kind", table != nullptr ? theme::text : theme::error);
    tooltip(entity.kind, "", table != nullptr ? table->help : "");
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    ImGui::BeginDisabled(is_member(entity.name) || app.play() != nullptr);
    if (const auto kind = choose({entity.kind, kind_names}, "kind", app.report, list_.search)) {
        edit(app, set_kind(app.document().level(), entity.name, *kind));
    }
    ImGui::EndDisabled();
    ImGui::PopID();
    if (is_member(entity.name)) {
        wrapped_text(
            fmt::format("A member of a prefab. Changes here are for {} only.", instance_of(entity.name)),
            theme::bright_accent);
    }
}

void Inspector::draw_search(App& app) {
    constexpr std::size_t longest_plain_table = 12;
    std::size_t count = 0;
    for (const FieldGroup& group : inspection_.groups) {
        count += group.rows.size();
    }
    if (count <= longest_plain_table) {
        search_.clear();
        return;
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    ImGui::InputTextWithHint("##search", "Find a field", &search_, ImGuiInputTextFlags_AutoSelectAll);
    app.report.add_widget("search", "inspector");
}

void Inspector::draw_groups(App& app) {
    // An entity that has just been selected, or given another kind, opens at its first mistake or at the top.
    const Entity& first = *inspection_.entities.front();
    const std::string shown = first.name + " " + first.kind;
    bool seeks_mistake = std::exchange(last_shown_, shown) != shown;
    if (seeks_mistake) {
        ImGui::SetScrollY(0);
    }
    bool found_any = false;
    for (const FieldGroup& group : inspection_.groups) {
        const auto is_shown = [&](const FieldRow& row) { return is_found(group, row, search_); };
        if (std::ranges::none_of(group.rows, is_shown)) {
            continue;
        }
        found_any = true;
        const auto set =
            std::ranges::count_if(group.rows, [](const FieldRow& row) { return row.written.has_value(); });
        const bool forced_open = !search_.empty() || std::ranges::any_of(group.rows, is_mistaken);
        if (!group_heading(app, group.heading, set > 0 ? fmt::format("{} set", set) : "", forced_open)) {
            continue;
        }
        for (const FieldRow& row : group.rows) {
            if (!is_shown(row)) {
                continue;
            }
            ImGui::BeginDisabled(inspection_.is_locked && is_place(row));
            if (const auto edited = draw_field_line({app, inspection_, list_}, row)) {
                edit(app, edit_row(app.workspace, inspection_, row, *edited));
            }
            ImGui::EndDisabled();
            if (is_mistaken(row) && std::exchange(seeks_mistake, false)) {
                ImGui::SetScrollHereY();
            }
        }
    }
    if (!found_any && !search_.empty()) {
        wrapped_text("No field matches.", theme::dim);
    }
}

void Inspector::draw_outputs(App& app, const KindTable& table) {
    if (std::ranges::none_of(table.outputs, &OutputSpec::is_signal) ||
        !group_heading(app, "Outputs", "", false)) {
        return;
    }
    int id = 0;
    for (const OutputSpec& output : table.outputs) {
        if (!output.is_signal()) {
            continue;
        }
        const bool is_wired = std::ranges::count(inspection_.feeds, output.name, &Feed::output) > 0;
        const std::string signal = inspection_.entities.front()->name + "." + output.name;
        if (list_row(id++, {.words = output.name,
                            .aside = output.type == OutputType::flag ? "on or off" : "number",
                            .icon = icons::plug,
                            .icon_color = is_wired ? colors::wire : theme::dim})) {
            ImGui::SetClipboardText(signal.c_str());
            app.message = fmt::format("Copied the name {}.", signal);
        }
        tooltip(signal, "", output.help);
        for (const Feed& feed : inspection_.feeds) {
            if (feed.output != output.name) {
                continue;
            }
            const std::string input = feed.entity + "." + feed.field;
            if (list_row(id++, {.words = input, .icon = "→", .icon_color = colors::wire, .indent = px(22)})) {
                app.document().select({feed.entity});
            }
            app.report.add_widget("feeds", input);
            tooltip(input, "", "Click to select it.");
        }
    }
}

void Inspector::edit(App& app, Change change) {
    if (editing_widget_ != active_widget()) {
        app.document().commit();
    }
    editing_widget_ = active_widget();
    app.document().preview(std::move(change));
}

void Inspector::finish_edits(App& app) {
    if (editing_widget_ && (*editing_widget_ == 0 || *editing_widget_ != active_widget())) {
        app.document().commit();
        editing_widget_.reset();
    }
    name_editor_.finish(app);
}

}  // namespace fulcrum::editor
