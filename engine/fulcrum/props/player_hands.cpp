#include <fulcrum/hand/edge_grip.hpp>
#include <fulcrum/hand/throwing.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/fixable.hpp>
#include <fulcrum/props/player_hands.hpp>
#include <fulcrum/props/roles.hpp>
#include <fulcrum/sim/prop.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum {
namespace {

/// Whether a button has gone down since `was_down`, which is brought up to date.
bool is_new_press(bool is_down, bool& was_down) {
    return !std::exchange(was_down, is_down) && is_down;
}

template <typename Role>
Role* role_of(const Simulation& sim, BodyId body) {
    const EntityId owner = sim.owner(body);
    return owner ? sim.prop_as<Role>(owner) : nullptr;
}

std::optional<float> edge_range_of(const Grip& grip) {
    if (const auto* tug = std::get_if<TugGrip>(&grip)) {
        return tug->edge_range;
    }
    const auto* loose = std::get_if<FreeGrip>(&grip);
    return loose != nullptr ? loose->edge_range : std::nullopt;
}

}  // namespace

void PlayerHands::add_fields(KindTable& table) {
    rows::add(
        table, "Hands",
        {rows::number("reach", 3, {0, 100, "m"}, "How far from its eye it can grab or pick up."),
         rows::number("kp", 10, {0, 1000, "1/s"}, "How briskly a grabbed body closes on the aim."),
         rows::number("ki", 0, {0, 1000, "1/s²"}, "How much a lasting miss adds to that. It overshoots."),
         rows::number("kd", 0, {0, 10}, "How much the body's own speed is resisted, as in syrup."),
         rows::number("carry_distance", 2, {0, 20, "m"}, "How far ahead a carried crate floats."),
         rows::number("throw_speed", 12, {0, 100, "m/s"}, "For light things. Heavy ones leave slower."),
         rows::number("burden", 0.5, rows::fraction,
                      "The share of its speed that the heaviest load takes.")});
}

PlayerHands::PlayerHands(Setup& setup) : sim_(setup.sim()), id_(setup.id()) {
    retune(setup.fields());
}

void PlayerHands::retune(const Fields& fields) {
    reach_ = fields.number("reach");
    gains_ = {fields.number("kp"), fields.number("ki"), fields.number("kd")};
    carry_distance_ = fields.number("carry_distance");
    throw_speed_ = fields.number("throw_speed");
    burden_ = fields.number("burden");
    hand_.regrip(FreeGrip{.gains = gains_});
}

void PlayerHands::add_gauges(std::vector<Gauge>& gauges) const {
    const auto add_axes = [&](const std::array<const char*, 3>& names, const Pulling& pull) {
        for (int axis = 0; axis < (sim_.space() == Space::two_d ? 2 : 3); ++axis) {
            gauges.push_back({names.at(static_cast<std::size_t>(axis)), "m", pull.target[axis],
                              pull.value[axis], "N", pull.effort[axis]});
        }
    };
    if (const std::optional<Pulling> pull = hand_.pulling(); pull && pull->joint == JointType::hinge) {
        gauges.push_back(
            {"hand angle", "°", degrees(pull->target.x), degrees(pull->value.x), "N·m", pull->effort.x});
    } else if (pull && pull->joint) {
        gauges.push_back({"hand offset", "m", pull->target.x, pull->value.x, "N", pull->effort.x});
    } else if (pull) {
        add_axes({"hand x", "hand y", "hand z"}, *pull);
    }
    if (carried()) {
        add_axes({"carry x", "carry y", "carry z"}, carry_->pulling());
    }
}

void PlayerHands::update(const Input& input, const Carrier& carrier) {
    if (carry_ && !carried()) {
        carry_.reset();
    }
    // Throwing comes first, so that letting go of `grab` in the same step still throws.
    if (is_new_press(input.throwing, throw_held_)) {
        hurl(carrier);
    }
    if (is_new_press(input.carry, carry_held_)) {
        if (carry_) {
            put_down();
        } else {
            pick_up(carrier);
        }
    }
    if (is_new_press(input.grab, grab_held_)) {
        grab(carrier.reach);
    } else if (!input.grab || !grip_of(grabbed())) {
        release();
    }

    work_on_fixable(is_new_press(input.fix, fix_held_), carrier.reach);
    // A mechanism may have been tuned since it was taken.
    if (const std::optional<Grip> grip = hand_.track() ? grip_of(grabbed()) : std::nullopt) {
        hand_.regrip(*grip);
    }
    hand_.update(carrier.reach, sim_.dt());
    if (carry_ && !carry_->update(carrier, sim_.dt())) {
        put_down();
    }
    guard_.update(sim_.world(), carrier.reach, carry_ ? carried() : grabbed_loose_body(), sim_.dt());
}

void PlayerHands::let_go() {
    release();
    put_down();
}

BodyId PlayerHands::carried() const {
    return carry_ && sim_.world().contains(carry_->body()) ? carry_->body() : BodyId{};
}

BodyId PlayerHands::grabbed_loose_body() const {
    const bool is_loose = grabbed() && !hand_.track() && sim_.world().type(grabbed()) == BodyType::dynamic;
    return is_loose ? grabbed() : BodyId{};
}

std::optional<vec3> PlayerHands::point() const {
    if (grabbed() || !carried()) {
        return hand_.point();
    }
    return sim_.world().state(carried()).centre_of_mass;
}

float PlayerHands::pace(float strength) const {
    const BodyId loose = grabbed_loose_body();
    const float mass = carried_mass() + (loose ? sim_.world().mass(loose) : 0);
    const float weight = mass * std::abs(sim_.world().gravity());
    return weight > 0 ? 1 - burden_ * weight / std::max(strength, weight) : 1;
}

std::optional<GrabCue> PlayerHands::grab_target(const Reach& reach) const {
    const auto is_mounted = [this](BodyId body) {
        const std::optional<Grip> grip = grip_of(body);
        return grip && std::holds_alternative<AxisGrip>(*grip);
    };
    const auto can_take = [&](BodyId body) {
        return carry_ || !guard_.allows(body) ? is_mounted(body) : grip_of(body).has_value();
    };
    const std::optional<Pick> found = pick(sim_.world(), reach, can_take, is_mounted);
    if (!found) {
        return std::nullopt;
    }
    const std::optional<float> range = edge_range_of(*grip_of(found->body));
    if (!range) {
        return GrabCue{found->body, found->point, std::nullopt};
    }
    const std::optional<Handhold> edge = handhold_near(sim_.world(), *found, reach.eye, *range);
    return edge ? std::optional{GrabCue{found->body, edge->hand.position, edge}} : std::nullopt;
}

BodyId PlayerHands::carry_target(const Carrier& carrier) const {
    if (carry_) {
        return {};
    }
    if (const BodyId loose = grabbed_loose_body()) {
        return can_carry(sim_.world(), loose, carrier.reach, cargo_lookup()) ? loose : BodyId{};
    }
    const std::shared_ptr<Cargo> cargo = choose_cargo(sim_.world(), carrier, cargo_lookup());
    return cargo && guard_.allows(cargo->body()) ? cargo->body() : BodyId{};
}

void PlayerHands::hash(Hasher& hasher) const {
    hand_.hash(hasher);
    guard_.hash(hasher);
    if (carry_) {
        carry_->hash(hasher);
    }
    for (const bool is_down : {grab_held_, carry_held_, throw_held_, fix_held_}) {
        hasher.add(is_down);
    }
}

std::optional<Grip> PlayerHands::grip_of(BodyId body) const {
    const auto* grabbable = role_of<Grabbable>(sim_, body);
    return grabbable != nullptr && grabbable->can_be_held() ? std::optional{grabbable->grip()} : std::nullopt;
}

CargoOf PlayerHands::cargo_lookup() const {
    return [&sim = sim_](BodyId body) {
        const auto* portable = role_of<Portable>(sim, body);
        return portable != nullptr ? portable->cargo() : nullptr;
    };
}

void PlayerHands::grab(const Reach& reach) {
    if (const std::optional<GrabCue> found = grab_target(reach)) {
        take({found->body, found->point}, reach);
        sim_.emit({"grabbed", id_, found->point});
    }
}

void PlayerHands::take(const Pick& pick, const Reach& reach) {
    Grip grip = *grip_of(pick.body);
    if (auto* loose = std::get_if<FreeGrip>(&grip)) {
        loose->gains = gains_;
    }
    hand_.take(sim_.world(), pick, grip, reach);
    is_tugging_ = std::holds_alternative<TugGrip>(grip);
}

void PlayerHands::work_on_fixable(bool fixes, const Reach& reach) {
    // Far enough that a stray click pulls nothing down. In metres.
    constexpr float prying_pull = 0.4F;
    auto* fixable = grabbed() ? role_of<Fixable>(sim_, grabbed()) : nullptr;
    fixing_ = Fixing::none;
    if (fixable == nullptr) {
        return;
    }
    if (is_tugging_ && !grabbed_loose_body() && (fixes || hand_.miss() > prying_pull)) {
        fixable->pull_off();
        fixes = false;
    }
    if (!grabbed_loose_body()) {
        fixing_ = Fixing::fixed;
        return;
    }
    if (is_tugging_) {
        take({grabbed(), *hand_.point()}, reach);
    }
    fixing_ = fixable->try_out();
    if (fixes && fixing_ == Fixing::ready) {
        hand_.release();
        fixable->fix();
    } else if (fixes && fixing_ == Fixing::joined) {
        fixable->pull_off();
    }
}

void PlayerHands::release() {
    if (const auto held = hand_.point()) {
        sim_.emit({"released", id_, *held});
    }
    hand_.release();
}

void PlayerHands::pick_up(const Carrier& carrier) {
    const BodyId body = carry_target(carrier);
    if (!body) {
        return;
    }
    if (body == grabbed()) {
        hand_.release();
    }
    carry_.emplace(sim_.world(), cargo_lookup()(body), carrier, cargo_lookup());
    sim_.emit({"grabbed", id_, sim_.world().pose(body).position});
}

void PlayerHands::put_down() {
    if (const BodyId body = carried()) {
        sim_.emit({"released", id_, sim_.world().pose(body).position});
    }
    carry_.reset();
}

void PlayerHands::hurl(const Carrier& carrier) {
    const BodyId body = carry_ ? carried() : grabbed_loose_body();
    if (!body) {
        return;
    }
    World& world = sim_.world();
    const vec3 from = carry_ ? world.state(body).centre_of_mass : *hand_.point();
    const vec3 direction = throw_direction(carrier.reach, from, world.space());
    const float mass = carry_ ? carry_->mass() : world.mass(body);
    const float speed = throw_speed(mass, carrier.reach.strength, throw_speed_);
    // A run-up adds to a throw, but running across it or jumping does not spoil the aim.
    const float run_up =
        std::max(glm::dot(carrier.reach.velocity - carrier.ground_velocity, direction), 0.0F);
    const vec3 velocity = carrier.ground_velocity + direction * (speed + run_up);

    if (carry_) {
        carry_->hurl(velocity);
        carry_.reset();
    } else {
        hand_.release();
        if (mass * std::abs(world.gravity()) <= carrier.reach.strength) {
            launch(world, body, velocity);
        }
    }
    sim_.emit({"thrown", id_, from, speed});
}

}  // namespace fulcrum
