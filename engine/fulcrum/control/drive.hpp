#pragma once

#include <fulcrum/control/pid.hpp>
#include <fulcrum/physics/world.hpp>

namespace fulcrum {

/// Leads a hinge or a slider to a position. A Pid turns the error into a wanted speed, and the joint's motor
/// seeks that speed inside the solver, so the drive yields to what is in the way.
class JointDrive {
public:
    struct Tuning {
        PidGains gains{.kp = 10};
        float max_speed = 8;
        float max_effort = 800;
        /// How hard `max_effort` can slow the load. The drive then brakes in time for its target.
        float braking = unlimited;
        /// The joint's. The drive then comes gently to a stop, whatever the target does.
        std::optional<Limits> limits;
    };

    JointDrive(JointId joint, const Tuning& tuning);

    /// Call before each step. `target_speed` is how fast the target itself moves.
    void seek(World& world, float target, float target_speed, float dt);

    /// Stops seeking. The motor then only resists motion, with at most `friction`.
    void rest(World& world, float friction);

    Tuning& tuning() { return tuning_; }

    void hash(Hasher& hasher) const { pid_.hash(hasher); }

private:
    JointId joint_;
    Tuning tuning_;
    Pid<float> pid_;
};

/// Leads one point of a free body to a place, and optionally the body to an orientation.
class BodyDrive {
public:
    struct Tuning {
        PidGains gains{.kp = 10};
        float max_speed = 8;
        float strength = 800;  ///< The most force, in newtons.
    };

    struct Target {
        vec3 point{0};
        vec3 velocity{0};                 ///< Of the target itself.
        std::optional<quat> orientation;  ///< With none, the body dangles.
    };

    /// Takes hold of the point of `body` that is at `point` now.
    BodyDrive(World& world, BodyId body, vec3 point, const Tuning& tuning);
    BodyDrive(const BodyDrive&) = delete;
    BodyDrive& operator=(const BodyDrive&) = delete;
    /// Lets go. The world must still exist; the body need not.
    ~BodyDrive();

    /// Call before each step.
    void seek(const Target& target, float dt);

    /// Where the held point is now.
    vec3 point() const;
    /// What it exerted in the last step.
    vec3 force() const { return world_.force(motor_); }

    Tuning& tuning() { return tuning_; }

    void hash(Hasher& hasher) const;

private:
    void attach_motor(bool at_centre, const BodyState& state);
    float max_force() const;
    vec3 velocity_toward(vec3 goal, vec3 goal_velocity, vec3 from, const BodyState& state, float dt);
    vec3 spin_toward(quat goal, float max_torque, const BodyState& state, float dt);

    World& world_;
    BodyId body_;
    MotorId motor_;
    bool motor_is_at_centre_ = false;
    vec3 local_point_;
    float radius_;  ///< Of the body: the lever with which the drive turns it.
    Tuning tuning_;
    Pid<vec3> pid_;
    Pid<quat> turn_pid_;
};

/// The most acceleration, in m/s², that a drive should give what it moves. With a cap on force alone, light
/// bodies are driven into walls.
inline constexpr float max_drive_acceleration = 100;

/// The moment of inertia of a dynamic body about the line through `point` along the unit vector `axis`.
float moment_about(const BodyState& state, vec3 point, vec3 axis);

}  // namespace fulcrum
