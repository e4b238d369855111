#pragma once

#include <fulcrum/physics/body.hpp>

#include <optional>

namespace fulcrum {

using JointId = Handle<struct JointTag>;
using MotorId = Handle<struct MotorTag>;

/// In radians for a hinge, where they may span many turns, and metres for a slider.
struct Limits {
    float low = 0;
    float high = 0;

    friend bool operator==(const Limits&, const Limits&) = default;
};

enum class JointType {
    hinge,
    slider,
    weld,    ///< Leaves no way to move. It has no use for an axis, a position or limits.
    tether,  ///< A rope or a spring between two points. Its position is their distance.
    ball,    ///< Turns every way about a point. It is made from a BallJointDef.
};

/// What pulls or pushes a tether to a length. With no stiffness it does nothing.
struct Elastic {
    float length = 0;
    float stiffness = 0;  ///< N/m
    float damping = 0;    ///< N·s/m
};

/// Ties a dynamic body to its base. The two do not collide with each other, unless it is a tether.
struct JointDef {
    JointType type = JointType::hinge;
    BodyId body;
    BodyId base;         ///< Empty for the world.
    vec3 anchor{0};      ///< In the world, as the bodies stand now.
    vec3 axis = z_axis;  ///< Likewise. In 2D a hinge's is +z or -z, and a slider's lies in the plane.
    float position = 0;  ///< The joint's angle or offset as the bodies stand now.
    std::optional<Limits> limits;
    vec3 base_anchor{0};  ///< A tether's other end, in the world.
    Elastic elastic;      ///< A tether's.
};

/// Along or about a joint's axis, in metres or radians.
struct JointState {
    float position = 0;  ///< A hinge's counts whole turns.
    float speed = 0;
    float effort = 0;  ///< The motor's force or torque in the last step.
};

/// The solver seeks `speed` with a force or torque of at most `max_effort`. Speed 0 makes it friction.
struct JointCommand {
    float speed = 0;
    float max_effort = 0;
};

/// In radians. A ball joint's turn is a twist about its y axis, and then a swing of that axis. Its three
/// angles are the swing's rotation vector in x and z, and the twist in y.
struct BallLimits {
    vec3 low{-pi};
    vec3 high{pi};

    friend bool operator==(const BallLimits&, const BallLimits&) = default;
};

/// Ties a dynamic body to its base by a frame in each, which coincide at angles of zero. The two do not
/// collide. In 2D the frames turn only about z, and only that angle moves. Join a figure from its root out.
struct BallJointDef {
    BodyId body;
    BodyId base;  ///< Empty for the world.
    Pose in_body;
    Pose in_base;
    BallLimits limits;
};

/// The solver seeks a spin of the body relative to the base, in the world's axes, with a torque no longer
/// than `max_torque`. No spin makes it friction.
struct BallCommand {
    vec3 spin{0};
    float max_torque = 0;
};

/// What a joint exerted on its body in the last step, motors and limits included. The base felt the opposite.
struct JointLoad {
    vec3 force{0};
    vec3 torque{0};  ///< About the anchor.
};

/// A joint as it stands in the world. A hinge turns about, and a slider runs along, the z axis of its two
/// frames, which coincide at position 0. A tether runs between their origins.
struct JointView {
    JointId joint;
    JointType type = JointType::hinge;
    BodyId body;
    BodyId base;  ///< Empty for the world.
    Pose on_body;
    Pose on_base;
    float position = 0;
    std::optional<Limits> limits;  ///< Of any but a ball joint.
    vec3 angles{0};                ///< A ball joint's.
    BallLimits ball;
};

/// The solver seeks a velocity for one point of a body, and a spin for the whole. Each cap is on the length
/// of the vector, not on each axis, and a cap of 0 leaves that motion free.
struct MotorCommand {
    vec3 velocity{0};
    float max_force = 0;
    vec3 spin{0};
    float max_torque = 0;
};

}  // namespace fulcrum
