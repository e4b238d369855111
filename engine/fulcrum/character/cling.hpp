#pragma once

#include <fulcrum/physics/body.hpp>

namespace fulcrum {

/// What a character holds on to with its hands, and where it is from there. Vectors are in the world.
struct Cling {
    enum class Type : std::uint8_t {
        ledge,
        pole,
        mantle,  ///< It is pulling itself up over the edge.
    };

    Type type = Type::ledge;
    BodyId body;
    Pose body_pose;  ///< When last seen.

    vec3 point{0};          ///< Between the hands: on the edge, or on the pole's axis.
    vec3 along = z_axis;    ///< The edge, or up the pole.
    vec3 outward = x_axis;  ///< Horizontal, toward the side that the character is on.
    float radius = 0;       ///< Of a pole.

    float drop = 0;      ///< How far the feet are below `point`.
    float standoff = 0;  ///< And how far out from it.
    float time = 0;      ///< Since it took hold.

    vec3 feet() const { return point + outward * standoff - y_axis * drop; }
};

}  // namespace fulcrum
