#pragma once

#include <fulcrum/physics/body.hpp>

#include <vector>

namespace fulcrum {

/// What decides whether a body touches another.
struct Identity {
    BodyId id;
    BodyType type = BodyType::fixed;
    Filter filter;
    std::vector<BodyId> bases;  ///< Of its joints.
    std::vector<BodyId> ignored;
};

bool may_touch(const Identity& a, const Identity& b);

float combined_friction(const Surface& a, const Surface& b);

/// Two parts that touch, as the solver is about to see them.
struct Meeting {
    vec3 normal = y_axis;  ///< From the first toward the second.
    float depth = 0;       ///< Of the overlap.
    float closing = 0;     ///< How much nearer their speeds bring them in one step.
    bool pressed = false;  ///< Whether they pushed on each other in the last step.
};

/// Whether a one-way surface lets the other part through.
bool passes_through(const Surface& first, const Surface& second, const Meeting& touch);

}  // namespace fulcrum
