#pragma once

#include <fulcrum/run/run.hpp>
#include <fulcrum/sim/kinds.hpp>

#include <functional>

namespace fulcrum {

/// How far a search has come.
struct SolveProgress {
    double seconds = 0;
    std::size_t places = 0;      ///< That it has stood in so far.
    float distance = unlimited;  ///< The nearest that it has come to a goal.
};

/// How a search is to be made.
struct SolveOptions {
    int rate = 60;
    /// In seconds of the clock. It changes only whether the search finishes, never what it finds.
    double budget = 20;
    bool survey = false;  ///< Also fills in the Survey, and each jump's slack.
    /// Called about ten times a second, on the searching thread. False cancels the search.
    std::function<bool(const SolveProgress&)> on_progress;
};

/// One jump of a route.
struct RouteJump {
    std::int64_t tick = 0;
    vec3 from{0};
    vec3 to{0};
    /// How many ticks sooner, and later, it could be made and still land there. Each is counted up to half a
    /// second.
    int early = 0;
    int late = 0;

    int slack() const { return early + late; }
};

/// What the search saw of the level, on the route or not.
struct Survey {
    std::vector<vec3> reached;        ///< Places that can be stood in, under a metre apart.
    std::vector<vec3> traps;          ///< Those of them from which it found no way back, on, or to a respawn.
    std::vector<std::string> missed;  ///< The prizes, such as coins, that it could not touch.
};

/// What a search found, however it ended.
struct Solution {
    enum class Outcome {
        solved,
        exhausted,  ///< It tried all that it knows how to. That is no proof that there is no way.
        out_of_time,
        cancelled,
    };

    Outcome outcome = Outcome::exhausted;
    /// If solved, a run that has been replayed to the goal with no death, and expects that.
    Run run;
    std::vector<vec3> route;         ///< The feet at each tick: to the goal, or else to the nearest place.
    std::vector<std::string> deeds;  ///< What it works on the way: "turn `wheel`".
    std::vector<RouteJump> jumps;
    SolveProgress progress;
    vec3 nearest{0};                   ///< The place of `progress.distance`.
    std::vector<std::string> untried;  ///< What this level offers that the search does not do.
    std::optional<Survey> survey;      ///< None unless it was asked for, and there was time to finish it.

    bool is_solved() const { return outcome == Outcome::solved; }
};

/// Searches for input that takes the first player to a goal. Throws FileError if the level has mistakes, no
/// player or no goal.
Solution solve(const Level& level, const Kinds& kinds, const SolveOptions& options = {});

/// For a person: a few lines, each ending in a newline.
std::string describe(const Solution& solution, Space space);

}  // namespace fulcrum
