#pragma once

#include <editor/ui/app.hpp>
#include <fulcrum/view/renderer.hpp>

namespace fulcrum::editor {

/// The level, being edited or played. It is drawn straight into the window, under a gap in the UI.
class ViewportPanel {
public:
    void draw(App& app, Renderer& renderer, const Viewport& viewport);

private:
    Sketch sketch_;
};

}  // namespace fulcrum::editor
