#pragma once

#include <fulcrum/run/run.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <vector>

namespace fulcrum {

/// An expectation that was not met.
struct Failure {
    std::size_t expectation = 0;  ///< Its place among the run's.
    std::int64_t tick = 0;        ///< When it failed.
    Diagnostic diagnostic;        ///< What was expected, what happened, and when.
};

/// Checks a run's expectations as it plays. The signals of an entity that is removed read 0.
class Referee {
public:
    /// Borrows the run. Throws FileError for signals that the level lacks.
    Referee(const Run& run, const Simulation& sim);

    /// Call at every tick, from 0 to the last.
    void observe(const Simulation& sim);

    /// In the order of the expectations.
    std::vector<Failure> failures() const;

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

    /// What happened instead.
    struct Shortfall {
        std::int64_t tick = 0;
        std::string words;
    };

    /// Nothing if the expectation was met.
    std::optional<Shortfall> shortfall(const Watch& watch) const;

    const Run& run_;
    std::vector<Watch> watches_;
};

}  // namespace fulcrum
