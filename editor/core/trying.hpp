#pragma once

#include <editor/core/live_tuning.hpp>
#include <editor/core/plot_history.hpp>
#include <editor/core/workspace.hpp>

#include <array>

namespace fulcrum::editor {

/// Playing the level that is being edited: starting and stopping, tuning meanwhile, and what is left after.
class Trying {
public:
    static constexpr std::array speeds{0.05, 0.1, 0.25, 0.5, 1.0};

    /// The workspace must outlive it.
    explicit Trying(Workspace& workspace, bool sound = true) : workspace_(workspace), sound_(sound) {}
    Trying(const Trying&) = delete;
    Trying& operator=(const Trying&) = delete;

    PlotHistory plots;
    /// What the mouse points at, while it is over the viewport.
    std::optional<Ray> cursor;

    /// Null unless the level is being played.
    PlaySession* session() const { return session_.get(); }

    /// Throws FileError if the level cannot be built.
    void start();
    /// With the player on the ground under the cursor, or else in the middle of the view. Returns false if
    /// there is no place to stand there.
    bool start_from_cursor();
    /// Edits made meanwhile stay in the document.
    void stop();

    /// Each frame: brings the document's edits into play, and takes the steps that are due. Returns why an
    /// edit could not be brought in.
    std::optional<std::string> advance(double elapsed);
    /// Pauses, and has the next `advance` take one step.
    void step_once();
    /// Has the next `advance` start afresh, with the edits so far.
    void restart() { restart_owed_ = true; }

    bool holds_edits_back() const { return session_ && !is_in_step_; }

    /// By rows of `speeds`.
    void change_speed(int rows);
    double speed() const { return speeds.at(speed_row_); }

    /// Whether the workspace's camera is looking at a paused level, and the mouse is the editor's.
    bool is_looking_round() const { return looking_round_; }

    /// The fields that the last play changed, until there is another edit.
    std::span<const FieldChange> kept() const;
    /// Undoes them, as one edit that can itself be undone.
    void drop_kept();

private:
    void start(std::vector<FieldChange> first_changes);
    std::optional<std::string> follow_document();
    void follow_pause();

    Workspace& workspace_;
    bool sound_;
    std::unique_ptr<PlaySession> session_;
    std::optional<LiveTuning> tuning_;
    std::uint64_t followed_ = 0;
    std::uint64_t followed_commit_ = 0;
    bool is_in_step_ = true;                 ///< The simulation has taken every edit.
    std::optional<EditCamera> edit_camera_;  ///< As it was before play.
    bool looking_round_ = false;
    int steps_owed_ = 0;
    bool restart_owed_ = false;
    std::size_t speed_row_ = speeds.size() - 1;

    Level before_play_;
    std::vector<FieldChange> kept_;
    std::uint64_t kept_revision_ = 0;
};

}  // namespace fulcrum::editor
