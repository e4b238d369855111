#pragma once

#include <fulcrum/base/hasher.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum {

/// Another entity's body pressing on this one's.
struct PropContact {
    EntityId other;  ///< Empty for a body that is no entity's.
    BodyId other_body;
    vec3 point{0};
    vec3 normal = y_axis;  ///< Toward the other.
    float impulse = 0;
};

/// What one entity does in play. The hooks of a step come in the order that they stand in here, each for
/// every entity before the next, and parents before their children. The simulation outlives its props.
class Prop {
public:
    Prop() = default;
    Prop(const Prop&) = delete;
    Prop& operator=(const Prop&) = delete;
    virtual ~Prop() = default;

    /// Once, when every entity that it could refer to exists.
    virtual void start() {}

    /// Before the world's step: command motors, and send kinematic bodies on.
    virtual void drive() {}
    /// Last before the world's step, when every push has been given: forces that depend on speed, like drag.
    virtual void resist() {}
    /// After the world's step, for each body that pressed on one of this entity's parts.
    virtual void on_contact(const PropContact& /*contact*/) {}
    /// Characters move, among bodies that are now in their new places.
    virtual void move() {}
    /// Everything is in place: look, and update outputs.
    virtual void sense() {}
    /// For entities with inputs, after those that feed them: logic. In a loop one wire reads the last step's
    /// value.
    virtual void settle() {}

    /// Goes back to how it began, when a checkpoint says so.
    virtual void reset() {}

    /// `row` is the output's place in the kind's table. A signal is a bool or a double.
    virtual OutputValue output(std::size_t /*row*/) const { return {}; }

    /// Adds whatever it remembers, other than its bodies' motion and its outputs.
    virtual void hash(Hasher& /*hasher*/) const {}

    /// Draws the moving part, which is at `pose`.
    virtual void draw(DrawList& list, const Figure& figure, const Pose& pose, float /*blend*/) const {
        list.append(figure.moving, pose);
    }

    /// Where it is not that of its body.
    virtual std::optional<vec3> velocity() const { return std::nullopt; }
};

/// A prop that is also this is a player: it takes the Input of a device or a run.
class Avatar {
public:
    virtual ~Avatar() = default;

    /// `feet` is where it is drawn.
    virtual PlayerView view(vec3 feet) const = 0;
    virtual std::optional<EntityId> grab_target(vec3 aim) const = 0;
    virtual std::optional<EntityId> carry_target() const { return std::nullopt; }

    /// What it sees of itself in first person, when it is not otherwise drawn.
    virtual void draw_own_view(DrawList& /*list*/, const Pose& /*pose*/, float /*blend*/) const {}
};

}  // namespace fulcrum
