#pragma once

#include <editor/core/selection.hpp>
#include <fulcrum/sim/gauges.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <deque>
#include <map>

namespace fulcrum::editor {

struct PlotReading {
    float value = 0;
    float target = 0;
    float effort = 0;

    friend bool operator==(const PlotReading&, const PlotReading&) = default;
};

/// A reading that held from one tick to another, both included.
struct Stretch {
    std::int64_t first = 0;
    std::int64_t last = 0;
    PlotReading reading;
};

/// The past of one controller or one signal.
struct Series {
    std::string name;  ///< `door.angle` for a signal, and `door: spring` for a controller.
    std::string unit;
    std::string effort_unit;  ///< Empty if it has no effort.
    bool has_target = false;
    bool is_flag = false;
    std::deque<Stretch> stretches;  ///< In order, with gaps where it was not at work.

    std::optional<PlotReading> at(std::int64_t tick) const;
};

/// What the controllers and the signals did lately. It outlasts the play.
class PlotHistory {
public:
    static constexpr int seconds_kept = 60;
    /// In a level with more entities than this, only the selected and the pinned are followed.
    static constexpr std::size_t most_followed = 1000;

    /// Call at tick 0, which starts afresh, and after every step. What it had from that tick on is dropped.
    void observe(const Simulation& sim, const Selection& selection);

    std::int64_t tick() const { return tick_; }
    int rate() const { return rate_; }

    /// The pinned, and then the selection's, with each entity's controllers before its signals.
    std::vector<const Series*> shown(const Selection& selection) const;
    /// Of every series.
    std::vector<std::string> names() const;

    bool is_pinned(const std::string& name) const { return pinned_.contains(name); }
    void toggle_pin(const std::string& name) { toggle(pinned_, name); }

private:
    struct Followed {
        std::vector<Series> controllers;
        std::vector<Series> signals;
    };

    void drop_after(std::int64_t tick);
    void follow(const Simulation& sim, EntityId entity);
    void append(Series& series, const PlotReading& reading) const;

    std::map<std::string, Followed, std::less<>> entities_;
    Selection pinned_;
    std::vector<Gauge> gauges_;
    std::int64_t tick_ = 0;
    int rate_ = 60;
};

/// An axis whose ends and marks are multiples of 1, 2 or 5 times a power of ten.
struct PlotAxis {
    double low = 0;
    double high = 1;
    double step = 1;
};

/// One that covers the range in about `steps` steps. A range of no width is given some.
PlotAxis axis_over(double low, double high, int steps);

}  // namespace fulcrum::editor
