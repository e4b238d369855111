#pragma once

#include <fulcrum/sim/setup.hpp>

#include <utility>

namespace fulcrum {

/// An input field that acts when its signal comes on. One that is on from the start has not come on.
class Edge {
public:
    Edge(Setup& setup, std::string_view field) : port_(setup.input(field)) {}

    /// Call it once in each step.
    bool rose(const Simulation& sim) {
        const bool on = sim.read(port_) >= on_threshold;
        return !std::exchange(was_on_, on) && on;
    }

    void reset() { was_on_ = true; }
    void hash(Hasher& hasher) const { hasher.add(was_on_); }

private:
    InputPort port_;
    bool was_on_ = true;
};

}  // namespace fulcrum
