#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace fulcrum::bench {

/// Of the game at 1280 × 720 and the low setting, in milliseconds of the whole process's CPU time.
struct FrameTime {
    std::string run;
    double median = 0;
    double worst = 0;
    int draw_calls = 0;  ///< The most.
};

/// One for each run under a folder, in the order of their names. Throws ViewError if there is no display.
std::vector<FrameTime> measure_frame_times(const std::filesystem::path& folder);

}  // namespace fulcrum::bench
