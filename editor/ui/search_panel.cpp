#include <editor/core/search_sketch.hpp>
#include <editor/ui/dock.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/level_checks.hpp>
#include <editor/ui/search_panel.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <cmath>

namespace fulcrum::editor {
namespace {

void draw_search_progress(const Searching& search) {
    const SolveProgress progress = search.progress();
    std::string words =
        fmt::format("{:.0f} of {:g} s, {} places", progress.seconds, search.budget(), progress.places);
    if (std::isfinite(progress.distance)) {
        words += fmt::format(", {:.1f} m from a goal", progress.distance);
    }
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, to_imgui(theme::accent));
    ImGui::ProgressBar(static_cast<float>(progress.seconds / search.budget()), {-1, 0}, "");
    ImGui::PopStyleColor();
    const ItemBox box;
    paint_text(words, box.left(px(8)), box.width() - px(16), theme::text);
}

void draw_search_legend(const Run& run) {
    struct Key {
        const char* icon;
        Color color;
        std::string words;
    };
    const auto under = [&run](double slack) {
        return fmt::format("Slack under {:.0f} ticks", std::ceil(slack * run.rate));
    };
    const std::array keys{Key{icons::minus, search_colors::route, "The route"},
                          Key{icons::minus, search_colors::reached, "Reached"},
                          Key{icons::minus, search_colors::trap, "No way out found"},
                          Key{icons::help, search_colors::missed, "Not reached"},
                          Key{icons::record, search_colors::easy, "Easy jump"},
                          Key{icons::record, search_colors::tight, under(tight_slack)},
                          Key{icons::record, search_colors::very_tight, under(very_tight_slack)}};
    for (const Key& key : keys) {
        if (&key != keys.data()) {
            ImGui::SameLine(0, px(12));
            if (ImGui::GetContentRegionAvail().x < text_width(key.words) + px(22)) {
                ImGui::NewLine();
            }
        }
        text(key.icon, key.color);
        ImGui::SameLine(0, px(5));
        text(key.words, theme::dim);
    }
}

void draw_search_account(App& app, const Solution& solution) {
    const std::string account = plain_words(describe(solution, app.workspace.space()));
    const std::string_view headline = std::string_view(account).substr(0, account.find('\n'));
    wrapped_text(headline, solution.is_solved() ? theme::okay : theme::warning);
    app.report.add("search/account", headline);
    if (headline.size() + 1 < account.size()) {
        wrapped_text(account.substr(headline.size() + 1, account.size() - headline.size() - 2));
    }
    if (!solution.survey) {
        wrapped_text("It stopped before it had surveyed the surfaces, coins and pits. Give it more time.",
                     theme::dim);
    }
    draw_search_legend(solution.run);
}

void draw_search_findings(App& app, const std::vector<SearchFinding>& findings) {
    constexpr std::array by_type{icons::pin, icons::warning, icons::help, icons::record};
    constexpr vec3 surroundings{4, 2.5F, 3};
    if (findings.empty()) {
        text("No jumps, and nothing else to point out", theme::dim);
    }
    visible_rows(findings.size(), [&](int row) {
        const SearchFinding& finding = findings[row];
        const char* icon = by_type.at(static_cast<std::size_t>(finding.type));
        if (list_row(row, {.words = finding.words, .icon = icon, .icon_color = finding_color(finding)})) {
            app.stop_playing();
            app.workspace.camera.frame(
                {finding.bounds.low - surroundings, finding.bounds.high + surroundings});
        }
        app.report.add_widget("finding", std::to_string(row));
        tooltip(finding.words, "", "Click to bring it into view.");
    });
}

const char* state_of_search(const Searching& search) {
    if (search.is_busy()) {
        return "busy";
    }
    if (search.result() == nullptr) {
        return search.refusal().empty() ? "none" : "refused";
    }
    return search.is_stale() ? "stale" : "done";
}

}  // namespace

void SearchPanel::operator()(App& app) {
    const Searching& search = app.checks->search;
    draw_controls(app);
    app.report.add("search", state_of_search(search));
    if (!search.refusal().empty()) {
        wrapped_text("The level could not be searched: " + plain_words(search.refusal()), theme::error);
    } else if (const Searching::Result* result = search.result()) {
        ImGui::BeginChild("account", {ImGui::GetContentRegionAvail().x * 0.48F, 0});
        if (search.is_stale()) {
            wrapped_text(fmt::format("{} The level has changed since.", icons::warning), theme::warning);
        }
        draw_search_account(app, result->solution);
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("findings");
        draw_search_findings(app, result->marks.findings);
        ImGui::EndChild();
    } else {
        wrapped_text(
            "The search looks for input that takes the player to a goal. It also shows where the player "
            "can stand, the coins that it could not get, pits with no way out, and how tight each "
            "jump is.",
            theme::dim);
    }
}

void SearchPanel::draw_controls(App& app) {
    LevelChecks& checks = *app.checks;
    if (checks.search.is_busy()) {
        check_button(app, "Cancel the search", "Cancel");
        ImGui::SameLine();
        draw_search_progress(checks.search);
        return;
    }
    check_button(app, "Search for a way", "Search", true);
    ImGui::SameLine();
    text("for up to", theme::dim);
    ImGui::SameLine();
    if (const auto budget = budget_.draw("##budget", checks.search_budget(), "%g s", px(56))) {
        checks.set_search_budget(*budget);
    }
    app.report.add_widget("number", "budget");
    tooltip("The most seconds to search for");
    if (checks.search.result() == nullptr) {
        return;
    }
    ImGui::SameLine(0, px(16));
    check_button(app, "Watch the way found", "Watch");
    ImGui::SameLine();
    check_button(app, "Save the way as a run", "Save as run");
    ImGui::SameLine();
    check_button(app, "Clear the search", "Clear");
}

bool shows_search_result(const App& app) {
    return app.checks->search.result() != nullptr && app.play() == nullptr &&
           dock_panel_shown(app) == "Search";
}

void sketch_search_result(const App& app, Sketch& sketch) {
    if (shows_search_result(app)) {
        const Searching& search = app.checks->search;
        sketch_search(search.result()->marks, app.workspace.space(), search.is_stale(), ui_scale(), sketch);
    }
}

}  // namespace fulcrum::editor
