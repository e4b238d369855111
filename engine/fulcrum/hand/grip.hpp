#pragma once

#include <fulcrum/control/pid.hpp>
#include <fulcrum/physics/joint.hpp>

#include <optional>
#include <variant>

namespace fulcrum {

/// For a loose body: a palm keeps its orientation, and from a pinch it dangles.
struct FreeGrip {
    bool keeps_orientation = false;
    PidGains gains;
    /// With this, it is taken only by an edge that is this near to the aim, and it turns with the arm.
    std::optional<float> edge_range;
};

/// For a body that is stuck fast: the hand takes it by an edge, and can only tug.
struct TugGrip {
    float edge_range = 0;
};

/// For a body on a hinge or a slider, which the hand moves through the joint's own motor.
struct AxisGrip {
    JointId joint;
    JointType type = JointType::hinge;
    BodyId base;         ///< Empty for the world.
    vec3 anchor{0};      ///< In the base's frame.
    vec3 axis = z_axis;  ///< Likewise.
    std::optional<Limits> limits;
    PidGains gains;
    float friction = 0;    ///< The effort that the motor rests at after letting go.
    float resistance = 0;  ///< The most effort that the joint's other motors put up against the hand.
};

/// How a body is to be held.
using Grip = std::variant<FreeGrip, AxisGrip, TugGrip>;

/// The holder, as it is this step.
struct Reach {
    vec3 eye{0};
    vec3 aim{0};
    vec3 velocity{0};
    float reach = 3;       ///< From the eye, in metres.
    float strength = 800;  ///< In newtons.
    BodyId self;           ///< The holder's own body, if it has one.
    BodyId ground;         ///< What it stands on, if anything.
    vec3 turn{0};          ///< Of a loose body in the hand: an axis times radians a second.
    /// How the hand tries to move, in metres a second. Given this, a mechanism ignores `aim`.
    std::optional<vec3> push;
};

}  // namespace fulcrum
