#pragma once

#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>
#include <fulcrum/sim/tunable.hpp>

namespace fulcrum {

/// A free joint: an entity that ties the body of another to that of a third, or to the world.
///
/// When one of the two respawns, so does all that links tie to it. When one is removed, the link parts;
/// when one breaks, it parts until that one respawns.
class Link : public Prop, public Tunable {
public:
    /// `far_end` is where it holds the body, in the entity's frame. It holds the base at its origin.
    explicit Link(Setup& setup, vec3 far_end = vec3{0});
    ~Link() override;

    /// Throws std::invalid_argument if the fields name what cannot be tied.
    void start() final;
    void drive() final;
    void move() final;
    void sense() final;
    void reset() final;
    void hash(Hasher& hasher) const override;
    void draw(DrawList& list, const Figure& figure, const Pose& pose, float blend) const final;
    bool retune(Setup& setup, std::string_view field) final;
    /// Its ends are placed by where the bodies began, so it sends them back there.
    void take_over(const Prop& before, std::string_view field) final;

protected:
    /// Its frame as the base carries it, and that of its far end as the body does, in the world.
    struct Ends {
        Pose on_base;
        Pose on_body;
    };

    World& world() const { return sim_.world(); }
    bool holds() const { return world().contains(joint_); }
    JointId joint() const { return joint_; }
    /// Replaces the joint, with the bodies where they are.
    void fasten_again();

private:
    /// Adds the joint, with the bodies standing as they began.
    virtual JointId fasten(BodyId body, BodyId base, const Ends& ends) = 0;
    /// For any field but those that say what it ties, and where.
    virtual void retune_joint(Setup& /*setup*/) {}
    /// Called only while it holds.
    virtual void before_step() {}
    virtual void after_step() {}
    virtual void draw_between(DrawList& list, const Figure& figure, const Ends& ends) const;

    BodyId body_named(const std::string& name) const;
    Ends ends() const;
    bool has_both_bodies() const;
    bool awaits_mending() const;
    void tie();
    std::vector<Link*> assembly();

    Simulation& sim_;
    std::string body_name_;
    std::string base_name_;
    BodyId body_;
    BodyId base_;
    Ends placed_;  ///< In the world at first, and in the bodies' frames from `start` on.
    vec3 far_end_;
    Ends before_;    ///< At the end of the step before the last, for drawing.
    JointId joint_;  ///< Empty once it has parted; stale while it waits to be tied again.
};

/// Starts the table of a kind of link, with the fields `body` and `to`.
KindTable link_table(const char* name, const char* help);

}  // namespace fulcrum
