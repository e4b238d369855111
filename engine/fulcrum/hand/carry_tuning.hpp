#pragma once

#include <fulcrum/physics/body.hpp>

namespace fulcrum {

/// How a body follows its place in front of the one who carries it.
struct CarryTuning {
    float stiffness = 800;  ///< N/m
    float damping = 50;     ///< N·s/m, against the difference from the velocity that it matches.
    float match = 1;        ///< The share of the carrier's velocity that it takes on.
    float drag = 0;         ///< The body's own damping while carried, per second.

    float far_distance = 3;  ///< From its place. Beyond it the pull is `far_pull` times as hard.
    float far_pull = 3;
    float exponential_base = 1;  ///< The pull grows by this factor with each metre past `exponential_from`.
    float exponential_from = 1;

    Layers ignores = 0;  ///< Besides its own, and the carrier's layer.

    /// How many times as hard as the plain spring it pulls at this distance from its place.
    float boost(float distance) const;
};

/// Per second, as in BodyDef.
struct Damping {
    float linear = 0;
    float angular = 0;
};

}  // namespace fulcrum
