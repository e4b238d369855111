#pragma once

#include <fulcrum/view/camera.hpp>
#include <fulcrum/view/window_event.hpp>

#include <memory>
#include <optional>
#include <string>

namespace fulcrum {

class Kinds;
class Renderer;
class Simulation;
struct Level;
struct Run;

struct PlayOptions {
    int rate = 60;                ///< Steps a second. A replay brings its own.
    const Run* replay = nullptr;  ///< Plays this, which is copied, and then stands still.
    bool record = false;
    bool sound = true;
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

    /// Esc pauses and resumes, and losing focus pauses.
    void handle(const WindowEvent& event);

    /// Takes the steps that are due after this many seconds. Most of a long stall is dropped.
    void advance(double elapsed);

    /// The level and the HUD.
    void draw(Renderer& renderer, const Viewport& viewport);

    /// For Window::capture_mouse, each frame.
    bool wants_mouse_captured() const;

    bool paused() const;
    void set_paused(bool paused);

    /// Builds the level afresh. A recording starts again too.
    void restart();

    /// The first goal that was reached since the start.
    struct Goal {
        std::string entity;
        double time = 0;
    };
    const std::optional<Goal>& goal() const;

    /// What has been played since the start, with an expectation for a goal that was reached. Needs
    /// PlayOptions::record.
    Run recording() const;

    /// A restart replaces it.
    const Simulation& simulation() const;
    Camera camera() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum
