#include <editor/ui/bars.hpp>
#include <editor/ui/commands.hpp>
#include <editor/ui/editor_window.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/layout.hpp>
#include <editor/ui/level_checks.hpp>
#include <editor/ui/play_view.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <chrono>
#include <thread>
#include <utility>

namespace fulcrum::editor {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// ImGui takes a few frames to size, place and focus something new.
constexpr int settling_frames = 4;
/// With no input the editor draws only this often, for the caret and the tooltips.
constexpr auto idle_frame_time = 200ms;
constexpr auto idle_poll_time = 8ms;

constexpr const char* program_title = "Fulcrum Editor";

void begin_region(const char* name, const PixelRect& rect, Color color, vec2 padding) {
    ImGui::SetCursorScreenPos(to_imgui(vec2{rect.corner}));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(color));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, to_imgui(padding));
    begin_padded_child(name, vec2{rect.size},
                       ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

void draw_bar(const char* name, const PixelRect& rect, Color color, const std::function<void()>& contents) {
    begin_region(name, rect, color, px(vec2{10, 5}));
    contents();
    ImGui::EndChild();
}

/// A title, with a count if it is above zero, over contents that scroll.
void draw_panel(const char* name, std::size_t count, const PixelRect& rect,
                const std::function<void()>& contents) {
    begin_region(name, rect, theme::panel, from_imgui(ImGui::GetStyle().WindowPadding));
    bold_text(name);
    if (count > 0) {
        ImGui::SameLine();
        text(std::to_string(count), theme::dim);
    }
    ImGui::BeginChild("contents");
    contents();
    ImGui::EndChild();
    ImGui::EndChild();
}

/// The whole level, or the part of it that is round the selection.
void frame_first_view(Workspace& workspace) {
    const Selection& selection = workspace.document.selection();
    const vec3 surroundings = selection.empty() ? vec3{0} : vec3{6, 1, 3};
    if (const auto box = workspace.stage().extent_of(selection)) {
        workspace.camera.frame({box->low - surroundings, box->high + surroundings});
    }
}

}  // namespace

EditorWindow::EditorWindow(App& app, ivec2 size)
    : app_(app), window_({program_title, size}), imgui_(window_) {}

void EditorWindow::run(Housekeeping& housekeeping) {
    frames_to_settle_ = settling_frames;
    Clock::time_point last_frame = Clock::now();
    while (!app_.files.has_quit() && stop_signal() == 0) {
        poll_events();
        const Clock::time_point now = Clock::now();
        const bool moving = app_.play() != nullptr || viewport_.is_moving();
        if (frames_to_settle_ > 0 || moving || now - last_frame > idle_frame_time) {
            draw_frame(std::chrono::duration<double>(now - last_frame).count());
            window_.present();
            last_frame = now;
            frames_to_settle_ = std::max(frames_to_settle_ - 1, 0);
        } else {
            std::this_thread::sleep_for(idle_poll_time);
        }
        housekeeping.between_frames(window_.size());
        app_.report.write(frames_to_settle_ == 0);
    }
}

void EditorWindow::save_screenshot(const std::filesystem::path& file) {
    renderer_.set_quality(Quality::fine);
    for (int frame = 0; frame < settling_frames; ++frame) {
        draw_frame(0);
    }
    window_.save_screenshot(file);
}

void EditorWindow::poll_events() {
    while (const auto event = window_.poll()) {
        // The game takes its input at once. The UI gets no mouse while the game has captured it.
        PlaySession* play = app_.has_dialog() ? nullptr : app_.play();
        const bool captured = play != nullptr && play->wants_mouse_captured();
        if (play != nullptr && is_for_game(*event, app_)) {
            play->handle(*event);
        }
        if (!captured || !is_mouse_event(*event)) {
            events_.push(*event);
        }
    }
    if (!events_.empty()) {
        frames_to_settle_ = settling_frames;
    }
}

void EditorWindow::draw_frame(double elapsed) {
    const std::vector<WindowEvent> events = events_.take_frame();
    app_.report.begin_frame();
    glyphs_.follow(app_.document());
    want_glyphs(app_.title());
    imgui_.begin_frame(events, elapsed, chosen_ui_scale(app_, window_.size()));
    entered_ = false;
    for (const WindowEvent& event : events) {
        handle(event);
    }
    if (app_.play() != nullptr) {
        app_.advance_play(elapsed);
    }

    app_.advisor.update(app_.workspace);
    app_.checks->update();
    renderer_.clear(theme::backdrop, window_.viewport());
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin(program_title, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_MenuBar);
    ImGui::PopStyleVar(2);
    draw_menu_bar(app_);
    if (app_.on_start_screen) {
        draw_start_screen();
    } else {
        const std::uint64_t revision = app_.document().committed_revision();
        draw_panels();
        if (app_.document().committed_revision() != revision && !app_.trying.holds_edits_back()) {
            app_.message.clear();
        }
    }
    app_.report.add("unsaved", app_.files.has_unsaved_work() ? "true" : "false");
    app_.report.add("message", app_.message);
    app_.report.add("scale", {ui_scale()});
    dialogs_.draw(app_, entered_);
    ImGui::End();
    imgui_.end_frame();

    run_commands();
    update_title();
    window_.capture_mouse(app_.play() != nullptr && app_.play()->wants_mouse_captured());
}

void EditorWindow::draw_start_screen() {
    const auto top = static_cast<int>(ImGui::GetFrameHeight());
    begin_region("start", {{0, top}, glm::max(window_.size() - ivec2{0, top}, 1)}, theme::panel, vec2{0});
    start_screen_.draw(app_, renderer_);
    ImGui::EndChild();
    app_.report.add("mode", "start");
}

void EditorWindow::draw_panels() {
    const Regions regions = arrange_window(app_, window_.size());
    const Workspace& workspace = app_.workspace;
    if (std::exchange(app_.wants_first_view, false)) {
        // Only now is the shape of the viewport known.
        app_.workspace.camera.set_area(regions.viewport);
        frame_first_view(app_.workspace);
    }

    draw_bar("toolbar", regions.toolbar, theme::clear, [&] { draw_toolbar(app_); });
    // The inspector is first, so that a click elsewhere ends its edit before it begins another.
    draw_panel("Inspector", 0, regions.inspector, [&] { inspector_.draw(app_); });
    ImGui::BeginDisabled(app_.play() != nullptr);
    if (TilePalette::is_wanted(app_)) {
        draw_panel("Tiles", 0, regions.palette, [&] { tile_palette_.draw(app_); });
    } else {
        draw_panel("Palette", 0, regions.palette, [&] { palette_.draw(app_, renderer_); });
    }
    ImGui::EndDisabled();
    draw_panel("Outliner", workspace.document.level().entities.size(), regions.outliner,
               [&] { outliner_.draw(app_); });
    draw_bar("dock", regions.dock, theme::panel, [&] { dock_.draw(app_); });
    draw_bar("tool options", regions.tool_options, theme::panel, [&] { draw_tool_options(app_); });
    viewport_.draw(app_, renderer_, window_.viewport(regions.viewport));
    draw_bar("status", regions.status, theme::clear, [&] { draw_status_line(app_); });

    app_.report.add("mode", app_.play() != nullptr ? "play" : "edit");
}

void EditorWindow::handle(const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        handle_key(*key);
    } else if (std::holds_alternative<CloseEvent>(event)) {
        deactivate_widget();
        app_.tool().cancel(app_.workspace);
        app_.notice.reset();
        app_.sheet = Sheet::none;
        app_.requested.push_back(&command_named("Quit"));
    } else if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && !focus->focused) {
        app_.tool().cancel(app_.workspace);
    }
}

void EditorWindow::handle_key(const KeyEvent& key) {
    const bool pressed = key.down && !key.repeat;
    entered_ = entered_ || (pressed && key.key == Key::enter);
    const bool for_tool = key.down && app_.play() == nullptr && !app_.on_start_screen && !app_.has_dialog() &&
                          !any_popup_open() && (active_widget() == 0 || app_.tool().is_busy());
    if (for_tool && app_.tool().key(app_.workspace, key)) {
        return;
    }
    if (pressed && key.key == Key::escape) {
        handle_escape();
        return;
    }
    const Command* command = command_for(key, app_);
    if (command == nullptr || app_.has_dialog() || app_.tool().is_busy()) {
        return;
    }
    if (active_widget() == 0 || command->while_typing) {
        deactivate_widget();
        close_popups();
        app_.requested.push_back(command);
    }
}

/// Backs out of the innermost thing that is going on.
void EditorWindow::handle_escape() {
    const bool in_widget = active_widget() != 0 && !app_.tool().is_busy();
    deactivate_widget();
    if (app_.has_dialog()) {
        dismiss_dialog(app_);
    } else if (in_widget || any_popup_open()) {
        inspector_.cancel_edit(app_);
        close_popups();
    } else if (app_.on_start_screen) {
        app_.on_start_screen = !app_.has_level;
    } else {
        app_.requested.push_back(&command_named("Cancel or deselect"));
    }
}

void EditorWindow::run_commands() {
    for (const Command* command : std::exchange(app_.requested, {})) {
        if (is_enabled(*command, app_)) {
            app_.message.clear();
            command->run(app_);
        }
    }
}

void EditorWindow::update_title() {
    std::string title = app_.has_level ? fmt::format("{}{} - {}", app_.files.has_unsaved_work() ? "*" : "",
                                                     app_.title(), program_title)
                                       : program_title;
    if (title != title_) {
        title_ = std::move(title);
        window_.set_title(title_);
    }
}

}  // namespace fulcrum::editor
