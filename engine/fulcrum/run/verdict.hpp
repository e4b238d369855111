#pragma once

#include <fulcrum/run/referee.hpp>

#include <functional>
#include <stop_token>

namespace fulcrum {

/// How a run did as a test.
struct Verdict {
    std::vector<Failure> failures;
    std::vector<Diagnostic> mistakes;  ///< Why it could not be played.

    bool passed() const { return failures.empty() && mistakes.empty(); }
};

/// Plays a run on the level that `load` gives. It throws nothing: whatever goes wrong, in `load` or in a
/// game's own kind too, is a mistake, and so is a run that expects nothing. Nothing if it was stopped.
std::optional<Verdict> test_run(const Run& run, const std::function<Level()>& load, const Kinds& kinds,
                                const std::stop_token& stop = {});

/// In the last step.
bool has_player_died(const Simulation& sim);

}  // namespace fulcrum
