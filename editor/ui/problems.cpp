#include <editor/ui/icons.hpp>
#include <editor/ui/problems.hpp>
#include <editor/ui/widgets.hpp>

namespace fulcrum::editor {

void draw_problems(App& app) {
    const std::vector<Diagnostic>& problems = app.workspace.problems();
    if (problems.empty()) {
        text(icons::okay, theme::okay);
        ImGui::SameLine();
        text("None", theme::dim);
    }
    visible_rows(problems.size(), [&](int row) {
        const Diagnostic& problem = problems[row];
        const bool is_error = problem.severity == Severity::error;
        const bool has_culprit = app.workspace.stage().find(problem.entity) != nullptr;
        if (list_row(row, {.words = problem.cause,
                           .icon = is_error ? icons::error : icons::warning,
                           .icon_color = is_error ? theme::error : theme::warning})) {
            app.document().select(has_culprit ? Selection{problem.entity} : Selection{});
        }
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            app.workspace.frame_selection();
        }
        app.report.add_widget("problem", problem.entity);
        tooltip(has_culprit ? problem.entity : "The level", "", problem.cause);
    });
}

}  // namespace fulcrum::editor
