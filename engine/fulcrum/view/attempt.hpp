#pragma once

#include <fulcrum/run/playback.hpp>
#include <fulcrum/run/recorder.hpp>
#include <fulcrum/run/steadier.hpp>
#include <fulcrum/view/play_session.hpp>

namespace fulcrum {

/// One go at a level, from its start: the simulation, what is replayed into it, and what is recorded of it.
class Attempt {
public:
    /// Borrows only `kinds`.
    Attempt(const Level& level, const Kinds& kinds, const PlayOptions& options);

    const Level& level() const { return level_; }
    const Simulation& simulation() const { return sim_; }

    /// The first, if the level has any.
    std::optional<EntityId> player() const;

    /// The player of a second person, while there is one.
    std::optional<EntityId> guest() const;
    /// Takes the level's second player. If it has none, this adds a twin of the first, and as a run cannot
    /// hold that, the recording ends here. There must be a first player.
    void add_guest();
    void remove_guest();
    bool recording_stopped() const { return recording_stopped_; }

    bool is_replay() const { return playback_.has_value(); }
    bool replay_ended() const { return playback_ && playback_->finished(sim_); }

    /// Ends a replay where it is, once this tick's fields are set. It goes on as if it had been played by
    /// hand with these options, and so does its recording.
    void leave_replay(const PlayOptions& options);

    /// `input` is the first player's. A replay ignores both.
    void step(const Input& input, const Input& guest_input = {});

    /// Changes a field now, and records that.
    void set_field(const FieldChange& change);
    /// Every one so far, by hand or by the replay, with its time.
    std::span<const FieldChange> changes() const { return changes_; }

    const std::optional<PlaySession::Goal>& goal() const { return goal_; }

    /// Whether the level has asked to start afresh. It never has in a replay, or where that would throw away
    /// a recording that the options protect.
    bool wants_restart() const { return restart_asked_ && may_restart_; }
    /// Whether a goal has been reached that starts the level afresh by itself.
    bool will_restart() const;

    /// Throws std::logic_error unless it was asked to record.
    Run recording() const;

private:
    bool is_recording() const { return recorder_ && !recording_stopped_; }
    void note_changes(const std::vector<FieldChange>& changes);
    void note_goal(EntityId entity);
    void note_footing();

    Level level_;
    Simulation sim_;
    bool may_restart_;
    std::optional<Playback> playback_;
    std::optional<Recorder> recorder_;
    std::vector<FieldChange> changes_;
    Steadier steadier_;
    Steadier guest_steadier_;
    std::vector<SignalId> goal_signals_;
    std::optional<PlaySession::Goal> goal_;
    std::optional<Expectation> expectation_;
    bool restart_asked_ = false;
    bool recording_stopped_ = false;
    EntityId guest_;
    bool guest_is_twin_ = false;
    std::optional<vec3> footing_;  ///< Where the first player last stood on something that cannot move.
};

}  // namespace fulcrum
