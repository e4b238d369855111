#include <editor/core/recent_files.hpp>
#include <editor/ui/commands.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/start_screen.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/level/project.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace fulcrum::editor {
namespace {

std::string time_since(std::filesystem::file_time_type then) {
    using namespace std::chrono;
    const auto age = std::filesystem::file_time_type::clock::now() - then;
    const auto ago = [](auto count, const char* unit) {
        return fmt::format("{} {}{} ago", count, unit, count == 1 ? "" : "s");
    };
    if (age < minutes{1}) {
        return "just now";
    }
    if (age < hours{1}) {
        return ago(floor<minutes>(age).count(), "minute");
    }
    return age < days{1} ? ago(floor<hours>(age).count(), "hour") : ago(floor<days>(age).count(), "day");
}

/// A beam on its fulcrum.
void draw_emblem(float size) {
    ImGui::Dummy({size, size});
    const ItemBox box;
    const auto at = [&](float x, float y) { return to_imgui(box.low + vec2{x, y} * size); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddTriangleFilled(at(0.5F, 0.55F), at(0.74F, 0.95F), at(0.26F, 0.95F), packed(theme::bright_accent));
    list.AddLine(at(0, 0.64F), at(1, 0.36F), packed(theme::text), size / 11);
    list.AddCircleFilled(at(0.14F, 0.39F), size * 0.14F, packed(theme::warning));
}

void draw_start_header(App& app) {
    const float size = px(34);
    draw_emblem(size);
    ImGui::SameLine(0, px(12));
    push_title_font();
    text("Fulcrum");
    ImGui::PopFont();
    if (app.has_level) {
        const vec2 button = px(vec2{170, 30});
        ImGui::SameLine(ImGui::GetContentRegionMax().x - button.x);
        if (colored_button("Back to the level", theme::field, button)) {
            app.on_start_screen = false;
        }
        app.report.add_widget("start", "back");
        tooltip("Back to " + app.title(), "Esc");
    }
    ImGui::Dummy({0, px(6)});
}

/// Paints a name over its folder, on the last widget.
void paint_place(const char* icon, std::string_view name, std::string_view folder, Color color) {
    const ItemBox box;
    const float room = box.width() - px(36);
    paint_text(icon, box.left(px(8)), px(24), theme::dim);
    paint_text(name, box.left(px(32)) - vec2{0, px(9)}, room, color);
    paint_text(folder, box.left(px(32)) + vec2{0, px(9)}, room, theme::dim);
}

}  // namespace

std::string describe(const LostWork& work) {
    const std::filesystem::path& file = work.origin.file;
    return fmt::format("{}, {}", file.empty() ? "Untitled" : file.filename().string(),
                       time_since(work.written));
}

void StartScreen::draw(App& app, Renderer& renderer) {
    constexpr float widest_page = 1180;
    constexpr float files_share = 0.27F;
    if (ImGui::GetTime() >= next_look_) {
        look_at_disk(app);
    }
    const vec2 room = from_imgui(ImGui::GetContentRegionAvail());
    const float margin = px(20);
    const float width = std::clamp(room.x - 2 * margin, 1.0F, px(widest_page));
    ImGui::SetCursorPos({std::floor((ImGui::GetWindowWidth() - width) / 2),
                         std::max(px(12), std::floor((room.y - px(760)) / 3))});
    ImGui::BeginChild("page", {width, 0});
    draw_start_header(app);

    ImGui::BeginChild("files", {std::floor(width * files_share), 0});
    if (!lost_work_.empty()) {
        heading("Unsaved work");
    }
    for (const LostWork& work : lost_work_) {
        draw_lost_work(app, work);
    }
    draw_projects(app);
    draw_recent_files(app);
    ImGui::EndChild();

    ImGui::SameLine(0, px(28));
    ImGui::BeginChild("cards");
    cards_.draw(app, renderer);
    ImGui::EndChild();
    ImGui::EndChild();
}

void StartScreen::look_at_disk(const App& app) {
    next_look_ = ImGui::GetTime() + 1;
    lost_work_ = app.files.lost_work();
    recent_.clear();
    projects_.clear();
    for (const std::string& path : recent_files(app.settings)) {
        std::error_code unreadable;
        recent_.push_back({path, !std::filesystem::exists(path, unreadable)});
        want_glyphs(path);
        note_project_of(path, app.workspace.kinds());
    }
}

void StartScreen::note_project_of(const std::filesystem::path& level, const Schema& schema) {
    constexpr std::size_t most_projects = 3;
    const std::filesystem::path file = find_project(level.parent_path());
    if (file.empty() || projects_.size() == most_projects ||
        std::ranges::count(projects_, file, &RecentProject::file) > 0) {
        return;
    }
    try {
        const std::string title = read_project(file, schema).project.title;
        projects_.push_back({file, title.empty() ? file.parent_path().filename().string() : title});
        want_glyphs(title);
    } catch (const FileError&) {
        // Opening the level tells what is wrong with it.
    }
}

void StartScreen::draw_projects(App& app) {
    heading("Projects");
    const float width = ImGui::GetContentRegionAvail().x;
    const vec2 half{std::max((width - ImGui::GetStyle().ItemSpacing.x) / 2, 1.0F), px(32)};
    for (const Space space : {Space::two_d, Space::three_d}) {
        const char* label = space == Space::two_d ? "New 2D project" : "New 3D project";
        if (colored_button(label, theme::field, half)) {
            app.files.start_project(space);
        }
        app.report.add_widget("start", label);
        tooltip(label, "", "A game in a folder of its own, with a first level.");
        if (space == Space::two_d) {
            ImGui::SameLine();
        }
    }
    for (const RecentProject& project : projects_) {
        ImGui::PushID(&project);
        if (colored_button("##project", theme::clear, {width, px(42)})) {
            app.files.open(project.file);
        }
        app.report.add_widget("recent project", project.title);
        paint_place(icons::sitemap, project.title, project.file.parent_path().string(), theme::text);
        tooltip(project.title, "", project.file.string());
        ImGui::PopID();
    }
    ImGui::Dummy({0, px(6)});
}

void StartScreen::draw_lost_work(App& app, const LostWork& work) {
    const std::string name = work.origin.file.empty() ? "Untitled" : work.origin.file.filename().string();
    ImGui::PushID(work.recovery_file.c_str());
    text(icons::history, theme::warning);
    ImGui::SameLine();
    wrapped_text(describe(work));
    if (colored_button("Recover", theme::accent)) {
        app.files.recover(work);
        next_look_ = 0;
    }
    app.report.add_widget("recover", name);
    tooltip("Recover", "",
            "Opens the level as it was when its editor stopped.\n" + work.origin.file.string());
    ImGui::SameLine();
    const bool doomed = doomed_ == work.recovery_file;
    if (colored_button(doomed ? "Delete for good###delete" : "Delete###delete",
                       doomed ? theme::stop : theme::field)) {
        // The second half of a double click is no second thought.
        if (doomed && ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] == 1) {
            app.files.delete_lost_work(work);
            next_look_ = 0;
        }
        doomed_ = work.recovery_file;
    }
    app.report.add_widget("delete", name);
    ImGui::PopID();
    ImGui::Dummy({0, px(6)});
}

void StartScreen::draw_recent_files(App& app) {
    heading("Recent");
    const float width = ImGui::GetContentRegionAvail().x;
    const Command& open = command_named("Open");
    if (colored_button(fmt::format("{}  Open a level or a project", open.icon).c_str(), theme::field,
                       {width, px(32)})) {
        app.requested.push_back(&open);
    }
    app.report.add_widget("start", "open");
    tooltip(open.name, first_shortcut(open), open.help);
    if (recent_.empty()) {
        wrapped_text("Levels that you open or save are listed here.", theme::dim);
    }
    for (const RecentFile& file : recent_) {
        const std::filesystem::path path = file.path;
        const std::string name = path.filename().string();
        ImGui::PushID(&file);
        if (colored_button("##file", theme::clear, {std::max(width - px(26), 1.0F), px(42)})) {
            app.files.open(path);
        }
        app.report.add_widget(file.missing ? "missing" : "recent", name);
        paint_place(file.missing ? icons::warning : icons::file, name,
                    file.missing ? "Missing" : path.parent_path().string(),
                    file.missing ? theme::dim : theme::text);
        tooltip(name, file.missing ? "missing" : "", file.path);
        ImGui::SameLine(0, px(2));
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(9));
        if (icon_button(icons::remove)) {
            remove_recent_file(app.settings, file.path);
            next_look_ = 0;
        }
        app.report.add_widget("forget", name);
        tooltip("Take off this list", "", "The file stays where it is.");
        ImGui::PopID();
    }
}

}  // namespace fulcrum::editor
