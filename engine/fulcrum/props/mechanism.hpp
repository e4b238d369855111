#pragma once

#include <fulcrum/hand/grip.hpp>
#include <fulcrum/props/works.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/review.hpp>
#include <fulcrum/sim/setup.hpp>
#include <fulcrum/sim/tunable.hpp>

namespace fulcrum {

/// A body with one way to move against what it is mounted on. Doors, levers, wheels, seesaws, sliders and
/// gates are all this, with other shapes and other defaults.
class Mechanism : public Prop, public Tunable, public Gauged, public Reviewed {
public:
    /// The unit vector `axis` and the parts are in the entity's frame, with the joint at position 0.
    Mechanism(Setup& setup, vec3 axis, std::vector<Part> parts);

    void drive() override;
    void move() override;
    void sense() override;
    void reset() override;
    void review(Review& review) const override;
    OutputValue output(std::size_t row) const override { return works_.output(row); }
    void hash(Hasher& hasher) const override { works_.hash(hasher); }
    bool retune(Setup& setup, std::string_view field) override;
    void take_over(const Prop& before, std::string_view field) override;
    void add_gauges(std::vector<Gauge>& gauges) const override { works_.add_gauges(gauges); }

protected:
    AxisGrip axis_grip() const;

private:
    Pose base_pose() const;
    Pose pose_at(float position) const;
    Velocity velocity_at(float position, float speed) const;
    void fasten(float position);
    void put_at(float position, float speed);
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

/// One that can be taken hold of, if its fields say so. A hand is drawn on the nearest of its `handles`.
std::unique_ptr<Prop> make_mechanism(Setup& setup, vec3 axis, std::vector<Part> parts, DrawList handles = {});

}  // namespace fulcrum
