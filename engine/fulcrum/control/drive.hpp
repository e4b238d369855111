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
    };

    JointDrive(JointId joint, const Tuning& tuning);

    /// Call before each step. `target_speed` is how fast the target itself moves.
    void seek(World& world, float target, float target_speed, float dt);

    /// Stops seeking. The motor then only resists motion, with at most `friction`.
    void rest(World& world, float friction);

    Tuning& tuning() { return tuning_; }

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

private:
    World& world_;
    BodyId body_;
    MotorId motor_;
    vec3 local_point_;
    Tuning tuning_;
    Pid<vec3> pid_;
};

}  // namespace fulcrum
