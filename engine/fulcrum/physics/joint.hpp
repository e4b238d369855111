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
};

enum class JointType { hinge, slider };

/// Leaves a dynamic body one way to move against its base. The two do not collide with each other.
struct JointDef {
    JointType type = JointType::hinge;
    BodyId body;
    BodyId base;         ///< Empty for the world.
    vec3 anchor{0};      ///< In the world, as the bodies stand now.
    vec3 axis = z_axis;  ///< Likewise. In 2D a hinge's is +z or -z, and a slider's lies in the plane.
    float position = 0;  ///< The joint's angle or offset as the bodies stand now.
    std::optional<Limits> limits;
};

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

/// The solver seeks a velocity for one point of a body, and a spin for the whole. Each cap is on the length
/// of the vector, not on each axis, and a cap of 0 leaves that motion free.
struct MotorCommand {
    vec3 velocity{0};
    float max_force = 0;
    vec3 spin{0};
    float max_torque = 0;
};

}  // namespace fulcrum
