#pragma once

#include <fulcrum/physics/contact_rules.hpp>
#include <fulcrum/physics/world.hpp>

#include <vector>

namespace fulcrum {

/// A body as a back end is given it.
struct BodySetup {
    Identity identity;
    Pose pose;
    Velocity velocity;
    std::span<const Part> parts;  ///< Valid only during the call.
    float mass = 1;
    float gravity = 0;  ///< This body's acceleration along -y.
    float least_gyration = 0;
};

/// How a dynamic body's mass is spread, in the body's frame.
struct MassSpread {
    vec3 centre{0};
    mat3 inverse_inertia{0};
};

struct BodyMotion {
    Pose pose;
    Velocity velocity;
    bool asleep = false;
};

/// The joint turns about, or slides along, the z axis of two frames, which coincide at position 0.
/// A tether runs between their origins.
struct JointSetup {
    JointType type = JointType::hinge;
    BodyId body;
    BodyId base;  ///< Empty for the world. A back end is never given a fixed body here.
    Pose in_body;
    Pose in_base;
    float position = 0;  ///< As the bodies stand now.
    std::optional<Limits> limits;
    Elastic elastic;
    BallLimits ball;
};

/// A rigid-body library behind World. World checks every handle and number first, and removes a body's
/// joints and motors before the body. To change what a setup holds, it removes the thing and adds it again.
class Backend {
public:
    virtual ~Backend() = default;

    virtual Space space() const = 0;
    /// A new back end of the same kind, with nothing in it.
    virtual std::unique_ptr<Backend> make_empty() const = 0;

    /// Appends a contact for each touch that carried an impulse, but for those that slept through the step.
    virtual void step(float dt, std::vector<Contact>& contacts) = 0;

    virtual MassSpread add_body(const BodySetup& setup) = 0;
    virtual void remove(BodyId body) = 0;
    /// For dynamic bodies and characters.
    virtual BodyMotion motion(BodyId body) const = 0;
    virtual bool is_asleep(BodyId body) const = 0;
    virtual void set_velocity(BodyId body, const Velocity& velocity) = 0;
    virtual void set_damping(BodyId body, float linear, float angular) = 0;
    virtual void wake(BodyId body) = 0;
    /// For any body but a fixed one.
    virtual void set_pose(BodyId body, const Pose& pose) = 0;
    /// Moves a kinematic body during the next step, which lasts `dt`, and no longer.
    virtual void send(BodyId body, const Pose& target, float dt) = 0;

    virtual void add_joint(JointId joint, const JointSetup& setup) = 0;
    virtual void remove(JointId joint) = 0;
    /// Called before each step, with the joint's position and limits then, and a command for each of its
    /// motors. Their number never falls.
    virtual void drive(JointId joint, std::span<const JointCommand> commands, float position,
                       const std::optional<Limits>& limits) = 0;
    virtual float effort(JointId joint, std::size_t motor, float dt) const = 0;
    /// In place of `drive`, for a ball joint.
    virtual void drive_ball(JointId joint, const BallCommand& command) = 0;
    /// With the torque about the body's centre of mass.
    virtual JointLoad load(JointId joint, float dt) const = 0;

    /// `point` is in the body's frame.
    virtual void add_motor(MotorId motor, BodyId body, vec3 point) = 0;
    virtual void remove(MotorId motor) = 0;
    /// Called before each step.
    virtual void drive(MotorId motor, const MotorCommand& command) = 0;
    virtual vec3 force(MotorId motor, float dt) const = 0;
};

/// What a back end keeps for each of World's handles.
template <typename Id, typename T>
class ByHandle {
public:
    T& put(Id id, T value) {
        if (id.index >= values_.size()) {
            values_.resize(id.index + 1);
        }
        return values_[id.index] = std::move(value);
    }

    T& operator[](Id id) { return values_[id.index]; }
    const T& operator[](Id id) const { return values_[id.index]; }

    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

private:
    std::vector<T> values_;
};

}  // namespace fulcrum
