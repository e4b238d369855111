#pragma once

#include <fulcrum/run/run.hpp>
#include <fulcrum/sim/kinds.hpp>

namespace fulcrum {

struct RunAsTest {
    Run run;
    bool reaches_goal = false;
};

/// A recording, with expectations in place of its own that it meets on this level:
///
/// - If it reaches a goal: that goal, by a tenth more time and half a second. The input that is held at the
///   goal goes on to then, so a slightly slower player still arrives.
/// - If not: the last few things that it switches on for good, such as a checkpoint, with the same margin.
/// - That each player dies no more often than it does.
///
/// Throws FileError if the run does not suit the level.
RunAsTest as_test(Run recording, const Level& level, const Kinds& kinds);

/// Something about a signal that a run meets on this level, for a person to start from: that a flag comes on
/// by a time, or always or never is on; or the range that a number keeps within. Throws as `as_test` does.
Expectation expectation_for(const std::string& signal, Run run, const Level& level, const Kinds& kinds);

}  // namespace fulcrum
