#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/roles.hpp>

#include <stdexcept>

namespace fulcrum {
namespace {

class HandMechanism final : public Mechanism, public Grabbable {
public:
    using Mechanism::Mechanism;

    Grip grip() const override { return axis_grip(); }
};

}  // namespace

Mechanism::Mechanism(Setup& setup, vec3 axis, std::vector<Part> parts)
    : world_(setup.world()), works_(setup), axis_(axis), carrier_(setup.carrier()),
      mount_(inverse(setup.carrier_pose()) * setup.pose()) {
    if (carrier_ && world_.type(carrier_) == BodyType::character) {
        throw std::invalid_argument("a mechanism cannot be mounted on a character");
    }
    body_ = setup.add_body({.type = BodyType::dynamic,
                            .pose = start_pose(),
                            .velocity = carried_velocity(),
                            .parts = std::move(parts),
                            .filter = setup.filter(),
                            .mass = setup.fields().number("mass"),
                            .gravity_scale = setup.fields().flag("weightless") ? 0.0F : 1.0F});
    fasten();
}

Pose Mechanism::base_pose() const {
    return carrier_ ? world_.pose(carrier_) * mount_ : mount_;
}

Pose Mechanism::start_pose() const {
    const WorksDef& def = works_.def();
    if (def.type == JointType::slider) {
        return base_pose() * Pose{axis_ * def.start};
    }
    return base_pose() * Pose{vec3{0}, glm::angleAxis(def.start, axis_)};
}

Velocity Mechanism::carried_velocity() const {
    const BodyState carrier = carrier_ ? world_.state(carrier_) : BodyState{};
    return {carrier.velocity_at(start_pose().position), carrier.velocity.angular};
}

void Mechanism::fasten() {
    const Pose base = base_pose();
    works_.fasten(body_, carrier_, base.position, base.rotation * axis_);
}

/// A carrier that respawns leaves its joints behind.
void Mechanism::rejoin_carrier() {
    if (!world_.contains(works_.joint())) {
        reset();
    }
}

void Mechanism::drive() {
    rejoin_carrier();
    works_.drive();
}

void Mechanism::move() {
    rejoin_carrier();
    works_.observe();
}

void Mechanism::sense() {
    rejoin_carrier();
}

void Mechanism::reset() {
    // A new joint forgets the turns that the old one counted, and frees any hand that held it.
    world_.teleport(body_, start_pose(), carried_velocity());
    fasten();
}

AxisGrip Mechanism::axis_grip() const {
    return {.joint = works_.joint(),
            .type = works_.def().type,
            .base = carrier_,
            .anchor = mount_.position,
            .axis = mount_.rotation * axis_,
            .limits = works_.def().limits,
            .gains = works_.def().gains,
            .resistance = works_.resistance()};
}

void add_mechanism_fields(KindTable& table, const MechanismDefaults& defaults) {
    rows::add(
        table, "Body",
        {rows::number("mass", defaults.mass, rows::mass, "Of the moving part."),
         rows::flag("weightless", defaults.weightless, "It is balanced: its own weight does not move it."),
         rows::flag("by_hand", defaults.by_hand, "Whether a player can take hold of it.")});
    add_works_fields(table, defaults.works);
    rows::add(table, "Look", {rows::color()});
    rows::add(table, "Collision",
              defaults.blocks_in_2d ? rows::layers("mechanism", defaults.ignores)
                                    : rows::layers("mechanism", {}, Value::List{"character", "crate"}));
}

std::unique_ptr<Prop> make_mechanism(Setup& setup, vec3 axis, std::vector<Part> parts) {
    if (setup.fields().flag("by_hand")) {
        return std::make_unique<HandMechanism>(setup, axis, std::move(parts));
    }
    return std::make_unique<Mechanism>(setup, axis, std::move(parts));
}

}  // namespace fulcrum
