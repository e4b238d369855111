#pragma once

#include <filesystem>

namespace fulcrum::bench {

struct ReplayCost {
    bool is_flat = false;
    double times_real_time = 0;  ///< With the building of the level, but not its reading.
    bool passes = false;
};

/// The median of a few plays of a run, in CPU time.
ReplayCost measure_replay(const std::filesystem::path& run_file);

struct ScrubCost {
    double worst_scrub = 0;  ///< In ms, from the playhead's move to a full draw list.
    double filming = 0;      ///< The ms that the film adds to a step.
    double mebibytes = 0;
    double catching_up = 0;  ///< The seconds before play can resume from the last tick.
};

/// For three minutes of a run's input, over and over, in CPU time.
ScrubCost measure_scrubbing(const std::filesystem::path& run_file);

}  // namespace fulcrum::bench
