#pragma once

#include <string>
#include <vector>

namespace fulcrum::bench {

struct RecordingSize {
    std::string devices;
    double kilobytes = 0;
    double rows = 0;
    bool replays_exactly = false;
};

/// Of a minute's play by scripted hands, which are never at rest, on each sort of device.
std::vector<RecordingSize> measure_recording_sizes();

}  // namespace fulcrum::bench
