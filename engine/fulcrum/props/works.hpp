#pragma once

#include <fulcrum/control/drive.hpp>
#include <fulcrum/props/works_fields.hpp>
#include <fulcrum/sim/gauges.hpp>
#include <fulcrum/sim/setup.hpp>

namespace fulcrum {

/// All that acts on one hinge or slider. Friction, the spring, the notches and the power each have a motor of
/// their own on the joint, so their efforts add up in the solver with a hand's and with whatever pushes. The
/// ratchet, the latch and the lock narrow the joint's limits.
class Works {
public:
    /// Reads the fields of `add_works_fields`.
    explicit Works(Setup& setup);

    const WorksDef& def() const { return def_; }

    /// Adds the joint, with the bodies standing at its start. `anchor` and `axis` are in the world.
    void fasten(BodyId body, BodyId base, vec3 anchor, vec3 axis) {
        fasten(body, base, anchor, axis, def_.start);
    }
    /// Likewise, with them standing at `position`.
    void fasten(BodyId body, BodyId base, vec3 anchor, vec3 axis, float position);
    /// Its own motor is left for a hand. It goes stale when either body is removed or teleported.
    JointId joint() const { return joint_; }

    /// Reads its fields again, and leaves the joint as it stands.
    void retune(Setup& setup);
    /// Keeps the catches as they were, once it is fastened where `before` stood.
    void take_over(const Works& before);
    float position() const { return state_.position; }
    float speed() const { return state_.speed; }

    /// Before and after each of the world's steps, while the joint is there.
    void drive();
    void observe();

    /// The most effort that a hand can meet.
    float resistance() const;

    OutputValue output(std::size_t row) const;
    void hash(Hasher& hasher) const;
    void add_gauges(std::vector<Gauge>& gauges) const;

private:
    struct State {
        float position = 0;
        float speed = 0;
        float pawl = 0;  ///< The ratchet lets it back no further.
        std::optional<float> locked_at;
        bool latched = false;
        bool slammed = false;
    };

    /// Each is added when it is first needed, and idles while it is not.
    struct Drives {
        JointId power;
        JointId notch;
        JointId spring;
        JointId friction;
    };

    void fit_drives();
    float in_file_units(float value) const;
    float nearest_notch() const;
    World& world() const { return sim_.world(); }
    float inertia() const;
    double travel() const;
    bool is_at_rest() const;
    /// In notches from the first, and back.
    float to_notches(float position) const;
    float from_notches(float count) const;

    /// Returns whether the power would have it away from its rest.
    bool run_power();
    void run_spring();
    void run_notches();
    void advance_pawl();
    std::optional<Limits> caught_limits(bool opened);
    bool has_hit_a_stop(float before) const;

    Simulation& sim_;
    EntityId id_;
    WorksDef def_;
    InputPort power_input_;
    InputPort release_;
    InputPort lock_;

    BodyId body_;
    vec3 anchor_{0};      ///< In the body's frame.
    vec3 axis_ = z_axis;  ///< Likewise.
    JointId joint_;
    Drives drives_;
    float power_target_ = 0;  ///< A motor's speed, or a servo's position.
    std::optional<JointDrive> servo_;
    std::optional<JointDrive> notch_;
    State state_;
};

}  // namespace fulcrum
