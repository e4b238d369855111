#include <editor/core/hiding.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/kind_icons.hpp>
#include <editor/ui/outliner_row.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

float glyph_column() {
    return px(21);
}

float fold_column() {
    return px(16);
}

}  // namespace

OutlinerRow::OutlinerRow(const Outline::Row& row, const StageItem& item) : row_(row), item_(item) {}

float OutlinerRow::indent(int depth) {
    constexpr int deepest = 6;
    return px(12) * static_cast<float>(std::min(depth, deepest));
}

float OutlinerRow::start_of(Part part) const {
    switch (part) {
    case Part::fold:
        return indent(row_.depth) + px(2);
    case Part::name:
        return start_of(Part::fold) + fold_column() + glyph_column();
    case Part::eye:
        return start_of(Part::lock) - glyph_column();
    case Part::lock:
        break;
    }
    return box_.width() - glyph_column() - px(3);
}

OutlinerRow::Part OutlinerRow::part_under_mouse() const {
    const float x = ImGui::GetIO().MousePos.x - box_.low.x;
    if (x >= start_of(Part::eye)) {
        return x >= start_of(Part::lock) ? Part::lock : Part::eye;
    }
    return row_.has_children && x < start_of(Part::fold) + fold_column() ? Part::fold : Part::name;
}

vec2 OutlinerRow::name_corner() const {
    return glm::floor(box_.left(start_of(Part::name)) - vec2{0, ImGui::GetFontSize() / 2});
}

float OutlinerRow::name_width() const {
    return start_of(Part::eye) - start_of(Part::name);
}

void OutlinerRow::paint_glyph(Report& report, Part part, const char* glyph, Color color) const {
    const vec2 left = box_.left(start_of(part));
    paint_text(glyph, left, 2 * glyph_column(), color);
    if (report.wanted()) {
        const std::array names{"name", "fold", "eye", "lock"};
        report.add(fmt::format("widget/{}/{}", names.at(static_cast<std::size_t>(part)), row_.name()),
                   {left.x + fold_column() / 2, left.y});
    }
}

void OutlinerRow::paint(App& app, bool with_name) const {
    const Workspace& workspace = app.workspace;
    const EditingState own = own_editing_state(*item_.look->entity);
    const EditingState state = item_.editing;
    const bool selected = workspace.document.selection().contains(row_.name());
    const bool hovered = ImGui::IsItemHovered();
    const Color quiet = selected ? theme::text : theme::dim;

    if (row_.has_children) {
        paint_glyph(app.report, Part::fold, row_.is_open ? icons::caret : icons::caret_right, quiet);
    }
    const vec2 icon_place = box_.left(start_of(Part::name) - glyph_column());
    if (row_.problem) {
        const bool is_error = row_.problem == Severity::error;
        paint_text(is_error ? icons::error : icons::warning, icon_place, 2 * glyph_column(),
                   is_error ? theme::error : theme::warning);
    } else {
        paint_text(icon_of(workspace.kinds().find(row_.entity->kind)), icon_place, 2 * glyph_column(), quiet);
    }
    if (with_name) {
        // A member's instance is in the row above.
        const std::size_t slash = row_.name().rfind('/');
        const Color color = slash != std::string::npos && !selected ? theme::bright_accent : theme::text;
        paint_text(std::string_view(row_.name()).substr(slash + 1), box_.left(start_of(Part::name)),
                   name_width(), state.hidden || !row_.is_found ? color.faded(0.5F) : color);
    }

    // Bright if it is the entity's own, faint if it is inherited, and otherwise only under the mouse.
    const auto tone = [&](EditingFlag flag) {
        if (state.*flag) {
            return own.*flag ? theme::text : theme::text.faded(0.35F);
        }
        return hovered ? quiet : theme::clear;
    };
    paint_glyph(app.report, Part::eye, state.hidden ? icons::eye_slash : icons::eye,
                tone(&EditingState::hidden));
    paint_glyph(app.report, Part::lock, state.locked ? icons::lock : icons::unlock,
                tone(&EditingState::locked));
    if (wants_tooltip()) {
        explain(workspace);
    }
}

void OutlinerRow::explain(const Workspace& workspace) const {
    const EditingState own = own_editing_state(*item_.look->entity);
    const Part part = part_under_mouse();
    if (part == Part::eye) {
        tooltip(own.hidden ? "Show" : "Hide", "", "With its children, and only in the editor.");
    } else if (part == Part::lock) {
        tooltip(own.locked ? "Unlock" : "Lock", "",
                "What is locked cannot be clicked in the view, moved or deleted.");
    } else {
        const auto problem = std::ranges::find(workspace.problems(), row_.name(), &Diagnostic::entity);
        const char* folded = row_.problem ? "Something inside it has a problem." : "";
        tooltip(row_.name(), row_.entity->kind,
                problem != workspace.problems().end() ? problem->cause : folded);
    }
}

}  // namespace fulcrum::editor
