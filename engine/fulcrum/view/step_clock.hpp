#pragma once

#include <algorithm>
#include <cmath>

namespace fulcrum {

/// Turns the time between frames into whole steps of a simulation.
class StepClock {
public:
    /// The most that one frame counts for. Without a limit, slow steps would call for ever more steps, and a
    /// stall would end with the player somewhere else.
    static constexpr double longest_frame = 0.1;

    explicit StepClock(int rate) : rate_{rate} {}

    static double counted(double elapsed) { return elapsed > 0 ? std::min(elapsed, longest_frame) : 0; }

    /// How many steps are now due.
    int advance(double elapsed) {
        // Frames of exactly one step must not fall short through rounding.
        constexpr double slack = 1e-6;
        owed_ += counted(elapsed) * rate_;
        const double due = std::floor(owed_ + slack);
        owed_ -= due;
        return static_cast<int>(due);
    }

    /// How far the present is into the next step, from 0 to 1.
    float blend() const { return static_cast<float>(std::max(owed_, 0.0)); }

private:
    int rate_;
    double owed_ = 0;  ///< In steps.
};

}  // namespace fulcrum
