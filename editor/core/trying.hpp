#pragma once

#include <editor/core/live_tuning.hpp>
#include <editor/core/path_preview.hpp>
#include <editor/core/timeline.hpp>
#include <editor/core/workspace.hpp>

#include <array>

namespace fulcrum::editor {

/// Playing the level that is being edited: starting and stopping, tuning and rewinding meanwhile, and what is
/// left after.
class Trying {
public:
    static constexpr std::array speeds{0.05, 0.1, 0.25, 0.5, 1.0};

    /// The workspace must outlive it.
    explicit Trying(Workspace& workspace, bool sound = true)
        : workspace_(workspace), sound_(sound), timeline_(workspace.kinds()) {}
    Trying(const Trying&) = delete;
    Trying& operator=(const Trying&) = delete;

    PlotHistory plots;
    /// What the mouse points at, while it is over the viewport.
    std::optional<Ray> cursor;

    /// Whether a scrub also shows the camera as it was.
    bool follows_camera = true;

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
    /// Each frame, playing or not: takes up what has been replayed in the background, and follows the edits
    /// with the path. Returns what the designer should be told.
    std::optional<std::string> update();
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

    /// The play that is going on, or else the last. It has at least one step.
    std::optional<PlayedRun> last_play() const;
    bool has_last_play() const { return timeline_.length() > 0 && opening_ == workspace_.openings(); }
    /// With its timeline and its path. Not while playing.
    void forget_last_play();

    /// Ends any play, and shows a run on the document's level, paused at a tick. It is filmed over the next
    /// frames. Throws FileError, and changes nothing, if the level has mistakes or the run does not suit it.
    void open(const Run& run, std::int64_t tick);
    /// The same, and plays it from its start.
    void watch(const Run& run);

    const Timeline& timeline() const { return timeline_; }
    const PathPreview& preview() const { return preview_; }

    /// Pauses, and shows a tick of the last play, of which there must be one. After Stop it first opens that
    /// again, with any edits since, and throws as `open` does. To resume or step then drops what came after.
    void scrub_to(std::int64_t tick);
    /// Whether the timeline is showing the past. Edits then wait for play to resume.
    bool is_rewound() const { return session_ && timeline_.held(); }
    /// Whether the session's simulation is at the tick that is shown.
    bool has_caught_up() const { return !is_rewound() || simulated_to_ == timeline_.playhead(); }

    /// Whether the playhead is moving on by itself, at `speed`.
    bool is_watching() const { return watched_ticks_.has_value(); }
    /// From the start if the playhead is at the end. Throws as `scrub_to` does.
    void set_watching(bool watching);

    /// Whether the next frame may differ although nothing is touched.
    bool is_busy() const { return preview_.is_busy() || timeline_.progress(); }

private:
    void start(std::vector<FieldChange> first_changes);
    std::unique_ptr<PlaySession> make_session(const Level& level, int rate,
                                              std::vector<FieldChange> first_changes);
    void begin(std::unique_ptr<PlaySession> session);
    void observe(const PlayMoment& moment);
    /// Returns what to tell the user.
    std::string take_back_last_edit();
    std::optional<std::string> follow_document();
    void follow_pause();
    void keep_the_play();

    // In trying_rewind.cpp.
    std::unique_ptr<PlaySession> session_for(const PlayedRun& played);
    void show(PlayedRun played);
    void reopen();
    void move_playhead(std::int64_t tick);
    void show_camera();
    void watch_on(double elapsed);
    void advance_rewound(double elapsed);
    void resume();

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

    Timeline timeline_;
    PathPreview preview_;
    std::uint64_t opening_ = 0;  ///< Of the level that the timeline belongs to.
    Level as_left_;              ///< The document's level as the timeline's run left it.
    /// The play up to its goal. A level that then restarts by itself would leave nothing worth keeping.
    std::optional<PlayedRun> finished_;
    Level as_finished_;
    std::optional<std::int64_t> simulated_to_;  ///< The tick of the held run that the session is at.
    double playhead_rest_ = 0;                  ///< Seconds since it moved.
    std::optional<double> watched_ticks_;       ///< The part of a tick that is owed.
};

}  // namespace fulcrum::editor
