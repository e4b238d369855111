#include <editor/ui/dock.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr std::string_view dock_tab_key = "dock.tab";
constexpr std::string_view dock_open_key = "dock.open";

const DockPanel& chosen_panel(const App& app, const std::vector<DockPanel>& panels) {
    const auto found = std::ranges::find(panels, dock_panel_shown(app), &DockPanel::name);
    return found != panels.end() ? *found : panels.front();
}

/// True when it is clicked.
bool dock_tab(App& app, const DockPanel& panel, bool shown) {
    const std::size_t count = panel.count != nullptr ? panel.count(app) : 0;
    const std::string number = count > 0 ? fmt::format("  {}", count) : "";
    const std::string label = fmt::format("{} {}{}###{}", panel.icon, panel.name, number, panel.name);
    const Color ink = count > 0 ? panel.count_color : (shown ? theme::text : theme::dim);
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(ink));
    const bool clicked = colored_button(label.c_str(), theme::clear);
    ImGui::PopStyleColor();
    app.report.add_widget("dock", panel.name);
    if (shown) {
        const ItemBox box;
        ImGui::GetWindowDrawList()->AddRectFilled({box.low.x, box.high.y - px(2)}, to_imgui(box.high),
                                                  packed(theme::bright_accent));
    }
    tooltip(panel.name, "", panel.help);
    return clicked;
}

}  // namespace

void show_dock_panel(App& app, std::string_view name) {
    app.settings.set_text(dock_tab_key, std::string(name));
    set_dock_open(app, true);
}

std::string dock_panel_shown(const App& app) {
    return app.settings.text(dock_tab_key);
}

DockHeight dock_height(const App& app) {
    static const std::vector<DockPanel> panels = dock_panels();
    return chosen_panel(app, panels).height;
}

bool is_dock_open(const App& app) {
    return app.settings.flag(dock_open_key, true);
}

void set_dock_open(App& app, bool open) {
    app.settings.set_flag(dock_open_key, open);
}

void Dock::draw(App& app) {
    const bool open = is_dock_open(app);
    const DockPanel& current = chosen_panel(app, panels_);
    for (const DockPanel& panel : panels_) {
        const bool is_shown = open && &panel == &current;
        if (dock_tab(app, panel, is_shown)) {
            show_dock_panel(app, panel.name);
            set_dock_open(app, !is_shown);
        }
        ImGui::SameLine(0, px(2));
    }
    ImGui::SetCursorPosX(ImGui::GetWindowContentRegionMax().x - ImGui::GetFrameHeight());
    if (icon_button(open ? icons::fold_down : icons::fold_up)) {
        set_dock_open(app, !open);
    }
    app.report.add_widget("dock", "fold");
    tooltip(open ? "Fold the dock away" : "Open the dock", "Ctrl+J");

    if (open) {
        ImGui::BeginDisabled(app.play() != nullptr && !current.while_playing);
        ImGui::BeginChild(current.name);
        current.draw(app);
        ImGui::EndChild();
        ImGui::EndDisabled();
    }
}

}  // namespace fulcrum::editor
