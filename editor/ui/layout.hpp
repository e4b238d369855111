#pragma once

#include <fulcrum/view/pixels.hpp>

namespace fulcrum::editor {

class App;

/// Where each part of the window is.
struct Regions {
    PixelRect toolbar;
    PixelRect palette;
    PixelRect outliner;
    PixelRect tool_options;
    PixelRect viewport;
    PixelRect dock;
    PixelRect inspector;
    PixelRect status;
};

/// Lays out the current ImGui window below its menu bar: two columns of panels beside the viewport, and the
/// dock under it. The gaps between them can be dragged, and where they are left is kept in the settings.
Regions arrange_window(App& app, ivec2 window_size);

void reset_layout(App& app);

/// The user's choice, or else one that suits a window of this size.
float chosen_ui_scale(const App& app, ivec2 window_size);
/// To the next larger scale, or with -1 the next smaller.
void step_ui_scale(App& app, int direction);
void reset_ui_scale(App& app);

}  // namespace fulcrum::editor
