#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/level_checks.hpp>
#include <editor/ui/runs_panel.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/run/expectation_text.hpp>

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

namespace fulcrum::editor {
namespace {

struct RunMark {
    const char* icon = "";
    Color color;
    const char* word = "";
};

/// While a run is played again, its last verdict shows faintly.
RunMark mark_of_run(const ListedRun& listed, bool has_failed) {
    if (!listed.verdict) {
        return {icons::clock, theme::dim, "playing"};
    }
    RunMark mark{icons::okay, theme::okay, "passed"};
    if (has_failed) {
        mark = listed.verdict->mistakes.empty() ? RunMark{icons::error, theme::error, "failed"}
                                                : RunMark{icons::warning, theme::error, "error"};
    }
    return listed.is_current ? mark : RunMark{mark.icon, mark.color.faded(0.45F), "playing"};
}

const Failure* failure_at_row(const ListedRun& listed, std::size_t row) {
    if (!listed.verdict) {
        return nullptr;
    }
    const auto found = std::ranges::find(listed.verdict->failures, row, &Failure::expectation);
    return found != listed.verdict->failures.end() ? &*found : nullptr;
}

std::string run_mistake_text(const Diagnostic& mistake) {
    const std::string file = std::filesystem::path(mistake.file).filename().string();
    const std::string line = mistake.position.line > 0 ? fmt::format(", line {}", mistake.position.line) : "";
    return plain_words(file.empty() ? mistake.cause : file + line + ": " + mistake.cause);
}

std::string runs_summary(const RunChecker& checker) {
    const std::vector<const ListedRun*> runs = checker.shown();
    const std::size_t failed = checker.failure_count();
    if (!checker.is_current()) {
        return fmt::format("Playing: {} of {}", std::ranges::count_if(runs, &ListedRun::is_current),
                           runs.size());
    }
    if (failed > 0) {
        return fmt::format("{} of {} failed", failed, runs.size());
    }
    return runs.empty() ? "" : fmt::format("{} passed", runs.size());
}

/// The one that was chosen, or else the first that failed, or else the first.
const ListedRun* run_to_detail(const std::vector<const ListedRun*>& runs, const std::filesystem::path& file) {
    auto found = std::ranges::find(runs, file, &ListedRun::file);
    found = found != runs.end() ? found : std::ranges::find_if(runs, &ListedRun::has_failed);
    return found != runs.end() ? *found : runs.front();
}

/// Red words that wrap, on a button with no face. True when it is clicked.
bool failure_button(const std::string& words) {
    const float inset = px(26);
    const float width = ImGui::GetContentRegionAvail().x;
    const float wrap = std::max(width - inset - px(4), px(40));
    const float height = ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap).y;
    const bool clicked = colored_button("##failure", theme::clear, {width, height + px(4)});
    const ItemBox box;
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, to_imgui(box.low + vec2{inset, px(2)}),
                                        packed(theme::error), words.c_str(), nullptr, wrap);
    return clicked;
}

}  // namespace

std::size_t failed_run_count(const App& app) {
    return app.checks->runs.failure_count();
}

void RunsPanel::operator()(App& app) {
    draw_header(app);
    draw_outdated_names(app);
    const std::vector<const ListedRun*> runs = app.checks->runs.shown();
    if (runs.empty() && app.checks->runs.is_current() && !app.checks->maker.is_busy()) {
        wrapped_text("This level has no runs. Play it, and save the play: it is then played again after each "
                     "edit, and turns red if the edit breaks it.",
                     theme::dim);
    } else if (!runs.empty()) {
        const ListedRun* chosen = run_to_detail(runs, app.checks->chosen_run);
        const float width = std::clamp(ImGui::GetContentRegionAvail().x * 0.28F, px(120), px(320));
        ImGui::BeginChild("list", {width, 0});
        draw_list(app, runs, chosen);
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("details");
        ImGui::PushID(chosen->file.c_str());
        draw_details(app, *chosen);
        ImGui::PopID();
        ImGui::EndChild();
    }
    if (requested_) {
        app.checks->attempt(std::exchange(requested_, {}));
    }
}

void RunsPanel::draw_header(App& app) {
    LevelChecks& checks = *app.checks;
    check_button(app, "Save the play as a run", "Save the play", true);
    ImGui::SameLine();
    if (bool covers = checks.runs.covers_project(); ImGui::Checkbox("All levels", &covers)) {
        checks.runs.cover_project(covers);
    }
    app.report.add_widget("check", "All levels");
    tooltip("The runs of every level in the project", "",
            "This comes on by itself when you change the project's defaults.");

    ImGui::SameLine();
    if (icon_button(icons::rotate)) {
        checks.runs.play_again();
    }
    tooltip("Play the runs again");
    ImGui::SameLine(0, 0);
    ImGui::BeginDisabled(checks.files.undo_label().empty());
    if (icon_button(icons::undo)) {
        requested_ = [&checks] { checks.files.undo(); };
    }
    ImGui::EndDisabled();
    app.report.add_widget("check", "undo");
    tooltip("Undo", checks.files.undo_label(), "Each change to a run is saved at once.");

    const bool is_saving = checks.maker.is_busy();
    const std::string summary = is_saving ? "Saving…" : runs_summary(checks.runs);
    const Color verdict = checks.runs.failure_count() > 0 ? theme::error : theme::okay;
    ImGui::SameLine();
    text(summary, checks.runs.is_current() && !is_saving ? verdict : theme::dim);
    app.report.add("runs", summary);
}

void RunsPanel::draw_outdated_names(App& app) {
    for (const OutdatedName& name : app.checks->runs.outdated_names()) {
        ImGui::PushID(name.from.c_str());
        if (colored_button(fmt::format("{} Update the runs", icons::wrench).c_str(), theme::accent)) {
            requested_ = [&app, name] { app.checks->files.update(name); };
        }
        app.report.add_widget("check", "update/" + name.from);
        ImGui::PopID();
        ImGui::SameLine();
        const std::string users =
            name.runs.size() == 1 ? "a run still uses" : fmt::format("{} runs still use", name.runs.size());
        wrapped_text(fmt::format("You renamed {} to {}, but {} the old name.", name.from, name.to, users),
                     theme::warning);
    }
}

void RunsPanel::draw_list(App& app, const std::vector<const ListedRun*>& runs, const ListedRun* chosen) {
    visible_rows(runs.size(), [&](int row) {
        const ListedRun& listed = *runs[row];
        const RunMark mark = mark_of_run(listed, listed.has_failed());
        const std::string name = plain_words(listed.name());
        if (list_row(row, {name, "", mark.icon, mark.color, &listed == chosen})) {
            app.checks->chosen_run = listed.file;
            if (listed.has_failed() && listed.verdict->mistakes.empty() && !listed.is_stray) {
                const Failure& first =
                    *std::ranges::min_element(listed.verdict->failures, {}, &Failure::tick);
                requested_ = [&app, &listed, tick = first.tick] { app.checks->show(listed, tick); };
            }
        }
        app.report.add_widget("run", name);
        app.report.add("run/" + name, mark.word);
        tooltip(name, mark.word, listed.file.string());
    });
}

void RunsPanel::draw_title(App& app, const ListedRun& listed) {
    LevelChecks& checks = *app.checks;
    ImGui::SetNextItemWidth(std::min(px(216), ImGui::GetContentRegionAvail().x / 2.5F));
    if (std::string name = listed.name();
        ImGui::InputText("##name", &name, ImGuiInputTextFlags_AutoSelectAll)) {
        typed_name_ = name;
    }
    if (ImGui::IsItemDeactivatedAfterEdit() && typed_name_ != listed.name() && !is_key_pressed(Key::escape)) {
        requested_ = [this, &checks, &listed] {
            checks.chosen_run = checks.files.rename(listed, typed_name_);
        };
    }
    app.report.add_widget("check", "name");
    tooltip("The run's name", "", listed.file.string());

    ImGui::SameLine();
    ImGui::BeginDisabled(!listed.run || listed.is_stray);
    if (ImGui::Button(fmt::format("{} Watch", icons::eye).c_str())) {
        requested_ = [&checks, &listed] { checks.show(listed, std::nullopt); };
    }
    ImGui::EndDisabled();
    app.report.add_widget("check", "watch");
    ImGui::SameLine(0, px(2));
    if (icon_button(icons::trash)) {
        requested_ = [&checks, &listed] { checks.files.remove(listed); };
    }
    app.report.add_widget("check", "delete");
    tooltip("Delete the run's file", "", "The arrow above brings it back.");
    if (listed.run) {
        const std::string level =
            checks.runs.is_of_open_level(listed) ? "" : listed.level.filename().string();
        ImGui::SameLine();
        text(plain_words(
                 fmt::format("{:.1f} s{}{}", listed.run->duration, level.empty() ? "" : " of ", level)),
             theme::dim);
    }
}

void RunsPanel::draw_expectation(App& app, const ListedRun& listed, std::size_t row) {
    LevelChecks& checks = *app.checks;
    const Expectation& expectation = listed.run->expectations[row];
    const Failure* failure = failure_at_row(listed, row);
    const std::string name = fmt::format("expect/{}", row);
    const bool is_judged = listed.verdict && listed.verdict->mistakes.empty();
    const RunMark mark =
        is_judged ? mark_of_run(listed, failure != nullptr) : RunMark{icons::minus, theme::dim};
    ImGui::AlignTextToFramePadding();
    text(mark.icon, mark.color);
    ImGui::SameLine(px(26));
    if (checks.runs.is_of_open_level(listed)) {
        const float width = ImGui::GetContentRegionAvail().x - px(28);
        if (const auto edited = row_.draw(app, *listed.run, expectation, name, width)) {
            requested_ = [&checks, &listed, row, edited] {
                checks.files.put_expectation(listed, row, *edited);
            };
        }
        ImGui::SameLine(0, px(2));
        if (icon_button(icons::remove)) {
            requested_ = [&checks, &listed, row] { checks.files.remove_expectation(listed, row); };
        }
        app.report.add_widget("check", name + "/remove");
        tooltip("Remove the expectation");
    } else {
        text(plain_words(fmt::format("Expects {} {}", expectation.signal, describe(expectation))));
    }
    if (failure != nullptr) {
        if (failure_button(plain_words(failure->diagnostic.cause))) {
            requested_ = [&checks, &listed, tick = failure->tick] { checks.show(listed, tick); };
        }
        app.report.add_widget("check", name + "/failure");
        tooltip("Open the run at this tick");
    }
}

void RunsPanel::draw_details(App& app, const ListedRun& listed) {
    draw_title(app, listed);
    if (listed.verdict) {
        for (const Diagnostic& mistake : listed.verdict->mistakes) {
            if (mistake.severity == Severity::error) {
                wrapped_text(run_mistake_text(mistake), theme::error);
            }
        }
    }
    const std::size_t count = listed.run ? listed.run->expectations.size() : 0;
    for (std::size_t row = 0; row < count; ++row) {
        ImGui::PushID(static_cast<int>(row));
        draw_expectation(app, listed, row);
        ImGui::PopID();
    }
    if (listed.run && app.checks->runs.is_of_open_level(listed)) {
        ImGui::SetCursorPosX(px(26));
        ImGui::SetNextItemWidth(px(190));
        if (const auto signal = row_.choose_signal(app, "Add an expectation", theme::dim, "expect/add")) {
            app.checks->maker.add_expectation(listed, *signal);
        }
    }
    // The run that is being worked on stays in view, even if that makes it pass.
    if (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        app.checks->chosen_run = listed.file;
    }
}

}  // namespace fulcrum::editor
