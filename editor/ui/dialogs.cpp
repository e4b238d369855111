#include <editor/ui/dialog_widgets.hpp>
#include <editor/ui/dialogs.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/import_report.hpp>
#include <editor/ui/shortcuts.hpp>
#include <editor/ui/start_screen.hpp>
#include <editor/ui/widgets.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr float dialog_width = 540;
constexpr float shortcuts_width = 980;
constexpr float import_report_width = 760;
constexpr vec2 dialog_padding{18, 16};

void draw_notice(App& app, const Notice& notice, bool entered) {
    want_glyphs(notice.text);
    app.report.add("notice", notice.text);
    dialog_title(icons::error, theme::error, notice.title);
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
    const float height = ImGui::CalcTextSize(notice.text.c_str(), nullptr, false, width).y;
    ImGui::BeginChild("text", {0, std::clamp(height, 1.0F, dialog_list_height())});
    wrapped_text(notice.text);
    ImGui::EndChild();
    if (!dialog_answers(app, {"OK"}, theme::accent).empty() || entered) {
        app.notice.reset();
    }
}

void ask_about_unsaved_work(App& app, bool entered) {
    dialog_title(icons::warning, theme::warning, "Save your changes?");
    wrapped_text(app.title() + " has changes that are not saved.");
    const std::string_view answer = dialog_answers(app, {"Don't save", "Cancel", "Save"}, theme::accent);
    if (answer == "Save" || entered) {
        app.files.save();
    } else if (answer == "Cancel") {
        app.files.cancel();
    } else if (!answer.empty()) {
        app.files.discard();
    }
}

void ask_about_overwriting(App& app) {
    dialog_title(icons::warning, theme::warning, "Replace this file?");
    wrapped_text(app.files.file_to_overwrite().string() + " already exists. What it holds now will be lost.");
    const std::string_view answer = dialog_answers(app, {"Cancel", "Replace"}, theme::stop);
    if (answer == "Replace") {
        app.files.overwrite();
    } else if (!answer.empty()) {
        app.files.cancel();
    }
}

void ask_about_overwriting_change(App& app) {
    dialog_title(icons::warning, theme::warning, "Save over another change?");
    wrapped_text(app.title() +
                 " has been changed on disk since this editor read it. Overwrite loses that change.");
    const std::string_view answer = dialog_answers(app, {"Overwrite", "Cancel", "Save as"}, theme::accent);
    if (answer == "Overwrite") {
        app.files.overwrite();
    } else if (answer == "Save as") {
        app.files.save_as();
    } else if (!answer.empty()) {
        app.files.cancel();
    }
}

// This one comes unasked, so a stray Enter must not answer it.
void ask_about_reloading(App& app) {
    dialog_title(icons::warning, theme::warning, "The file has changed");
    wrapped_text(app.title() + " has changed on disk, and you have changes that are not saved. If you reload "
                               "it, Undo brings yours back.");
    const std::string_view answer = dialog_answers(app, {"Reload", "Keep mine"}, theme::accent);
    if (answer == "Reload") {
        app.files.reload();
    } else if (!answer.empty()) {
        app.files.cancel();
    }
}

void ask_about_lost_work(App& app, bool entered) {
    const LostWork work = app.files.offered_work();
    dialog_title(icons::history, theme::warning, "Recover unsaved work?");
    wrapped_text("An editor stopped before it had saved " + describe(work) +
                 ". Recovering writes nothing until you save.");
    const std::string_view answer = dialog_answers(app, {"Delete it", "Not now", "Recover"}, theme::accent);
    if (answer == "Recover" || entered) {
        app.files.recover(work);
    } else if (answer == "Delete it") {
        app.files.delete_lost_work(work);
    } else if (!answer.empty()) {
        app.files.cancel();
    }
}

void draw_shortcuts_sheet(App& app, bool entered) {
    dialog_title(icons::keyboard, theme::bright_accent, "Shortcuts");
    ImGui::BeginChild("keys", {0, std::clamp(ImGui::GetIO().DisplaySize.y - px(140), 1.0F, px(600))});
    draw_shortcuts();
    ImGui::EndChild();
    if (!dialog_answers(app, {"Close"}, theme::accent).empty() || entered) {
        app.sheet = Sheet::none;
    }
}

void show_import_report(App& app, bool entered) {
    const ImportReport& imported = app.files.import_report();
    const std::string heading = "Imported " + app.files.map_to_import().filename().string();
    want_glyphs(heading);
    dialog_title(icons::okay, theme::bright_accent, heading);
    draw_import_report(imported, std::clamp(ImGui::GetIO().DisplaySize.y - px(140), 1.0F, px(460)),
                       app.report);
    const std::string_view answer = dialog_answers(app, {"Copy", "OK"}, theme::accent);
    if (answer == "Copy") {
        const std::string warnings = imported.warnings.empty() ? "" : FileError(imported.warnings).what();
        ImGui::SetClipboardText((to_string(imported) + warnings).c_str());
    } else if (!answer.empty() || entered) {
        app.files.cancel();
    }
}

float width_of_dialog(const App& app) {
    if (app.files.prompt() == Prompt::import_report) {
        return import_report_width;
    }
    return app.sheet == Sheet::shortcuts ? shortcuts_width : dialog_width;
}

}  // namespace

void Dialogs::draw(App& app, bool entered) {
    const Prompt prompt = app.files.prompt();
    browser_.follow(app);
    if (app.sheet != Sheet::commands) {
        search_.close();
    }
    if (app.has_dialog() && !ImGui::IsPopupOpen("dialog")) {
        ImGui::OpenPopup("dialog");
    }

    const vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(to_imgui(screen / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(px(width_of_dialog(app)), screen.x), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, to_imgui(px(dialog_padding)));
    const bool open =
        ImGui::BeginPopupModal("dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) {
        return;
    }
    if (app.notice) {
        draw_notice(app, *app.notice, entered);
    } else if (prompt == Prompt::unsaved_work) {
        ask_about_unsaved_work(app, entered);
    } else if (prompt == Prompt::overwrite) {
        ask_about_overwriting(app);
    } else if (prompt == Prompt::overwrite_change) {
        ask_about_overwriting_change(app);
    } else if (prompt == Prompt::changed_on_disk) {
        ask_about_reloading(app);
    } else if (prompt == Prompt::lost_work) {
        ask_about_lost_work(app, entered);
    } else if (prompt == Prompt::import_report) {
        show_import_report(app, entered);
    } else if (asks_for_path(prompt)) {
        browser_.draw(app, entered);
    } else if (app.sheet == Sheet::commands) {
        search_.draw(app, entered);
    } else if (app.sheet == Sheet::shortcuts) {
        draw_shortcuts_sheet(app, entered);
    }
    if (!app.has_dialog()) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void dismiss_dialog(App& app) {
    if (app.notice) {
        app.notice.reset();
    } else {
        app.sheet = Sheet::none;
        app.files.cancel();
    }
}

}  // namespace fulcrum::editor
