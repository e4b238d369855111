#pragma once

#include <editor/ui/app.hpp>
#include <editor/ui/theme.hpp>

#include <functional>

namespace fulcrum::editor {

/// The dock remembers a height for each.
enum class DockHeight { low, middling, tall };

/// One tab of the dock.
struct DockPanel {
    const char* name = "";
    const char* icon = "";
    const char* help = "";
    /// Fills a window that scrolls. It may hold the panel's state.
    std::function<void(App&)> draw;
    std::size_t (*count)(const App&) = nullptr;  ///< Shown on the tab when it is above zero.
    bool while_playing = false;                  ///< Otherwise it is disabled in play.
    Color count_color = theme::warning;
    DockHeight height = DockHeight::low;
};

/// In the order of the tabs.
std::vector<DockPanel> dock_panels();

/// Opens the dock at this tab.
void show_dock_panel(App& app, std::string_view name);
/// Empty until one has been chosen.
std::string dock_panel_shown(const App& app);
/// That of the tab that is chosen.
DockHeight dock_height(const App& app);
bool is_dock_open(const App& app);
void set_dock_open(App& app, bool open);

/// The tabs under the viewport. It folds down to its row of tabs.
class Dock {
public:
    /// Fills the window that it is drawn in.
    void draw(App& app);

private:
    std::vector<DockPanel> panels_ = dock_panels();
};

}  // namespace fulcrum::editor
