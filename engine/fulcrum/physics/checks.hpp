#pragma once

#include <fulcrum/physics/joint.hpp>

namespace fulcrum {

/// No coordinate is larger. A dynamic body that gets this far is held there.
inline constexpr float world_extent = 1e7F;
/// Faster velocities are shortened to these, in metres and radians a second.
inline constexpr float top_speed = 1000;
inline constexpr float top_spin = 1000;

/// Throws std::invalid_argument with this message unless the condition holds.
void require(bool condition, const char* message);

/// As clamp_length, for a vector whose squared length may overflow.
vec3 shortened(vec3 v, float limit);

// Each of these returns its argument in the form that a back end can take, or throws std::invalid_argument.
// In 2D, what a vector has outside the plane is dropped.

vec3 checked_point(vec3 point);
vec3 checked_vector(vec3 v, float limit, Space space);
float checked_damping(float damping);
Pose checked(const Pose& pose, Space space);
Velocity checked(const Velocity& velocity, Space space);
std::vector<Part> checked(std::vector<Part> parts, BodyType type, Space space);
BodyDef checked(BodyDef def, Space space);
Limits checked(const Limits& limits);
JointDef checked(JointDef def, Space space);
BallJointDef checked(BallJointDef def, Space space);
BallCommand checked(const BallCommand& command, Space space);
JointCommand checked(const JointCommand& command);
MotorCommand checked(const MotorCommand& command, Space space);
Ray checked(const Ray& ray);

}  // namespace fulcrum
