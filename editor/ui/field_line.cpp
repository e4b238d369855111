#include <editor/ui/field_line.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

bool has_limits(FieldType type) {
    return type == FieldType::number || type == FieldType::vector || type == FieldType::range ||
           type == FieldType::input;
}

/// Whether the field's widgets need the whole width of the inspector, under its name.
bool needs_full_width(const FieldSpec& spec) {
    const FieldType type = spec.type;
    return type == FieldType::points || type == FieldType::outline || type == FieldType::triangles ||
           type == FieldType::lines || type == FieldType::table ||
           (type == FieldType::text && !spec.suggestions);
}

std::string field_help(const FieldRow& row) {
    if (row.spec == nullptr) {
        return "It is saved as it is, unless you remove it.";
    }
    std::string help = row.spec->help;
    if (has_limits(row.spec->type)) {
        help += fmt::format("\nFrom {} to {}.", row.spec->min, row.spec->max);
    }
    if (row.spec->type == FieldType::text && !row.spec->suggestions) {
        help += "\nCtrl+Enter starts a new line.";
    }
    return fmt::format("{}\nDefault: {}", help, row.inherited.is_none() ? "none" : to_yaml(row.inherited));
}

void label_of_width(std::string_view name, std::string_view unit, Color color, float width) {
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
    constexpr float share = 0.42F;
    return std::floor(ImGui::GetContentRegionAvail().x * share);
}

/// Returns whether its reset button was pressed. Only a field that is written has one.
bool field_label(const FieldContext& context, const FieldRow& row) {
    const bool full_width = row.spec != nullptr && needs_full_width(*row.spec);
    const float width = full_width ? ImGui::GetContentRegionAvail().x : label_width();
    const std::string unit = row.spec != nullptr ? row.spec->unit : "";
    const Color plain = row.written ? theme::text : theme::dim;
    label_of_width(row.name, unit, row.fault ? theme::error : plain, row.written ? width - px(22) : width);
    if (wants_tooltip()) {
        tooltip(row.name, unit, field_help(row));
    }

    bool reset = false;
    if (row.written) {
        reset = icon_button(row.spec != nullptr ? icons::undo : icons::remove);
        context.app.report.add_widget("reset", context.prefix + row.name);
        tooltip(row.spec != nullptr ? "Reset to the default" : "Remove this field");
        ImGui::SameLine(0, 0);
    }
    if (full_width) {
        ImGui::NewLine();
    }
    return reset;
}

}  // namespace

void plain_label(std::string_view name, Color color) {
    label_of_width(name, "", color, label_width());
}

std::optional<RowEdit> draw_field_line(const FieldContext& context, const FieldRow& row) {
    ImGui::PushID(row.name.c_str());
    std::optional<RowEdit> edit;
    if (field_label(context, row)) {
        edit = RowEdit{};
    }
    ImGui::BeginGroup();
    if (row.spec == nullptr) {
        ImGui::AlignTextToFramePadding();
        wrapped_text(to_yaml(row.value), theme::dim);
    } else if (auto edited = FieldEditor(context, row).draw()) {
        edit = std::move(edited);
    }
    ImGui::EndGroup();
    if (row.fault) {
        wrapped_text(*row.fault, theme::error);
    }
    ImGui::PopID();
    return edit;
}

bool fold_line(const Fold& fold) {
    const float width = std::max(ImGui::GetContentRegionAvail().x - fold.room, 1.0F);
    const float height = fold.room > 0 ? ImGui::GetFrameHeight() : ImGui::GetTextLineHeight();
    const bool clicked = ImGui::InvisibleButton("##fold", {width, height});
    const ItemBox box;
    const Color color = ImGui::IsItemHovered() ? theme::text : fold.color;
    const float start = px(18);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    paint_text(fold.open ? icons::caret : icons::caret_right, box.left(), 2 * start, color);
    paint_text(fold.title, box.left(start), width - start, color);

    const float rule_start = start + text_width(fold.title) + gap;
    const float aside_start = width - text_width(fold.aside);
    const bool has_aside = !fold.aside.empty() && aside_start > rule_start;
    if (has_aside) {
        paint_text(fold.aside, box.left(aside_start), width, theme::dim);
    }
    if (const float rule_end = has_aside ? aside_start - gap : width; rule_end > rule_start) {
        ImGui::GetWindowDrawList()->AddLine(to_imgui(box.left(rule_start)), to_imgui(box.left(rule_end)),
                                            packed(theme::field));
    }
    return clicked;
}

}  // namespace fulcrum::editor
