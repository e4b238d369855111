#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace fulcrum {

/// Water is counted in whole cubic millimetres, so that none is ever made or lost by rounding.
using Water = std::int64_t;

inline Water water_in(double cubic_metres) {
    return std::llround(cubic_metres * 1e9);
}

inline double cubic_metres(Water water) {
    return static_cast<double>(water) / 1e9;
}

/// The water in one tank. A step has three rounds, so that the order of the valves never matters: all of them
/// ask, then each moves its share of what the step began with, and then the tanks commit.
class Reservoir {
public:
    Reservoir(Water capacity, Water water) : capacity_(capacity), water_(water) {}

    Water water() const { return water_; }
    double level() const { return static_cast<double>(water_) / static_cast<double>(capacity_); }

    /// What does not fit is spilled.
    void refill(Water water) { water_ = std::min(water, capacity_); }

    static void ask(Reservoir& from, Reservoir& to, Water wanted) {
        from.asked_out_ += wanted;
        to.asked_in_ += wanted;
    }

    /// Returns how much of what was asked for went across: nothing, if either has been replaced since.
    static Water transfer(Reservoir& from, Reservoir& to, Water wanted) {
        if (from.asked_out_ == 0 || to.asked_in_ == 0) {
            return 0;
        }
        const Water moved = std::min(share(wanted, from.asked_out_, from.water_),
                                     share(wanted, to.asked_in_, to.capacity_ - to.water_));
        from.change_ -= moved;
        to.change_ += moved;
        return moved;
    }

    void commit() { *this = {capacity_, water_ + change_}; }

private:
    /// Where there is too little for all who ask, each gets the same fraction.
    static Water share(Water wanted, Water all_wanted, Water available) {
        if (all_wanted <= available) {
            return wanted;
        }
        const double fraction = static_cast<double>(wanted) / static_cast<double>(all_wanted);
        return static_cast<Water>(static_cast<double>(available) * fraction);
    }

    Water capacity_;
    Water water_;
    Water asked_out_ = 0;
    Water asked_in_ = 0;
    Water change_ = 0;
};

}  // namespace fulcrum
