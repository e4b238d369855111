#pragma once

#include <fulcrum/run/run.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <vector>

namespace fulcrum {

/// Checks a run's expectations as it plays. The signals of an entity that is removed read 0.
class Referee {
public:
    /// Borrows the run. Throws FileError for signals that the level lacks.
    Referee(const Run& run, const Simulation& sim);

    /// Call at every tick, from 0 to the last.
    void observe(const Simulation& sim);

    /// For each expectation that was not met: what was expected, what happened, and when.
    std::vector<Diagnostic> failures() const;

private:
    struct Sample {
        std::int64_t tick = 0;
        double value = 0;
    };

    struct Watch {
        const Expectation* expectation = nullptr;
        SignalId signal;
        bool is_flag = false;
        std::optional<Sample> first_as_wanted;
        std::optional<Sample> first_otherwise;
        std::optional<Sample> at_its_time;
    };

    /// What happened instead; nothing if the expectation was met.
    std::optional<std::string> shortfall(const Watch& watch) const;

    const Run& run_;
    std::vector<Watch> watches_;
};

}  // namespace fulcrum
