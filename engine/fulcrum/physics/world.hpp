#pragma once

#include <fulcrum/base/hasher.hpp>
#include <fulcrum/physics/joint.hpp>
#include <fulcrum/physics/surroundings.hpp>

#include <memory>
#include <span>

namespace fulcrum {

class Backend;

/// What a ray met. `tag` is that of the part.
struct WorldHit {
    BodyId body;
    std::uint32_t tag = 0;
    float distance = 0;
    vec3 point{0};
    vec3 normal = y_axis;
};

/// Two bodies that pressed on each other in the last step, or that rest asleep on each other.
struct Contact {
    BodyId a;
    BodyId b;
    std::uint32_t tag_a = 0;
    std::uint32_t tag_b = 0;
    vec3 point{0};
    vec3 normal = y_axis;  ///< From `a` toward `b`.
    float impulse = 0;     ///< Along the normal, summed over the touching points.
};

/// Rigid bodies, joints and queries, the same in 2D and 3D. A back end integrates and solves; queries use our
/// own exact geometry. A stale handle throws std::out_of_range, and a number that is not finite, or a
/// definition that makes no sense, std::invalid_argument: nothing reaches an assert in a back end.
/// Coordinates go up to 1e7 m, and speeds are cut to 1,000 metres or radians a second.
/// Const members may be called from several threads at once.
class World final : public Surroundings {
public:
    /// Takes `make_box2d_backend()` or `make_bullet_backend()`. Gravity pulls along -y.
    World(std::unique_ptr<Backend> backend, float gravity);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() override;

    void step(float dt);
    float gravity() const;

    BodyId add_body(BodyDef def);
    /// Its joints and motors go with it, and what rested on it wakes.
    void remove(BodyId body);
    bool contains(BodyId body) const;

    BodyType type(BodyId body) const;
    BodyState state(BodyId body) const;
    Pose pose(BodyId body) const;
    float mass(BodyId body) const;
    bool is_asleep(BodyId body) const;

    std::span<const Part> parts(BodyId body) const;
    /// The body keeps its mass, its frame and its joints.
    void set_parts(BodyId body, std::vector<Part> parts);
    Filter filter(BodyId body) const;
    void set_filter(BodyId body, Filter filter);
    void set_damping(BodyId body, float linear, float angular);
    /// The body keeps its velocity and its joints.
    void set_mass(BodyId body, float mass, float gravity_scale = 1);
    /// `part` is an index into `parts`.
    void set_surface(BodyId body, std::size_t part, const Surface& surface);
    /// The body passes through these others, in place of those that it was last given. Queries are unchanged.
    void set_ignored(BodyId body, std::vector<BodyId> others);
    /// Other types than dynamic are not affected.
    void wake(BodyId body);

    /// A kinematic body arrives at the end of the next step, and then stands still until it is sent again.
    void move_to(BodyId body, const Pose& target);
    /// Where it has been sent for the coming step, or else where it is.
    Pose destination(BodyId body) const;
    /// Between dynamic and kinematic. It keeps its mass, and loses its motors and the joints whose `body` it
    /// is.
    void set_type(BodyId body, BodyType type);
    /// Puts a body somewhere else at once: for respawning and for characters' stand-ins, never for control.
    /// Its joints, which would be torn, are removed.
    void teleport(BodyId body, const Pose& pose, const Velocity& velocity = {});
    /// As teleport, for a dynamic body that keeps its joints: the caller moves all that is joined to it too.
    void teleport_joined(BodyId body, const Pose& pose, const Velocity& velocity = {});
    /// Wakes a dynamic body and changes its velocity at once. Other types are not affected.
    void apply_impulse(BodyId body, vec3 impulse, vec3 point);

    JointId add_joint(const JointDef& def);
    void remove(JointId joint);
    bool contains(JointId joint) const;
    JointState state(JointId joint) const;
    /// For a hinge or a slider. Holds until it is changed.
    void command(JointId joint, const JointCommand& command);
    JointCommand last_command(JointId joint) const;
    /// For a hinge or a slider.
    void set_limits(JointId joint, std::optional<Limits> limits);
    /// Gives a hinge or a slider one more motor, whose effort adds to the others': friction beside a servo,
    /// say. The handle stands for the same joint, but for its own command and effort. Removing either
    /// removes both.
    JointId add_drive(JointId joint);
    JointId add_ball_joint(const BallJointDef& def);
    /// Holds until it is changed.
    void command_ball(JointId joint, const BallCommand& command);
    /// Oldest first, without the handles that add_drive gave.
    std::span<const JointId> joints() const;
    /// Its body and its base, in far less time than a view takes.
    std::pair<BodyId, BodyId> ends(JointId joint) const;
    JointView view(JointId joint) const;
    /// While its bodies sleep, what it exerted when they last moved.
    JointLoad load(JointId joint) const;

    /// A motor between the world and the point of a dynamic body that is at `point` now.
    MotorId add_motor(BodyId body, vec3 point);
    void remove(MotorId motor);
    bool contains(MotorId motor) const;
    /// Holds until it is changed.
    void command(MotorId motor, const MotorCommand& command);
    /// What the motor exerted in the last step.
    vec3 force(MotorId motor) const;

    std::span<const Contact> contacts() const;

    /// The nearest hit.
    std::optional<WorldHit> raycast(const Ray& ray, const QueryFilter& filter = {}) const;

    Space space() const override;
    void gather(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const override;
    std::optional<BodyState> find_state(BodyId body) const override;

    /// Adds the pose and velocity of every body that can move.
    void hash(Hasher& hasher) const;

private:
    friend class Vicinity;

    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum
