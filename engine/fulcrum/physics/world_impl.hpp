#pragma once

#include <fulcrum/base/slot_map.hpp>
#include <fulcrum/physics/backend.hpp>
#include <fulcrum/physics/body_index.hpp>
#include <fulcrum/physics/checks.hpp>
#include <fulcrum/physics/contact_list.hpp>

namespace fulcrum {

struct BodyRecord {
    BodyDef def;  ///< With the pose and velocity that the body has now.
    MassSpread spread;
    bool asleep = false;
    bool lay_still = true;  ///< Through the last step, so that its contacts are as they were.
    std::optional<Pose> target;
    std::vector<JointId> joints;  ///< Those it is the body or the base of.
    std::vector<MotorId> motors;
    std::vector<BodyId> ignored;

    BodyState state() const;
};

struct JointRecord {
    JointSetup setup;             ///< With the position that the joint has now, and a base of any type.
    std::vector<JointId> drives;  ///< The first is the joint's own handle.
    BallCommand ball_command;
};

/// One motor of a joint, which is what a JointId names.
struct DriveRecord {
    JointId joint;
    JointCommand command;
    float effort = 0;
};

struct MotorRecord {
    BodyId body;
    vec3 point{0};  ///< In the body's frame.
    MotorCommand command;
    vec3 force{0};
};

/// The records hold the truth, and the back end and the index are made from them.
struct World::Impl {
    std::unique_ptr<Backend> backend;
    Space space = Space::three_d;
    float gravity = 0;
    float last_dt = 1;
    SlotMap<BodyId, BodyRecord> bodies;
    SlotMap<JointId, DriveRecord> drives;
    ByHandle<JointId, JointRecord> joints;
    SlotMap<MotorId, MotorRecord> motors;
    std::vector<BodyId> movers;  ///< All but the fixed.
    std::vector<JointId> joint_ids;
    std::vector<MotorId> motor_ids;
    BodyIndex index;
    ContactList contacts;
    std::vector<JointCommand> commands;  ///< Kept only to be used again.

    // Bodies: world.cpp.

    /// With its motors, but not its joints.
    void add_to_backend(BodyId body);
    /// Puts a body, with its joints and motors, into the back end and the index; and takes it out.
    void install(BodyId body);
    void uninstall(BodyId body);
    void wake(BodyId body);
    void wake_neighbours(BodyId body);

    template <typename Change>
    void rebuild(BodyId body, Change&& change) {
        BodyRecord& record = bodies.at(body);
        uninstall(body);
        change(record);
        install(body);
    }

    // Joints and motors: world_joints.cpp.

    /// By the handle of any of its drives.
    JointRecord& joint_of(JointId drive) { return joints[drives.at(drive).joint]; }
    JointId add_joint(const JointSetup& setup);
    void install(JointId joint);
    /// In the world: the body's, then the base's.
    std::pair<Pose, Pose> frames_of(const JointSetup& setup) const;
    void wake_ends(const JointSetup& setup);
    /// The joint's speed, and its position with as many turns as bring it nearest to `expected`.
    float speed_of(const JointSetup& setup) const;
    float position_of(const JointSetup& setup, float expected) const;
    void drive_joints_and_motors(float dt);
    void read_joints_and_motors(float dt);
    void keep_within_limits(JointSetup& setup);

    // Ball joints: world_ball_joints.cpp.

    void keep_together(const JointSetup& setup);

    // Stepping: world_step.cpp.

    void prepare(BodyId body, float dt);
    /// Returns false, and stops the body, if its motion is not finite.
    bool read_back(BodyId body);
    void restart_backend();
};

}  // namespace fulcrum
