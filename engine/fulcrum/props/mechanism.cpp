#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/hand_places.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/reviews.hpp>
#include <fulcrum/props/roles.hpp>

#include <algorithm>
#include <stdexcept>

namespace fulcrum {
namespace {

class HandMechanism final : public Mechanism, public Grabbable, public Handled {
public:
    HandMechanism(Setup& setup, vec3 axis, std::vector<Part> parts, DrawList handles)
        : Mechanism(setup, axis, std::move(parts)), handles_(std::move(handles.solids)) {}

    Grip grip() const override { return axis_grip(); }
    std::span<const Solid> handles() const override { return handles_; }

private:
    std::vector<Solid> handles_;
};

}  // namespace

Mechanism::Mechanism(Setup& setup, vec3 axis, std::vector<Part> parts)
    : world_(setup.world()), works_(setup), axis_(axis), carrier_(setup.carrier()),
      mount_(inverse(setup.carrier_pose()) * setup.pose()) {
    if (carrier_ && world_.type(carrier_) == BodyType::character) {
        throw std::invalid_argument("a mechanism cannot be mounted on a character");
    }
    body_ = setup.add_body({.type = BodyType::dynamic,
                            .pose = pose_at(works_.def().start),
                            .velocity = velocity_at(works_.def().start, 0),
                            .parts = std::move(parts),
                            .filter = setup.filter(),
                            .mass = setup.fields().number("mass"),
                            .gravity_scale = setup.fields().flag("weightless") ? 0.0F : 1.0F});
    fasten(works_.def().start);
}

Pose Mechanism::base_pose() const {
    return carrier_ ? world_.pose(carrier_) * mount_ : mount_;
}

Pose Mechanism::pose_at(float position) const {
    if (works_.def().type == JointType::slider) {
        return base_pose() * Pose{axis_ * position};
    }
    return base_pose() * Pose{vec3{0}, glm::angleAxis(position, axis_)};
}

Velocity Mechanism::velocity_at(float position, float speed) const {
    const BodyState carrier = carrier_ ? world_.state(carrier_) : BodyState{};
    const Pose pose = pose_at(position);
    Velocity velocity{carrier.velocity_at(pose.position), carrier.velocity.angular};
    if (speed == 0) {
        return velocity;
    }
    const vec3 own = pose.rotation * axis_ * speed;
    if (works_.def().type == JointType::slider) {
        return {velocity.linear + own, velocity.angular};
    }
    const BodyState body = world_.state(body_);
    const vec3 arm = pose.rotation * body.pose.to_local(body.centre_of_mass);
    return {velocity.linear + glm::cross(own, arm), velocity.angular + own};
}

void Mechanism::fasten(float position) {
    const Pose base = base_pose();
    works_.fasten(body_, carrier_, base.position, base.rotation * axis_, position);
}

void Mechanism::put_at(float position, float speed) {
    // A new joint forgets the turns that the old one counted, and frees any hand that held it.
    world_.teleport(body_, pose_at(position), velocity_at(position, speed));
    fasten(position);
}

bool Mechanism::retune(Setup& setup, std::string_view field) {
    const Fields& fields = setup.fields();
    if (is_placing(field) || fields.table().find_field(field)->group == "Shape" || field == "slide" ||
        field == "start" || field == "weightless" || field == "by_hand") {
        return false;
    }
    works_.retune(setup);
    world_.set_filter(body_, setup.filter());
    if (field == "mass") {
        world_.set_mass(body_, fields.number("mass"));
    }
    return true;
}

void Mechanism::take_over(const Prop& before, std::string_view field) {
    if (field == "start") {
        return;
    }
    const Works& old = dynamic_cast<const Mechanism&>(before).works_;
    const Limits limits = works_.def().limits.value_or(Limits{-unlimited, unlimited});
    put_at(std::clamp(old.position(), limits.low, limits.high), old.speed());
    works_.take_over(old);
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
    put_at(works_.def().start, 0);
}

void Mechanism::review(Review& review) const {
    const Pose base = base_pose();
    review_travel(review, works_.def(), base.position, base.rotation * axis_);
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

std::unique_ptr<Prop> make_mechanism(Setup& setup, vec3 axis, std::vector<Part> parts, DrawList handles) {
    if (setup.fields().flag("by_hand")) {
        return std::make_unique<HandMechanism>(setup, axis, std::move(parts), std::move(handles));
    }
    return std::make_unique<Mechanism>(setup, axis, std::move(parts));
}

}  // namespace fulcrum
