#pragma once

#include <bench/crowd/crowd.hpp>
#include <bench/stopwatch.hpp>

#include <string>

namespace fulcrum::bench {

/// What ten seconds of a crowd cost, and how much work it did in them.
struct Trial {
    double microseconds = 0;  ///< For one tick of one character.
    int falls = 0;            ///< Characters that were ever well under the ground.
    double airborne_percent = 0;
    double mean_path = 0;  ///< Horizontal, in metres.
};

/// The crowd must be fresh, and made from the same scene and plans.
Trial run_trial(const Scene& scene, std::span<const Itinerary> plans, Side& crowd,
                Stopwatch::Clock clock = Stopwatch::Clock::thread);

/// How the work differs from what the scene should take. Empty if the time can be set beside another's.
std::vector<std::string> faults_of(const Trial& trial, const Scene& scene);

}  // namespace fulcrum::bench
