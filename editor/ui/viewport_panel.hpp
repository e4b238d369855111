#pragma once

#include <editor/core/jump_preview.hpp>
#include <editor/ui/viewport_input.hpp>
#include <fulcrum/view/renderer.hpp>

namespace fulcrum::editor {

/// The level, being edited or played, over its timeline. It is drawn straight into the window, under a gap in
/// the UI.
class ViewportPanel {
public:
    void draw(App& app, Renderer& renderer, const Viewport& viewport);

    /// Whether the next frame would differ even with no new event.
    bool is_moving() const { return input_.camera.is_flying() || is_replaying_; }

private:
    void draw_scene(App& app, Renderer& renderer, const Viewport& viewport);

    ViewportInput input_;
    JumpPreview jumps_;
    Sketch sketch_;
    Sketch path_sketch_;
    bool is_replaying_ = false;
};

}  // namespace fulcrum::editor
