#pragma once

#include <fulcrum/run/run.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <vector>

namespace fulcrum {

/// Feeds a run's inputs to a fresh simulation of its level, at its rate:
///
///     Simulation sim{level, kinds, {.rate = run.rate}};
///     Playback playback{run, sim};
///     while (!playback.finished(sim)) {
///         playback.feed(sim);
///         sim.step();
///     }
class Playback {
public:
    /// Keeps neither argument. Throws FileError for rows that do not suit the level, such as one for a player
    /// that it lacks, and std::invalid_argument if the rates differ.
    Playback(const Run& run, const Simulation& sim);

    /// Sets the inputs and the fields for the step that starts at `sim.tick()`, and returns the changes that
    /// it made to fields. Throws FileError for one that does not go with the entity's other fields by then.
    std::vector<FieldChange> feed(Simulation& sim);

    /// The part of `feed` that sets fields. What it has set is not set again.
    std::vector<FieldChange> set_fields(Simulation& sim);

    bool finished(const Simulation& sim) const { return sim.tick() >= steps_; }

private:
    /// One player's whole input, from one tick on.
    struct Cue {
        std::int64_t tick = 0;
        EntityId player;
        Input input;
    };

    struct DueChange {
        std::int64_t tick = 0;
        EntityId entity;
        FieldChange change;
    };

    void make(const DueChange& due, Simulation& sim) const;

    std::string file_;
    std::vector<Cue> cues_;
    std::size_t next_ = 0;
    std::vector<DueChange> changes_;
    std::size_t next_change_ = 0;
    std::int64_t steps_ = 0;
};

}  // namespace fulcrum
