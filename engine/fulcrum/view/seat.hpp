#pragma once

#include <fulcrum/view/camera_rig.hpp>
#include <fulcrum/view/controls.hpp>
#include <fulcrum/view/framer_choice.hpp>
#include <fulcrum/view/gestures.hpp>
#include <fulcrum/view/hand_marks.hpp>
#include <fulcrum/view/hud.hpp>
#include <fulcrum/view/play_preferences.hpp>
#include <fulcrum/view/pointer.hpp>

namespace fulcrum {

class Attempt;

/// One person's place at the game: their devices, their camera, and what they point at. It outlasts a
/// restart, so each call is given the attempt.
class Seat {
public:
    /// `place` is 0 for the first player, and 1 for the guest.
    Seat(const Attempt& attempt, std::size_t place, const PlayPreferences& preferences);

    /// For a new attempt. It keeps the choice of view, and what is held down.
    void start_over(const Attempt& attempt);
    void set_preferences(const PlayPreferences& preferences, Space space);

    /// Where its picture appears, in the pixels that mouse events use.
    void set_area(const PixelRect& area);
    const PixelRect& area() const { return area_; }

    std::optional<EntityId> player(const Attempt& attempt) const;
    /// With no player, a place to look from.
    PlayerView view(const Attempt& attempt, float blend) const;

    /// For an event that the controls have seen, and the action that it began.
    void react(const Attempt& attempt, const WindowEvent& event, std::optional<Action> action);

    /// Call once before each step.
    Input read_devices(const Attempt& attempt);
    /// Call after each step.
    void find_targets(const Attempt& attempt);

    /// Call once for each frame. In 2D, the picture holds a `companion` too.
    void move_camera(const Attempt& attempt, float blend, float dt,
                     const std::optional<PlayerView>& companion);

    /// Fills in what depends on the player.
    void describe(HudState& state, const Attempt& attempt, float blend, const PixelRect& picture) const;

    Controls& controls() { return controls_; }
    const CameraRig& rig() const { return rig_; }
    /// For two who share one picture, and to go back to an earlier view.
    void set_rig(const CameraRig& rig) { rig_ = rig; }
    const Targets& targets() const { return targets_; }

private:
    bool first_person() const { return rig_.mode() == ViewMode::first_person; }
    Gestures::Use motion_use(const Attempt& attempt) const;
    Fixing fixing(const Attempt& attempt) const;
    Pointing pointing_for(const Attempt& attempt, const Input& input, EntityId player) const;
    void handle_mouse(const Attempt& attempt, const WindowEvent& event);
    CameraRig fresh_rig(const Attempt& attempt);

    std::size_t place_;
    PlayPreferences preferences_;
    PixelRect area_{.size = {1280, 720}};
    FramerChoice framer_;
    CameraRig rig_;
    Controls controls_;
    Pointer pointer_;
    Gestures gestures_;
    Targets targets_;
    bool orbit_down_ = false;  ///< As of the last step.
};

}  // namespace fulcrum
