#pragma once

#include <editor/core/jump_preview.hpp>
#include <editor/ui/viewport_input.hpp>
#include <fulcrum/view/renderer.hpp>

namespace fulcrum::editor {

/// The level, being edited or played. It is drawn straight into the window, under a gap in the UI.
class ViewportPanel {
public:
    void draw(App& app, Renderer& renderer, const Viewport& viewport);

    /// Whether the next frame would differ even with no new event.
    bool is_moving() const { return input_.camera.is_flying(); }

private:
    ViewportInput input_;
    JumpPreview jumps_;
    Sketch sketch_;
};

}  // namespace fulcrum::editor
