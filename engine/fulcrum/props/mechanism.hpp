#pragma once

#include <fulcrum/hand/grip.hpp>
#include <fulcrum/props/works.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

namespace fulcrum {

/// A body with one way to move against what it is mounted on. Doors, levers, wheels, seesaws, sliders and
/// gates are all this, with other shapes and other defaults.
class Mechanism : public Prop {
public:
    /// The unit vector `axis` and the parts are in the entity's frame, with the joint at position 0.
    Mechanism(Setup& setup, vec3 axis, std::vector<Part> parts);

    void drive() override;
    void move() override;
    void sense() override;
    void reset() override;
    OutputValue output(std::size_t row) const override { return works_.output(row); }
    void hash(Hasher& hasher) const override { works_.hash(hasher); }

protected:
    AxisGrip axis_grip() const;

private:
    Pose base_pose() const;
    Pose start_pose() const;
    Velocity carried_velocity() const;
    void fasten();
    void rejoin_carrier();

    World& world_;
    Works works_;
    vec3 axis_;
    BodyId carrier_;
    Pose mount_;
    BodyId body_;
};

struct MechanismDefaults {
    WorksDefaults works;
    double mass = 0;
    bool weightless = true;
    bool by_hand = true;
    Value::List ignores;
    bool blocks_in_2d = true;
};

void add_mechanism_fields(KindTable& table, const MechanismDefaults& defaults);

/// One that can be taken hold of, if its fields say so.
std::unique_ptr<Prop> make_mechanism(Setup& setup, vec3 axis, std::vector<Part> parts);

}  // namespace fulcrum
