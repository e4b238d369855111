#include <editor/core/edits.hpp>
#include <editor/ui/field_editor.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/inspector.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

namespace fulcrum::editor {
namespace {

constexpr float label_share = 0.42F;
constexpr float reset_width = 22;

bool has_limits(FieldType type) {
    return type == FieldType::number || type == FieldType::vector || type == FieldType::range ||
           type == FieldType::input;
}

std::string field_help(const FieldRow& row) {
    if (row.spec == nullptr) {
        return "This kind has no such field. It is saved as it is, unless you remove it.";
    }
    std::string help = row.spec->help;
    if (has_limits(row.spec->type)) {
        help += fmt::format("\nFrom {} to {}.", row.spec->min, row.spec->max);
    }
    if (row.spec->type == FieldType::text) {
        help += "\nCtrl+Enter starts a new line.";
    }
    return fmt::format("{}\nDefault: {}", help, row.inherited.is_none() ? "none" : to_yaml(row.inherited));
}

/// The name at the left of a row, with room after it for a reset button. It leaves the cursor on the same
/// line.
void label(std::string_view name, std::string_view unit, Color color, float width) {
    ImGui::InvisibleButton("##label", {std::max(width, 1.0F), ImGui::GetFrameHeight()});
    const ItemBox box;
    paint_text(name, box.left(), width, color);
    const float unit_start = text_width(name) + ImGui::GetStyle().ItemInnerSpacing.x;
    if (unit_start + text_width(unit) <= width) {
        paint_text(unit, box.left(unit_start), width, theme::dim.faded(0.7F));
    }
    ImGui::SameLine(0, 0);
}

float label_width() {
    return std::floor(ImGui::GetContentRegionAvail().x * label_share);
}

/// Returns whether its reset button was pressed. Only a field that is written has one.
bool field_label(const FieldRow& row, Report& report) {
    const bool full_width = row.spec != nullptr && needs_full_width(row.spec->type);
    const float width = full_width ? ImGui::GetContentRegionAvail().x : label_width();
    const std::string unit = row.spec != nullptr ? row.spec->unit : "";
    const Color plain = row.written ? theme::text : theme::dim;
    label(row.name, unit, row.fault ? theme::error : plain, row.written ? width - reset_width : width);
    tooltip(row.name, unit, field_help(row));

    bool reset = false;
    if (row.written) {
        reset = icon_button(row.spec != nullptr ? icons::undo : icons::remove);
        report.add_widget("reset", row.name);
        tooltip(row.spec != nullptr ? "Reset to the default" : "Remove this field");
        ImGui::SameLine(0, 0);
    }
    if (full_width) {
        ImGui::NewLine();
    }
    return reset;
}

/// Those that no single row shows, such as a wire that leads nowhere.
void draw_other_problems(const Workspace& workspace, const Entity& entity,
                         const std::vector<FieldGroup>& groups) {
    const auto has_row = [&](const Diagnostic& problem) {
        return std::ranges::any_of(groups, [&](const FieldGroup& group) {
            return std::ranges::any_of(group.rows, [&](const FieldRow& row) {
                return row.fault && problem.cause.ends_with(*row.fault);
            });
        });
    };
    for (const Diagnostic& problem : workspace.problems()) {
        if (problem.entity == entity.name && !has_row(problem)) {
            wrapped_text(problem.cause, problem.severity == Severity::error ? theme::error : theme::warning);
        }
    }
}

void draw_outputs(const Entity& entity, const KindTable& table) {
    if (std::ranges::none_of(table.outputs, &OutputSpec::is_signal)) {
        return;
    }
    heading("Signals");
    for (const OutputSpec& output : table.outputs) {
        if (output.is_signal()) {
            text(icons::plug, colors::wire);
            ImGui::SameLine();
            wrapped_text(entity.name + "." + output.name);
            wrapped_text(output.help, theme::dim);
        }
    }
}

}  // namespace

void Inspector::draw(App& app) {
    finish_edits(app);
    const Selection& selection = app.document().selection();
    const StageItem* item = selection.size() == 1 ? app.workspace.stage().find(*selection.begin()) : nullptr;
    if (item != nullptr) {
        // Held here, as an edit replaces it in the level while its rows are still being drawn.
        const std::shared_ptr<const Entity> entity = item->look->entity;
        draw_entity(app, *entity);
    } else if (selection.size() > 1) {
        text(fmt::format("{} entities are selected.", selection.size()));
        wrapped_text("They move, duplicate and delete together. Select one to change its fields.",
                     theme::dim);
    } else {
        last_shown_.clear();
        draw_level(app);
    }
    finish_edits(app);
}

void Inspector::cancel_edit(App& app) {
    if (editing_widget_) {
        app.document().cancel();
    }
    editing_widget_.reset();
    renaming_.reset();
}

void Inspector::draw_level(App& app) {
    const bool flat = app.workspace.space() == Space::two_d;
    heading(flat ? "2D level" : "3D level");

    std::string name = app.document().level().name;
    label("name", "", theme::text, label_width());
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (ImGui::InputText("##name", &name)) {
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
    ImGui::PushID("gravity");
    const bool reset = field_label(row, app.report);
    const auto edited = FieldEditor(app, name, row, search_).draw();
    ImGui::PopID();
    if (reset || edited) {
        Change change{"Set gravity", app.document().level()};
        change.level.gravity = *edited.value_or(row.inherited).get_if<double>();
        edit(app, std::move(change));
    }

    ImGui::Spacing();
    wrapped_text(
        "Select an entity to change its fields. To wire two together, select the one that is driven and "
        "choose a signal for its input.",
        theme::dim);
}

void Inspector::draw_entity(App& app, const Entity& entity) {
    ImGui::PushID(static_cast<int>(std::hash<std::string>{}(entity.name)));
    draw_name(app, entity);
    draw_kind(app, entity);
    const std::vector<FieldGroup> groups = field_groups(entity, app.workspace.kinds(), app.workspace.space());
    draw_other_problems(app.workspace, entity, groups);

    // An entity that has just been selected, or given another kind, opens at its first mistake or at the top.
    const std::string shown = entity.name + " " + entity.kind;
    bool seeks_mistake = std::exchange(last_shown_, shown) != shown;
    if (seeks_mistake) {
        ImGui::SetScrollY(0);
    }
    for (const FieldGroup& group : groups) {
        heading(group.heading);
        for (const FieldRow& row : group.rows) {
            ImGui::PushID(row.name.c_str());
            draw_field(app, entity, row);
            ImGui::PopID();
            if ((row.fault || row.spec == nullptr) && std::exchange(seeks_mistake, false)) {
                ImGui::SetScrollHereY();
            }
        }
    }
    if (const KindTable* table = app.workspace.kinds().find(entity.kind)) {
        draw_outputs(entity, *table);
    }
    ImGui::PopID();
}

void Inspector::draw_name(App& app, const Entity& entity) {
    std::string name = renaming_ ? renaming_->to : entity.name;
    label("name", "", theme::text, label_width());
    if (std::exchange(app.wants_rename, false)) {
        ImGui::SetScrollY(0);
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (ImGui::InputText("##name", &name, ImGuiInputTextFlags_AutoSelectAll)) {
        renaming_ = Renaming{entity.name, name};
        renaming_widget_ = active_widget();
    }
    app.report.add_widget("field", "name");
    if (renaming_) {
        if (const auto fault = rename_fault(app.document().level(), renaming_->from, renaming_->to)) {
            wrapped_text(*fault, theme::error);
        }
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
    label("kind", "", table != nullptr ? theme::text : theme::error, label_width());
    tooltip(entity.kind, "", table != nullptr ? table->help : "");
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (const auto kind = choose({entity.kind, kind_names}, "kind", app.report, search_)) {
        edit(app, set_kind(app.document().level(), entity.name, *kind));
    }
    ImGui::PopID();
}

void Inspector::draw_field(App& app, const Entity& entity, const FieldRow& row) {
    const bool reset = field_label(row, app.report);
    std::optional<Value> edited;
    ImGui::BeginGroup();
    if (row.spec != nullptr) {
        edited = FieldEditor(app, entity.name, row, search_).draw();
    } else {
        ImGui::AlignTextToFramePadding();
        wrapped_text(to_yaml(row.value), theme::dim);
    }
    ImGui::EndGroup();
    if (row.fault) {
        wrapped_text(*row.fault, theme::error);
    }
    if (!reset && !edited) {
        return;
    }

    const Level& level = app.document().level();
    const Value value = edited.value_or(Value());
    if (row.name == "parent") {
        const auto* parent = value.get_if<std::string>();
        edit(app, set_parent(level, app.workspace.kinds(), entity.name, parent != nullptr ? *parent : ""));
    } else if (reset || (value.is_none() && row.inherited.is_none())) {
        edit(app, reset_field(level, entity.name, row.name));
    } else {
        edit(app, set_field(level, entity.name, row.name, value));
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
    if (renaming_ && (renaming_widget_ == 0 || renaming_widget_ != active_widget())) {
        const Level& level = app.document().level();
        if (const auto fault = rename_fault(level, renaming_->from, renaming_->to)) {
            app.message = "Not renamed. " + *fault;
        } else {
            app.document().apply(rename(level, app.workspace.kinds(), renaming_->from, renaming_->to));
        }
        renaming_.reset();
    }
}

}  // namespace fulcrum::editor
