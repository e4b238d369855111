#pragma once

#include <editor/ui/app.hpp>
#include <fulcrum/view/renderer.hpp>

namespace fulcrum::editor {

/// The level, being edited or played. It is drawn straight into the window, under a gap in the UI.
class ViewportPanel {
public:
    void draw(App& app, Renderer& renderer, const Viewport& viewport);

private:
    void feed_tool(App& app, bool hovered);

    Sketch sketch_;
    bool pressed_ = false;  ///< The tool has had a press, and is owed its release.
};

}  // namespace fulcrum::editor
