#include <editor/ui/dialogs.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/import_report.hpp>
#include <editor/ui/shortcuts.hpp>
#include <editor/ui/start_screen.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/view/sample_level.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

namespace fulcrum::editor {
namespace {

constexpr float dialog_width = 540;
constexpr float shortcuts_width = 980;
constexpr float import_report_width = 760;
constexpr vec2 dialog_padding{18, 16};
constexpr vec2 answer_size{104, 28};
constexpr float tallest_list = 260;

float list_height() {
    return std::min(px(tallest_list), ImGui::GetIO().DisplaySize.y * 0.4F);
}

void title(const char* icon, Color color, std::string_view words) {
    text(icon, color);
    ImGui::SameLine();
    bold_text(words);
    ImGui::Spacing();
}

/// A row of buttons at the right, of which the last has the colour. Returns the one that was pressed, or "".
std::string_view answers(App& app, std::initializer_list<const char*> labels, Color color) {
    ImGui::Spacing();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float width = static_cast<float>(labels.size()) * (px(answer_size.x) + gap) - gap;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
    std::string_view pressed;
    for (const char* label : labels) {
        const bool last = label == *std::prev(labels.end());
        if (colored_button(label, last ? color : theme::hovered, px(answer_size))) {
            pressed = label;
        }
        app.report.add_widget("dialog", label);
        if (!last) {
            ImGui::SameLine();
        }
    }
    return pressed;
}

void draw_notice(App& app, const Notice& notice, bool entered) {
    want_glyphs(notice.text);
    app.report.add("notice", notice.text);
    title(icons::error, theme::error, notice.title);
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
    const float height = ImGui::CalcTextSize(notice.text.c_str(), nullptr, false, width).y;
    ImGui::BeginChild("text", {0, std::clamp(height, 1.0F, list_height())});
    wrapped_text(notice.text);
    ImGui::EndChild();
    if (!answers(app, {"OK"}, theme::accent).empty() || entered) {
        app.notice.reset();
    }
}

void ask_about_unsaved_work(App& app, bool entered) {
    title(icons::warning, theme::warning, "Save your changes?");
    wrapped_text(app.title() + " has changes that are not saved.");
    const std::string_view answer = answers(app, {"Don't save", "Cancel", "Save"}, theme::accent);
    if (answer == "Save" || entered) {
        app.files.save();
    } else if (answer == "Cancel") {
        app.files.cancel();
    } else if (!answer.empty()) {
        app.files.discard();
    }
}

void ask_about_overwriting(App& app) {
    title(icons::warning, theme::warning, "Replace this file?");
    wrapped_text(app.files.file_to_overwrite().string() + " already exists. What it holds now will be lost.");
    const std::string_view answer = answers(app, {"Cancel", "Replace"}, theme::stop);
    if (answer == "Replace") {
        app.files.overwrite();
    } else if (!answer.empty()) {
        app.files.cancel();
    }
}

void ask_about_overwriting_change(App& app) {
    title(icons::warning, theme::warning, "Save over another change?");
    wrapped_text(app.title() +
                 " has been changed on disk since this editor read it. Overwrite loses that change.");
    const std::string_view answer = answers(app, {"Overwrite", "Cancel", "Save as"}, theme::accent);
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
    title(icons::warning, theme::warning, "The file has changed");
    wrapped_text(app.title() + " has changed on disk, and you have changes that are not saved. If you reload "
                               "it, Undo brings yours back.");
    const std::string_view answer = answers(app, {"Reload", "Keep mine"}, theme::accent);
    if (answer == "Reload") {
        app.files.reload();
    } else if (!answer.empty()) {
        app.files.cancel();
    }
}

void ask_about_lost_work(App& app, bool entered) {
    const LostWork work = app.files.offered_work();
    title(icons::history, theme::warning, "Recover unsaved work?");
    wrapped_text("An editor stopped before it had saved " + describe(work) +
                 ". Recovering writes nothing until you save.");
    const std::string_view answer = answers(app, {"Delete it", "Not now", "Recover"}, theme::accent);
    if (answer == "Recover" || entered) {
        app.files.recover(work);
    } else if (answer == "Delete it") {
        app.files.delete_lost_work(work);
    } else if (!answer.empty()) {
        app.files.cancel();
    }
}

void draw_shortcuts_sheet(App& app, bool entered) {
    title(icons::keyboard, theme::bright_accent, "Shortcuts");
    ImGui::BeginChild("keys", {0, std::clamp(ImGui::GetIO().DisplaySize.y - px(140), 1.0F, px(600))});
    draw_shortcuts();
    ImGui::EndChild();
    if (!answers(app, {"Close"}, theme::accent).empty() || entered) {
        app.sheet = Sheet::none;
    }
}

void show_import_report(App& app, bool entered) {
    const ImportReport& imported = app.files.import_report();
    const std::string heading = "Imported " + app.files.map_to_import().filename().string();
    want_glyphs(heading);
    title(icons::okay, theme::bright_accent, heading);
    draw_import_report(imported, std::clamp(ImGui::GetIO().DisplaySize.y - px(140), 1.0F, px(460)),
                       app.report);
    const std::string_view answer = answers(app, {"Copy", "OK"}, theme::accent);
    if (answer == "Copy") {
        const std::string warnings = imported.warnings.empty() ? "" : FileError(imported.warnings).what();
        ImGui::SetClipboardText((to_string(imported) + warnings).c_str());
    } else if (!answer.empty() || entered) {
        app.files.cancel();
    }
}

struct BrowserWords {
    const char* icon;
    std::string title;
    const char* answer;
    const char* hint = "A file's name, or a path";
};

BrowserWords browser_words(const FileFlow& files) {
    switch (files.prompt()) {
    case Prompt::file_to_open:
        return {icons::open, "Open a level, or a project.yaml", "Open"};
    case Prompt::map_to_import:
        return {icons::grid, "Import a Tiled or LDtk map, or a glTF scene", "Next"};
    case Prompt::file_to_import_to:
        return {icons::save, "Import " + files.map_to_import().filename().string() + " as", "Import"};
    case Prompt::project_folder:
        return {icons::sitemap, "Make a project", "Create",
                "A new folder's name, which is also the game's title"};
    default:
        return {icons::save, "Save the level as", "Save"};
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
    const bool browses = prompt == Prompt::file_to_open || prompt == Prompt::file_to_save ||
                         prompt == Prompt::map_to_import || prompt == Prompt::file_to_import_to ||
                         prompt == Prompt::project_folder;
    if (browses && prompt != browsing_) {
        browsing_ = prompt;
        start_browsing(app);
    } else if (!browses && prompt != Prompt::overwrite) {
        browsing_ = Prompt::none;
    }
    wants_caret_ = wants_caret_ || !browses || app.notice;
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
    } else if (browses) {
        draw_browser(app, entered);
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

void Dialogs::start_browsing(const App& app) {
    const std::filesystem::path& file = app.workspace.file();
    std::error_code no_folder;
    if (browsing_ == Prompt::file_to_import_to) {
        // A project's folder is yet to be made.
        const std::filesystem::path suggested =
            std::filesystem::absolute(app.files.suggested_import(), no_folder);
        const std::filesystem::path folder = suggested.parent_path();
        go_to(std::filesystem::is_directory(folder, no_folder) ? folder : folder.parent_path());
        typed_ = suggested.lexically_relative(folder_).string();
        return;
    }
    if (!file.empty() && !(browsing_ == Prompt::file_to_save && is_installed_sample(file))) {
        go_to(std::filesystem::absolute(file, no_folder).parent_path());
    } else {
        go_to(folder_.empty() ? std::filesystem::current_path(no_folder) : folder_);
    }
    typed_ = app.files.prompt() == Prompt::file_to_save ? file.filename().string() : "";
}

void Dialogs::go_to(const std::filesystem::path& folder) {
    folder_ = folder.lexically_normal();
    if (!folder_.has_filename()) {
        folder_ = folder_.parent_path();
    }
    listing_ = browsing_ == Prompt::map_to_import ? list_maps(folder_) : list_folder(folder_);
    wants_caret_ = true;
}

void Dialogs::draw_browser(App& app, bool entered) {
    const BrowserWords words = browser_words(app.files);
    want_glyphs(words.title);
    title(words.icon, theme::bright_accent, words.title);
    if (icon_button(icons::folder_up)) {
        go_to(folder_.parent_path());
    }
    tooltip("Up one folder");
    ImGui::SameLine();
    want_glyphs(folder_.string());
    wrapped_text(folder_.string(), theme::dim);

    const bool double_clicked = draw_listing(app);

    // Asked for on a click's own frame, the caret would be taken straight back.
    if (wants_caret_ && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
        wants_caret_ = false;
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    ImGui::InputTextWithHint("##file", words.hint, &typed_, ImGuiInputTextFlags_AutoSelectAll);

    const std::string_view answer = answers(app, {"Cancel", words.answer}, theme::accent);
    if (answer == "Cancel") {
        app.files.cancel();
    } else if ((!answer.empty() || entered || double_clicked) && !typed_.empty()) {
        const bool wants_folder = browsing_ == Prompt::project_folder;
        const bool is_level = !wants_folder && browsing_ != Prompt::map_to_import;
        const std::filesystem::path file =
            is_level ? level_path(folder_, typed_) : (folder_ / typed_).lexically_normal();
        std::error_code unreadable;
        if (std::filesystem::is_directory(file, unreadable) &&
            !(wants_folder && std::filesystem::is_empty(file, unreadable))) {
            go_to(file);
            typed_.clear();
        } else {
            app.files.choose(file);
        }
    }
}

bool Dialogs::draw_listing(App& app) {
    std::optional<std::filesystem::path> next_folder;
    bool double_clicked = false;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(theme::backdrop));
    begin_padded_child("listing", {0, list_height()});
    const auto folders = static_cast<int>(listing_.folders.size());
    visible_rows(listing_.folders.size() + listing_.levels.size(), [&](int row) {
        const bool is_folder = row < folders;
        const std::string& name = is_folder ? listing_.folders[row] : listing_.levels[row - folders];
        want_glyphs(name);
        const bool clicked = list_row(row, {.words = name,
                                            .icon = is_folder ? icons::folder : icons::file,
                                            .icon_color = is_folder ? theme::warning : theme::text,
                                            .selected = !is_folder && name == typed_});
        app.report.add_widget("file", name);
        const bool twice = ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (is_folder && twice) {
            next_folder = folder_ / name;
        } else if (!is_folder && (clicked || twice)) {
            typed_ = name;
            double_clicked = twice;
        }
    });
    if (!listing_.fault.empty()) {
        wrapped_text(listing_.fault, theme::error);
    } else if (listing_.folders.empty() && listing_.levels.empty()) {
        text(browsing_ == Prompt::map_to_import ? "There are no maps here." : "There are no levels here.",
             theme::dim);
    }
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (next_folder) {
        go_to(*next_folder);
    }
    return double_clicked;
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
