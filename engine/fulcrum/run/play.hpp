#pragma once

#include <fulcrum/run/referee.hpp>

#include <functional>

namespace fulcrum {

/// Plays a whole run on a level, and returns the expectations that failed. `observe` sees every tick from 0
/// to the last. Throws FileError, before the first step, with all that does not suit the level; or
/// later, for a `set` that does not go with the entity's other fields by then.
std::vector<Failure> judge(const Run& run, const Level& level, const Kinds& kinds,
                           const std::function<void(const Simulation&)>& observe = {});

/// The same, with only the failures' messages.
std::vector<Diagnostic> play(const Run& run, const Level& level, const Kinds& kinds,
                             const std::function<void(const Simulation&)>& observe = {});

}  // namespace fulcrum
