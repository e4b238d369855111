#pragma once

#include <fulcrum/run/run.hpp>
#include <fulcrum/view/camera.hpp>
#include <fulcrum/view/window_event.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace fulcrum {

class Attempt;
class CameraRig;
class Effects;
class Ghost;
class Kinds;
class Mixer;
class Renderer;
class Simulation;
struct PlayPreferences;

/// A play as it stands at one tick.
struct PlayMoment {
    const Attempt& attempt;
    const Effects& effects;
    const CameraRig& rig;  ///< The first player's.
};

struct PlayOptions {
    int rate = 60;                ///< Steps a second. A replay brings its own.
    const Run* replay = nullptr;  ///< Plays this, which is copied, and then stands still.
    bool record = false;
    /// A level that asks to start afresh may do so, although that drops the recording.
    bool restarts_when_recording = false;
    bool sound = true;
    /// Optional, and borrowed. The sound goes here, and not to a speaker of the session's own.
    Mixer* mixer = nullptr;
    /// For a pause and a goal. A game that has menus for those does without.
    bool banners = true;
    /// Made before the first step of every attempt, and recorded. Their times are ignored.
    std::vector<FieldChange> first_changes;
};

/// A level being played: the game, and the editor's Play. Each frame, give it the window's events, then
/// `advance` it and `draw` it. Only `draw` needs a window.
class PlaySession {
public:
    /// Throws FileError if the level has mistakes. `kinds` must outlive the session; the level is copied.
    PlaySession(const Level& level, const Kinds& kinds, const PlayOptions& options = {});
    PlaySession(const PlaySession&) = delete;
    PlaySession& operator=(const PlaySession&) = delete;
    ~PlaySession();

    /// Where the picture appears, in the pixels that mouse events use. A click elsewhere is ignored.
    void set_area(const PixelRect& area);

    /// It sees the end of each step from now on, and tick 0 of each restart.
    void set_observer(std::function<void(const PlayMoment&)> observer);
    PlayMoment moment() const;

    void set_preferences(const PlayPreferences& preferences);

    /// Which gamepads have a player.
    struct Pads {
        std::optional<int> first;
        std::optional<int> guest;
    };
    Pads pads() const;
    /// For a session that follows another. With a guest's pad, the guest joins at once.
    void set_pads(const Pads& pads);

    /// Esc pauses and resumes, and losing focus pauses. The first gamepad to be used is the first player's.
    /// A button of another joins it as a guest, who leaves by the button for a restart, or by unplugging.
    void handle(const WindowEvent& event);

    /// Takes the steps that are due after this many seconds. Most of a long stall is dropped.
    void advance(double elapsed);

    /// Pauses, and takes one step with the controls that are held down.
    void step_once();

    /// Seconds of play for each real one. The steps stay as long as they were, and come less often.
    double speed() const;
    void set_speed(double speed);

    /// Changes a field now, and records that. Throws as Simulation::set_field and Simulation::find do.
    void set_field(const FieldChange& change);

    /// It runs beside the player from each start. Null for none.
    void set_ghost(std::shared_ptr<Ghost> ghost);

    /// The level and the HUD.
    void draw(Renderer& renderer, const Viewport& viewport);
    /// The level as a menu's background: through the first player's camera, and with no words.
    void draw_scene(Renderer& renderer, const Viewport& viewport);
    /// The level alone, through another camera, which looks at something `focus` metres away.
    void draw_from(const Camera& camera, float focus, Renderer& renderer, const Viewport& viewport);

    /// For Window::capture_mouse, each frame.
    bool wants_mouse_captured() const;

    bool paused() const;
    void set_paused(bool paused);

    /// Builds the level afresh. A recording starts again too.
    void restart();
    /// Goes on from a replay that was recorded as it went, seen through `rig`. A guest who had a twin leaves.
    void take_over(std::unique_ptr<Attempt> replayed, const CameraRig& rig);
    /// What restarts build from now on. It must have no mistakes.
    void set_next_level(Level level);
    /// What the present attempt was built from, and so what `recording` is a run of.
    const Level& level() const;

    /// The first goal that was reached since the start.
    struct Goal {
        std::string entity;
        double time = 0;
    };
    const std::optional<Goal>& goal() const;

    /// What has been played since the start, with an expectation for a goal that was reached. Needs
    /// PlayOptions::record.
    Run recording() const;
    /// Whether the recording has ended early, because a guest was added to the level.
    bool recording_stopped() const;

    /// A restart replaces it.
    const Simulation& simulation() const;
    Camera camera() const;
    /// In 2D it is the same as the first player's.
    std::optional<Camera> guest_camera() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum
