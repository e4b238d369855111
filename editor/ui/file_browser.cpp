#include <editor/ui/dialog_widgets.hpp>
#include <editor/ui/file_browser.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/view/sample_level.hpp>

#include <imgui_stdlib.h>

namespace fulcrum::editor {
namespace {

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

}  // namespace

bool asks_for_path(Prompt prompt) {
    return prompt == Prompt::file_to_open || prompt == Prompt::file_to_save ||
           prompt == Prompt::map_to_import || prompt == Prompt::file_to_import_to ||
           prompt == Prompt::project_folder;
}

void FileBrowser::follow(const App& app) {
    const Prompt prompt = app.files.prompt();
    const bool browses = asks_for_path(prompt);
    if (browses && prompt != browsing_) {
        browsing_ = prompt;
        start_browsing(app);
    } else if (!browses && prompt != Prompt::overwrite) {
        browsing_ = Prompt::none;
    }
    wants_caret_ = wants_caret_ || !browses || app.notice;
}

void FileBrowser::start_browsing(const App& app) {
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

void FileBrowser::go_to(const std::filesystem::path& folder) {
    folder_ = folder.lexically_normal();
    if (!folder_.has_filename()) {
        folder_ = folder_.parent_path();
    }
    listing_ = browsing_ == Prompt::map_to_import ? list_maps(folder_) : list_folder(folder_);
    wants_caret_ = true;
}

void FileBrowser::draw(App& app, bool entered) {
    const BrowserWords words = browser_words(app.files);
    want_glyphs(words.title);
    dialog_title(words.icon, theme::bright_accent, words.title);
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

    const std::string_view answer = dialog_answers(app, {"Cancel", words.answer}, theme::accent);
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

bool FileBrowser::draw_listing(App& app) {
    std::optional<std::filesystem::path> next_folder;
    bool double_clicked = false;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(theme::backdrop));
    begin_padded_child("listing", {0, dialog_list_height()});
    const auto folders = static_cast<int>(listing_.folders.size());
    visible_rows(listing_.folders.size() + listing_.files.size(), [&](int row) {
        const bool is_folder = row < folders;
        const std::string& name = is_folder ? listing_.folders[row] : listing_.files[row - folders];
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
    } else if (listing_.folders.empty() && listing_.files.empty()) {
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

}  // namespace fulcrum::editor
