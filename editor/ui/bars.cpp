#include <editor/ui/bars.hpp>
#include <editor/ui/commands.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fulcrum::editor {
namespace {

constexpr vec2 button_size{32, 28};
constexpr float section_gap = 18;
constexpr std::array<float, 5> grid_steps{0.1F, 0.25F, 0.5F, 1, 2};

std::string first_shortcut(const Command& command) {
    return command.shortcuts.empty() ? "" : to_string(command.shortcuts.front());
}

bool is_checked(const Command& command, const App& app) {
    return command.checked != nullptr && command.checked(app);
}

void draw_menu_item(App& app, const Command& command) {
    if (command.starts_section) {
        ImGui::Separator();
    }
    // The spaces leave room for the icon.
    const std::string label = fmt::format("       {}    ", command.name);
    const bool enabled = is_enabled(command, app);
    if (ImGui::MenuItem(label.c_str(), first_shortcut(command).c_str(), is_checked(command, app), enabled)) {
        app.requested.push_back(&command);
    }
    app.report.add_widget("menu", command.name);
    const ItemBox box;
    paint_text(command.icon, box.left(ImGui::GetStyle().ItemInnerSpacing.x), box.width(),
               theme::dim.faded(enabled ? 1 : ImGui::GetStyle().DisabledAlpha));
}

void command_button(App& app, const Command& command, const std::string& label, Color color, vec2 size) {
    ImGui::BeginDisabled(!is_enabled(command, app));
    if (colored_button(label.c_str(), color, size)) {
        app.requested.push_back(&command);
    }
    ImGui::EndDisabled();
    app.report.add_widget("toolbar", command.name);
    tooltip(command.name, first_shortcut(command), command.help);
}

void tool_buttons(App& app, std::initializer_list<const char*> names) {
    for (const char* name : names) {
        const Command& command = command_named(name);
        command_button(app, command, command.icon, is_checked(command, app) ? theme::accent : theme::clear,
                       button_size);
        ImGui::SameLine(0, 2);
    }
}

void end_section() {
    const vec2 top = from_imgui(ImGui::GetCursorScreenPos()) + vec2{section_gap / 2 - 2, 4};
    ImGui::GetWindowDrawList()->AddLine(to_imgui(top), to_imgui(top + vec2{0, button_size.y - 8}),
                                        packed(theme::hovered));
    ImGui::SameLine(0, section_gap);
}

void grid_step_chooser(App& app) {
    constexpr float width = 84;
    const auto label = [](float step) { return fmt::format("{} m", step); };
    float& current = app.workspace.snap.step;
    ImGui::BeginDisabled(app.play() != nullptr);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {ImGui::GetStyle().FramePadding.x, (button_size.y - ImGui::GetFontSize()) / 2});
    ImGui::SetNextItemWidth(width);
    if (ImGui::BeginCombo("##grid", label(current).c_str())) {
        for (const float step : grid_steps) {
            if (ImGui::Selectable(label(step).c_str(), step == current)) {
                current = step;
            }
        }
        ImGui::EndCombo();
    }
    ImGui::PopStyleVar();
    ImGui::EndDisabled();
    tooltip("Grid step");
    ImGui::SameLine(0, 2);
}

std::string hint(const App& app) {
    if (app.play() != nullptr) {
        return "Playing. F5 stops, and Esc pauses.";
    }
    const bool flat = app.workspace.space() == Space::two_d;
    return fmt::format("{}   {}", app.tool().hint(),
                       flat ? "Right-drag pans; the wheel zooms."
                            : "Right-drag orbits; with Shift it pans; the wheel zooms.");
}

}  // namespace

void draw_menu_bar(App& app) {
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    const std::vector<Command>& all = commands();
    for (auto first = all.begin(); first != all.end();) {
        const std::string_view menu = first->menu;
        const auto last = std::find_if(first, all.end(), [&](const Command& it) { return it.menu != menu; });
        if (ImGui::BeginMenu(first->menu)) {
            std::for_each(first, last, [&](const Command& command) { draw_menu_item(app, command); });
            ImGui::EndMenu();
        }
        app.report.add_widget("menu", menu);
        first = last;
    }

    const std::string title = app.title() + (app.document().is_dirty() ? "  •  unsaved" : "");
    ImGui::SetCursorPosX(std::max((ImGui::GetWindowWidth() - text_width(title)) / 2, ImGui::GetCursorPosX()));
    text(title, theme::dim);
    ImGui::EndMenuBar();
}

void draw_toolbar(App& app) {
    constexpr vec2 play_size{92, button_size.y};
    tool_buttons(app, {"Open", "Save"});
    end_section();
    tool_buttons(app, {"Undo", "Redo"});
    end_section();
    tool_buttons(app, {"Select", "Move"});
    end_section();
    tool_buttons(app, {"Snap to grid"});
    grid_step_chooser(app);
    end_section();
    tool_buttons(app, {"Frame", "Duplicate", "Delete"});

    ImGui::SetCursorPosX(
        std::max((ImGui::GetWindowWidth() - play_size.x) / 2, ImGui::GetCursorPosX() + section_gap));
    const bool playing = app.play() != nullptr;
    command_button(app, command_named("Play or stop"),
                   playing ? fmt::format("{} Stop", icons::stop) : fmt::format("{} Play", icons::play),
                   playing ? theme::stop : theme::go, play_size);
}

void draw_status_line(const App& app) {
    const vec2 left = from_imgui(ImGui::GetCursorScreenPos()) + vec2{0, ImGui::GetFontSize() / 2};
    const float width = ImGui::GetContentRegionAvail().x;
    const float message_width = std::min(text_width(app.message), width / 2);
    paint_text(hint(app), left, width - message_width - section_gap, theme::dim);
    paint_text(app.message, left + vec2{width - message_width, 0}, message_width, theme::text);
}

}  // namespace fulcrum::editor
