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

}  // namespace fulcrum::editor
