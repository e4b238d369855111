#pragma once

#include <editor/ui/app.hpp>
#include <editor/ui/camera_input.hpp>

namespace fulcrum::editor {

/// Shares the mouse, over the level that is being edited, between the camera, the axis widget and the tool.
class ViewportInput {
public:
    CameraInput camera;

    /// Once a frame, straight after the viewport's widget.
    void update(App& app);
    /// Adds the tool's part and the axis widget, and reports where their knobs are.
    void sketch(App& app, Sketch& sketch) const;

private:
    void feed_tool(App& app, bool hovered);

    bool pressed_ = false;  ///< The tool has had a press, and is owed its release.
    std::optional<vec3> hovered_side_;
};

}  // namespace fulcrum::editor
