#pragma once

#include <fulcrum/base/fixed_vector.hpp>
#include <fulcrum/character/footing.hpp>

namespace fulcrum {

/// The body that a Mover moves.
struct MoverDef {
    float radius = 0.3F;
    float height = 1.8F;
    float mass = 70;
    float step_height = 0.3F;
    float max_slope = radians(45);
    float corner_correction = 0;  ///< How far a rising head is nudged round a corner.
    QueryFilter filter;
};

/// A dynamic body of over ten times a character's mass crushes it. A lighter one is borne, however it falls.
inline bool can_crush(const BodyState& body, float character_mass) {
    return 10 * character_mass * body.inverse_mass < 1;
}

/// Moves an upright capsule through its surroundings: it tests each move, makes the part that is free, slides
/// the rest, and clips the velocity. It has no feel of its own, and remembers nothing from one `begin` to the
/// next, so one Mover can serve any number of characters on a thread.
class Mover {
public:
    using Touches = FixedVector<Touch, 8>;

    /// `expected` is a guess at the step's motion. A wrong one costs only time.
    void begin(const Surroundings& surroundings, const MoverDef& def, vec3 feet,
               const std::optional<Touch>& ground, vec3 expected);

    vec3 feet() const { return nearby_.origin() + capsule_.feet; }
    const std::optional<Touch>& ground() const { return ground_; }
    /// What it has run into, or been pushed by, since `begin`.
    const Touches& touches() const { return touches_; }

    /// Goes along with the ground, which has moved by `displacement`.
    void ride(vec3 displacement);

    /// Gives way to what has moved into it during the last `dt`, and leaves any overlap. False if it is
    /// crushed.
    bool recover(float dt);

    /// Moves horizontally along the ground, up and down slopes and steps. It must have ground, and may lose
    /// it.
    void walk(vec3 motion, vec3& velocity);

    /// Moves through the air, and walks the rest of the way if it lands.
    void fly(vec3 motion, vec3& velocity);

    /// Comes down onto ground that is at most `distance` below. With none, it stays where it is.
    bool settle(float distance);

    void keep_sweeps_in(std::vector<Sweep>* sweeps) { nearby_.keep_sweeps_in(sweeps); }

    void leave_ground() { ground_.reset(); }
    void drop_through_one_ways(bool dropping);

    /// False, with no change, if there is no room to grow.
    bool try_height(float height);

    /// The nearest upright face within `distance` that could be jumped from.
    std::optional<Touch> find_wall(float distance);

    /// For searches of its own, between moves.
    Nearby& nearby() { return nearby_; }

private:
    using Normals = FixedVector<vec3, 6>;

    /// Slides with no regard for up and down, and returns how far it went.
    vec3 slide(vec3 motion, Sight sight);
    void note(const Touch& touch);
    UprightCapsule moved(vec3 offset) const;

    // walking.cpp
    void stride(vec3 motion, vec3& velocity);
    void advance(vec3 motion, vec3& velocity, Normals walls);
    bool step_up(const Touch& riser, vec3& wanted, const Normals& walls);
    void keep_to_ground(const Touch& before, float run, float rise);

    // flying.cpp
    bool round_corner(const Touch& ceiling, vec3 wanted);

    // recovery.cpp
    bool yield_to_fast_movers(float dt);
    float owed_depth(const Obstacle& obstacle, const Separation& contact) const;
    bool pushes_out(const Obstacle& obstacle, const Separation& contact) const;
    bool is_underfoot(const Obstacle& obstacle, const Separation& contact) const;
    bool survives_squeeze(float dt);
    bool is_clear(const UprightCapsule& capsule);
    bool escape();

    Nearby nearby_;
    MoverDef def_;
    Footing footing_{def_.max_slope, def_.step_height};
    UprightCapsule capsule_;  ///< Relative to the origin of `nearby_`.
    vec3 ridden_{0};
    std::optional<Touch> ground_;
    Touches touches_;
};

}  // namespace fulcrum
