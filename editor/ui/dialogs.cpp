#include <editor/ui/dialogs.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/widgets.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

namespace fulcrum::editor {
namespace {

constexpr float dialog_width = 540;
constexpr vec2 dialog_padding{18, 16};
constexpr vec2 answer_size{104, 28};
constexpr float tallest_list = 260;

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
    const float width = static_cast<float>(labels.size()) * (answer_size.x + gap) - gap;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
    std::string_view pressed;
    for (const char* label : labels) {
        const bool last = label == *std::prev(labels.end());
        if (colored_button(label, last ? color : theme::hovered, answer_size)) {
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
    app.report.add("notice", notice.text);
    title(icons::error, theme::error, notice.title);
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
    const float height = ImGui::CalcTextSize(notice.text.c_str(), nullptr, false, width).y;
    ImGui::BeginChild("text", {0, std::clamp(height, 1.0F, tallest_list)});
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

}  // namespace

void Dialogs::draw(App& app, bool entered) {
    const Prompt prompt = app.files.prompt();
    const bool browses = prompt == Prompt::file_to_open || prompt == Prompt::file_to_save;
    if (browses && !browsing_) {
        start_browsing(app);
    }
    browsing_ = browses || prompt == Prompt::overwrite;
    wants_caret_ = wants_caret_ || !browses || app.notice;
    if (app.has_dialog() && !ImGui::IsPopupOpen("dialog")) {
        ImGui::OpenPopup("dialog");
    }

    const vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(to_imgui(screen / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(dialog_width, screen.x), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, to_imgui(dialog_padding));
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
    } else if (browses) {
        draw_browser(app, entered);
    }
    if (!app.has_dialog()) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void Dialogs::start_browsing(const App& app) {
    const std::filesystem::path& file = app.workspace.file();
    std::error_code no_folder;
    if (!file.empty()) {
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
    listing_ = list_folder(folder_);
    wants_caret_ = true;
}

void Dialogs::draw_browser(App& app, bool entered) {
    const bool opening = app.files.prompt() == Prompt::file_to_open;
    title(opening ? icons::open : icons::save, theme::bright_accent,
          opening ? "Open a level" : "Save the level as");
    if (icon_button(icons::folder_up)) {
        go_to(folder_.parent_path());
    }
    tooltip("Up one folder");
    ImGui::SameLine();
    wrapped_text(folder_.string(), theme::dim);

    const bool double_clicked = draw_listing(app);

    // Asked for on a click's own frame, the caret would be taken straight back.
    if (wants_caret_ && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
        wants_caret_ = false;
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    ImGui::InputTextWithHint("##file", "A file's name, or a path", &typed_,
                             ImGuiInputTextFlags_AutoSelectAll);

    const std::string_view answer = answers(app, {"Cancel", opening ? "Open" : "Save"}, theme::accent);
    if (answer == "Cancel") {
        app.files.cancel();
    } else if ((!answer.empty() || entered || double_clicked) && !typed_.empty()) {
        const std::filesystem::path file = level_path(folder_, typed_);
        std::error_code unreadable;
        if (std::filesystem::is_directory(file, unreadable)) {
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
    ImGui::BeginChild("listing", {0, std::min(tallest_list, ImGui::GetIO().DisplaySize.y / 2)}, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding);
    const auto folders = static_cast<int>(listing_.folders.size());
    visible_rows(listing_.folders.size() + listing_.levels.size(), [&](int row) {
        const bool is_folder = row < folders;
        const std::string& name = is_folder ? listing_.folders[row] : listing_.levels[row - folders];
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
        text("There are no levels here.", theme::dim);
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
        app.files.cancel();
    }
}

}  // namespace fulcrum::editor
