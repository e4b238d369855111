#include <editor/ui/icons.hpp>
#include <editor/ui/problems.hpp>
#include <editor/ui/widgets.hpp>

#include <utility>

namespace fulcrum::editor {
namespace {

float fix_button_width(const Fix& fix) {
    return text_width(plain_words(fix.label)) + text_width(icons::wrench) + px(26);
}

/// The label may hold a user's names, so it is painted over a button that has none.
bool fix_button(const Fix& fix, int id) {
    ImGui::PushID(id);
    const bool clicked = ImGui::Button("##fix", {fix_button_width(fix), 0});
    ImGui::PopID();
    const ItemBox box;
    paint_text(icons::wrench, box.left(px(8)), box.width(), theme::bright_accent);
    paint_text(plain_words(fix.label), box.left(px(16) + text_width(icons::wrench)), box.width(),
               theme::text);
    return clicked;
}

}  // namespace

std::size_t problem_count(const App& app) {
    return app.workspace.problems().size() + app.advisor.advice().size();
}

void ProblemsPanel::operator()(App& app) {
    const bool is_current = app.advisor.is_current(app.workspace);
    // New advice may have an old cause, and another remedy.
    if (!std::exchange(had_current_advice_, is_current) || revision_ != app.document().committed_revision()) {
        revision_ = app.document().committed_revision();
        fixes_.clear();
    }
    app.report.add("advice", is_current ? "current" : "stale");
    if (problem_count(app) == 0) {
        text(icons::okay, theme::okay);
        ImGui::SameLine();
        text("No problems", theme::dim);
    }
    std::optional<Fix> chosen;
    visible_rows(problem_count(app), [&](int row) {
        ImGui::PushID(row);
        if (auto fix = draw_row(app, row)) {
            chosen = std::move(fix);
        }
        ImGui::PopID();
    });
    if (chosen) {
        Change change = chosen->make(app.document().level());
        change.label = chosen->label;
        app.document().apply(std::move(change));
    }
}

std::optional<Fix> ProblemsPanel::draw_row(App& app, int row) {
    const std::vector<Diagnostic>& written = app.workspace.problems();
    const bool is_advice = row >= std::ssize(written);
    const Advice advice = is_advice ? app.advisor.advice()[row - written.size()] : Advice{written[row]};
    const Diagnostic& problem = advice.problem;
    const auto [known, fresh] = fixes_.try_emplace(problem.cause);
    if (fresh) {
        known->second = fixes_for(app.workspace, advice);
    }

    // The cause keeps two fifths of the row. The fixes that then do not fit are left out.
    const float width = ImGui::GetContentRegionAvail().x;
    float cause_width = width;
    std::size_t shown = 0;
    for (const Fix& fix : known->second) {
        const float left = cause_width - fix_button_width(fix) - px(4);
        if (shown > 0 && left < width * 0.4F) {
            break;
        }
        cause_width = std::max(left, px(40));
        ++shown;
    }

    const bool has_culprit = app.workspace.stage().find(problem.entity) != nullptr;
    if (colored_button("##cause", theme::clear, {cause_width, 0})) {
        app.document().select(has_culprit ? Selection{problem.entity} : Selection{});
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        app.workspace.frame_selection();
    }
    const ItemBox box;
    const bool is_error = problem.severity == Severity::error;
    paint_text(is_error ? icons::error : icons::warning, box.left(px(4)), px(20),
               is_error ? theme::error : theme::warning);
    paint_text(plain_words(problem.cause), box.left(px(28)), box.width() - px(32), theme::text);
    app.report.add_widget("problem", problem.entity);
    tooltip(has_culprit ? problem.entity : "The level", "", problem.cause);

    std::optional<Fix> chosen;
    ImGui::BeginDisabled(is_advice && !app.advisor.is_current(app.workspace));
    for (std::size_t index = 0; index < shown; ++index) {
        const Fix& fix = known->second[index];
        ImGui::SameLine(0, px(4));
        if (fix_button(fix, static_cast<int>(index))) {
            chosen = fix;
        }
        app.report.add_widget("fix", fix.label);
    }
    ImGui::EndDisabled();
    return chosen;
}

}  // namespace fulcrum::editor
