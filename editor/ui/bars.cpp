#include <editor/ui/bars.hpp>
#include <editor/ui/command_button.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr vec2 button_size{32, 28};
constexpr float play_width = 92;
constexpr float section_gap = 18;
constexpr std::string_view play_menu = "Play";

void icon_command_button(App& app, const Command& command) {
    command_button(app, command, "toolbar", command.icon,
                   is_checked(command, app) ? theme::accent : theme::clear, px(button_size));
    ImGui::SameLine(0, px(2));
}

/// A rule between two groups of widgets in a row.
void end_section(float height) {
    const vec2 top = from_imgui(ImGui::GetCursorScreenPos()) + px(vec2{section_gap / 2 - 2, 4});
    ImGui::GetWindowDrawList()->AddLine(to_imgui(top), to_imgui(top + vec2{0, height - px(8)}),
                                        packed(theme::hovered));
    ImGui::SameLine(0, px(section_gap));
}

/// The big button, and after it the rest of its menu's.
void draw_play_buttons(App& app) {
    const vec2 play_size = px(vec2{play_width, button_size.y});
    const Command& play = command_named("Play or stop");
    ImGui::SetCursorPosX(
        std::max((ImGui::GetWindowWidth() - play_size.x) / 2, ImGui::GetCursorPosX() + px(section_gap)));
    const bool playing = app.play() != nullptr;
    command_button(app, play, "toolbar",
                   playing ? fmt::format("{} Stop", icons::stop) : fmt::format("{} Play", icons::play),
                   playing ? theme::stop : theme::go, play_size);
    ImGui::SameLine();
    for (const Command& command : commands()) {
        if (command.on_toolbar && command.menu == play_menu && &command != &play) {
            icon_command_button(app, command);
        }
    }
}

std::string hint(const App& app) {
    if (app.play() != nullptr) {
        return app.play()->paused()
                   ? "Paused. F6 resumes, and F7 steps. Click to select, and look round as in editing."
                   : "Playing. F5 stops, and F6 or Esc pauses. Fields that you change act at once.";
    }
    const bool flat = app.workspace.space() == Space::two_d;
    return fmt::format(
        "{}   {}", app.tool().hint(),
        flat ? "Right-drag pans; the wheel zooms."
             : "Right-drag orbits; with Shift it pans, and with WASD it flies; the wheel zooms.");
}

}  // namespace

void draw_menu_item(App& app, const Command& command) {
    // The spaces leave room for the icon.
    const std::string label = fmt::format("       {}    ", command.name);
    const bool enabled = is_enabled(command, app);
    if (ImGui::MenuItem(label.c_str(), first_shortcut(command).c_str(), is_checked(command, app), enabled)) {
        app.requested.push_back(&command);
    }
    app.report.add_widget("menu", command.name);
    tooltip(command.name, first_shortcut(command), command.help);
    const ItemBox box;
    paint_text(command.icon, box.left(ImGui::GetStyle().ItemInnerSpacing.x), box.width(),
               theme::dim.faded(enabled ? 1 : ImGui::GetStyle().DisabledAlpha));
}

void draw_menu_bar(App& app) {
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    const std::vector<Command>& all = commands();
    for (auto first = all.begin(); first != all.end();) {
        const std::string_view menu = first->menu;
        const auto last = std::find_if(first, all.end(), [&](const Command& it) { return it.menu != menu; });
        if (ImGui::BeginMenu(first->menu)) {
            std::for_each(first, last, [&](const Command& command) {
                if (command.starts_section) {
                    ImGui::Separator();
                }
                draw_menu_item(app, command);
            });
            ImGui::EndMenu();
        }
        app.report.add_widget("menu", menu);
        first = last;
    }

    const std::string title =
        app.has_level ? app.title() + (app.files.has_unsaved_work() ? "  •  unsaved" : "") : "";
    ImGui::SetCursorPosX(std::max((ImGui::GetWindowWidth() - text_width(title)) / 2, ImGui::GetCursorPosX()));
    text(title, theme::dim);
    ImGui::EndMenuBar();
}

void draw_toolbar(App& app) {
    // In a narrow window the last buttons give way to Play. They are all in the menus too.
    const auto play_buttons = static_cast<float>(std::ranges::count_if(
        commands(), [](const Command& it) { return it.on_toolbar && it.menu == play_menu; }));
    const float last_place =
        ImGui::GetWindowWidth() - px(play_width + (play_buttons + 1) * (button_size.x + 2) + 3 * section_gap);
    std::string_view menu;
    for (const Command& command : commands()) {
        if (!command.on_toolbar || command.menu == play_menu || ImGui::GetCursorPosX() > last_place) {
            continue;
        }
        if (!menu.empty() && menu != command.menu) {
            end_section(px(button_size.y));
        }
        menu = command.menu;
        icon_command_button(app, command);
    }
    draw_play_buttons(app);
}

void draw_tool_options(App& app) {
    for (const Command& command : commands()) {
        if (command.options == nullptr || !is_enabled(command, app) ||
            (command.checked != nullptr && !command.checked(app))) {
            continue;
        }
        ImGui::PushID(command.name);
        ImGui::BeginGroup();
        command.options(app);
        ImGui::EndGroup();
        ImGui::PopID();
        const bool drew = ImGui::GetItemRectSize().x > 0;
        ImGui::SameLine(0, drew ? px(section_gap) : 0);
    }
}

void draw_status_line(const App& app) {
    const vec2 left = from_imgui(ImGui::GetCursorScreenPos()) + vec2{0, ImGui::GetFontSize() / 2};
    const float width = ImGui::GetContentRegionAvail().x;
    const float message_width = std::min(text_width(app.message), width * 0.7F);
    paint_text(hint(app), left, width - message_width - px(section_gap), theme::dim);
    paint_text(app.message, left + vec2{width - message_width, 0}, message_width, theme::text);
}

}  // namespace fulcrum::editor
