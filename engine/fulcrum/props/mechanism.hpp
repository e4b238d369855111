#pragma once

#include <fulcrum/props/roles.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

namespace fulcrum {

/// A body with one way to move against what it is mounted on. Doors, levers, wheels and gates are all this.
class Mechanism : public Prop {
public:
    /// In the entity's frame, with the joint at position 0.
    struct Def {
        JointType type = JointType::hinge;
        vec3 axis = z_axis;
        std::vector<Part> parts;
        std::optional<Limits> limits;
        float start = 0;
        float friction = 0;  ///< The effort with which it stays where it is let go.
        bool weightless = true;
    };

    /// Takes its mass from the field `mass`.
    Mechanism(Setup& setup, Def def);

    void reset() override;

protected:
    Simulation& sim() const { return sim_; }
    JointId joint() const { return joint_; }
    float position() const;
    /// The fraction from the lower limit to the upper; with no limits, the turns.
    double travel() const;
    AxisGrip axis_grip() const;

private:
    Pose base_pose() const;
    Pose start_pose() const;
    void fasten();

    Simulation& sim_;
    Def def_;
    BodyId carrier_;
    Pose mount_;
    BodyId body_;
    JointId joint_;
};

/// What makes one kind of hand-turned hinge differ from another.
struct HingeDefaults {
    Value limits;
    double mass = 0;
    double friction = 0;
    bool blocks_in_2d = true;
};

/// Adds the fields and outputs that every hand-turned hinge has.
void add_hinge_fields(KindTable& table, const HingeDefaults& defaults);

/// In radians, inside the limits.
float hinge_start(const Fields& fields);

/// Sets a figure's start, and draws the range through which `arm` turns as a guide.
void add_hinge_guides(Figure& figure, const Fields& fields, vec3 axis, vec3 arm);

/// The limits, the start and the friction of `def` come from the fields.
std::unique_ptr<Prop> make_hinge(Setup& setup, Mechanism::Def def);

}  // namespace fulcrum
