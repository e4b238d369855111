#pragma once

#include <fulcrum/view/camera_rig.hpp>
#include <fulcrum/view/controls.hpp>

namespace fulcrum {

/// Turns the motion of the mouse, its wheel and the right stick into an Input's `turn` and `push`.
class Gestures {
public:
    /// What that motion does now. While it turns or pushes, the camera and the aim hold still.
    enum class Use { pointing, turning, pushing };

    Use use(const PlayerView& player, const Controls& controls, ViewMode mode) const;

    /// Between leading mechanisms with the pointer and pushing them. Pushing comes first in first person and
    /// with a pad.
    void switch_working() { switched_ = !switched_; }

    /// In pixels, to the right and up. Give it only motion that is not for pointing.
    void add_motion(vec2 motion);
    /// Turns what is held about the line of sight.
    void add_notches(float notches) { notches_ += notches; }

    /// How far the cursor has gone, during this grab, without pointing. In the pixels of mouse events.
    vec2 cursor_drift() const { return drift_; }

    /// Call before each step.
    void fill(Input& input, const PlayerView& player, const Controls& controls, const CameraRig& rig,
              float dt);

private:
    bool switched_ = false;
    vec2 motion_{0};  ///< Since the last step.
    float notches_ = 0;
    vec2 drift_{0};
    std::optional<vec3> upward_;  ///< Where motion up the screen pushes, for as long as one hold lasts.
};

/// Whether the player has a loose body, grabbed or carried, and is not busy with a mechanism.
inline bool holds_loose_body(const PlayerView& player) {
    return player.hand && !player.way;
}

}  // namespace fulcrum
