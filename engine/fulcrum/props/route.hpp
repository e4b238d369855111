#pragma once

#include <fulcrum/geometry/math.hpp>

#include <vector>

namespace fulcrum {

/// A timetable along a path of points: there and back again, or round a loop.
class Route {
public:
    struct Def {
        std::vector<vec3> points;
        float speed = 2;  ///< The mean, while it is moving.
        float wait = 0;   ///< At each point.
        bool eased = false;
        bool loops = false;
    };

    struct Place {
        vec3 offset{0};
        float travel = 0;  ///< The fraction of the path's length.
    };

    explicit Route(const Def& def);

    /// It leaves the first point at time 0.
    Place at(double time) const;

    /// How many legs have been gone in this round, where a leg's pause counts as one more.
    double progress_at(double time) const;
    /// The time in the first round at which it has come that far.
    double time_at(double progress) const;

private:
    struct Leg {
        double start = 0;
        double duration = 0;
        Place from;
        Place to;
    };

    std::vector<Leg> legs_;
    vec3 first_{0};
    double period_ = 0;
    double wait_;
    bool eased_;
};

}  // namespace fulcrum
