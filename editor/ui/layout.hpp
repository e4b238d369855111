#pragma once

#include <fulcrum/view/pixels.hpp>

namespace fulcrum::editor {

/// Where each part of the window is.
struct Regions {
    PixelRect toolbar;
    PixelRect palette;
    PixelRect outliner;
    PixelRect viewport;
    PixelRect inspector;
    PixelRect problems;
    PixelRect status;
};

/// Two columns of panels beside the viewport, with gaps between them that can be dragged.
class Layout {
public:
    /// Lays out the current ImGui window below its menu bar, and handles the gaps.
    Regions arrange(ivec2 window_size);

private:
    float left_width_ = 264;
    float right_width_ = 310;
    float palette_share_ = 0.45F;  ///< Of its column's height.
    float problems_share_ = 0.15F;
};

}  // namespace fulcrum::editor
