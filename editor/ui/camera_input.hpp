#pragma once

#include <editor/core/workspace.hpp>

namespace fulcrum::editor {

/// Steers the camera by the mouse and the keys.
class CameraInput {
public:
    /// Once a frame. `held` says that a button went down in the viewport and is down still. Returns whether
    /// the left button is the camera's for now, and not the tool's.
    bool steer(Workspace& workspace, bool hovered, bool held);

    /// The camera is moving with no events to prompt a frame.
    bool is_flying() const { return flying_; }

private:
    void fly(EditCamera& camera);

    bool has_flown_ = false;  ///< Since the right button went down. The mouse then looks about.
    bool flying_ = false;
    bool panning_ = false;  ///< With Space and the left button.
};

}  // namespace fulcrum::editor
