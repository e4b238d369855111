#include <fulcrum/character/stand_in.hpp>
#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/character_look.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

Part capsule_part(float radius, float height, EntityId entity) {
    return {.shape = Capsule{radius, height}, .pose = {y_axis * (height / 2)}, .tag = tag_of(entity)};
}

}  // namespace

Filter figure_filter(const Setup& setup) {
    Filter filter = setup.filter();
    filter.figure = tag_of(setup.id()) + 1;
    return filter;
}

Actor::Actor(Setup& setup, const CharacterTuning& tuning, vec3 start_velocity)
    : sim_(setup.sim()), id_(setup.id()), tuning_(tuning), start_velocity_(start_velocity),
      start_facing_(facing_of(setup.pose().rotation, setup.sim().space())), home_(setup.pose().position),
      filter_(figure_filter(setup)),
      body_(setup.add_body({.type = BodyType::character,
                            .pose = {home_},
                            .parts = {capsule_part(tuning.radius, tuning.height, id_)},
                            .filter = filter_,
                            .mass = tuning.mass})),
      vicinity_(setup.sim().world()), stand_in_height_(tuning.height) {}

QueryFilter Actor::query_filter() const {
    return {.filter = filter_, .self = body_, .held = held()};
}

void Actor::start() {
    place_at_home();
    if (start_velocity_ != vec3{0}) {
        state_.launch(start_velocity_);
        state_.corrected_for.reset();  // The file gives the integrator's own velocity.
    }
}

void Actor::place_at_home() {
    stand_at(home_, start_facing_);
}

void Actor::be_carried(vec3 feet, vec3 velocity) {
    before_ = state_;
    state_ = {.feet = feet, .own_velocity = velocity, .facing = state_.facing, .crouching = true};
    report_ = {};
    place_stand_in();
}

void Actor::stand_at(vec3 feet, float facing) {
    state_ = controller_.place(feet, tuning_, {sim_.world(), query_filter()});
    state_.facing = facing;
    before_ = state_;
    report_ = {};
    ladder_.reset();
    place_stand_in();
}

void Actor::retune_body(Setup& setup, std::string_view field, const CharacterTuning& tuning,
                        vec3 start_velocity) {
    World& world = sim_.world();
    const CharacterTuning old = std::exchange(tuning_, tuning);
    start_velocity_ = start_velocity;
    start_facing_ = facing_of(setup.pose().rotation, sim_.space());
    filter_ = figure_filter(setup);
    world.set_filter(body_, filter_);
    if (tuning.mass != old.mass) {
        world.set_mass(body_, tuning.mass);
    }
    if (tuning.radius != old.radius) {
        stand_in_height_ = 0;  // Which has its capsule made again.
    }

    if (field == "at" || field == "parent") {
        home_ = setup.pose().position;
        start();
    } else if (field == "rotation") {
        state_.facing = start_facing_;
        before_.facing = start_facing_;
    } else if (field == "velocity" && start_velocity != vec3{0}) {
        state_.launch(start_velocity);
        state_.corrected_for.reset();
    }
    place_stand_in();
}

void Actor::watch_sweeps(bool watching) {
    controller_.keep_sweeps_in(watching ? &sweeps_ : nullptr);
}

void Actor::add_gauges(std::vector<Gauge>& gauges) const {
    gauges.push_back({"run", "m/s", wanted_speed_, glm::length(horizontal(state_.own_velocity))});
}

void Actor::place_stand_in() {
    if (const float height = capsule().height; height != stand_in_height_) {
        stand_in_height_ = height;
        const auto present = sim_.world().parts(body_);
        std::vector<Part> parts(present.begin(), present.end());
        parts.front() = capsule_part(tuning_.radius, height, id_);
        sim_.world().set_parts(body_, std::move(parts));
    }
    sim_.world().teleport(body_, {state_.feet}, {.linear = state_.velocity()});
}

void Actor::drive() {
    for (const Push& push : report_.pushes) {
        if (sim_.world().contains(push.body)) {
            sim_.world().apply_impulse(push.body, push.impulse, push.point);
        }
    }
    stand_in_velocity_ = stand_in_velocity(state_, tuning_, {vicinity_, query_filter()}, sim_.dt(), near_);
    sim_.world().teleport(body_, {state_.feet}, {.linear = stand_in_velocity_});
}

void Actor::on_contact(const PropContact& contact) {
    jostled_ = jostled_ || contact.impulse > 0;
}

void Actor::move() {
    World& world = sim_.world();
    if (std::exchange(jostled_, false)) {
        // What touched only a ragdoll's limb has not moved the stand-in.
        if (const vec3 change = world.state(body_).velocity.linear - stand_in_velocity_; change != vec3{0}) {
            state_.knock(change);
        }
    }

    CharacterInput input = decide();
    input.ladder = std::exchange(ladder_, std::nullopt);
    const vec3 stick = clamp_length({input.move, 0}, 1);
    wanted_speed_ =
        tuning_.run_speed * (sim_.space() == Space::two_d ? std::abs(stick.x) : glm::length(stick));
    sweeps_.clear();
    before_ = state_;
    report_ =
        controller_.step(state_, input, tuning_, {vicinity_, query_filter(), world.gravity()}, sim_.dt());
    place_stand_in();
    announce();
    if (report_.crushed || state_.feet.y < sim_.fall_limit()) {
        perish();
    }
}

void Actor::announce() {
    if (report_.jumped) {
        sim_.emit({"jumped", id_, state_.feet});
    }
    if (report_.dashed) {
        sim_.emit({"dashed", id_, state_.feet});
    }
    if (report_.landing_speed) {
        sim_.emit({"landed", id_, state_.feet, *report_.landing_speed});
    }
}

void Actor::reset() {
    start();
}

void Actor::perish() {
    count_death();
    respawn();
}

void Actor::count_death() {
    ++deaths_;
    sim_.emit({"died", id_, state_.feet});
}

void Actor::respawn() {
    // A button that is still down from the last life is not a new press.
    const CharacterState last = state_;
    place_at_home();
    state_.jump_held = last.jump_held;
    state_.dash_held = last.dash_held;
}

std::optional<vec3> Actor::velocity() const {
    // Against a body, the state holds the speed that the character hopes for. What it made is what others
    // should see.
    const bool meets_body = std::ranges::any_of(
        report_.touches, [](const Touch& touch) { return touch.type != BodyType::fixed; });
    const vec3 made = (state_.feet - before_.feet) / sim_.dt();
    return meets_body ? horizontal(made) + y_axis * state_.velocity().y : state_.velocity();
}

Aabb Actor::swept_bounds() const {
    const Aabb now = capsule().bounds();
    return merged(now, now.moved(before_.feet - state_.feet));
}

bool Actor::passed_through(const Convex& solid) const {
    if (!overlaps(swept_bounds(), bounds(solid))) {
        return false;
    }
    UprightCapsule start = capsule();
    start.feet = before_.feet;
    return separation(capsule(), solid, sim_.space()).distance < 0 ||
           time_of_impact(start, state_.feet - start.feet, solid, 0, sim_.space()).has_value();
}

std::optional<Touch> Actor::touch_with(EntityId entity) const {
    if (state_.ground && state_.ground->tag == tag_of(entity)) {
        return state_.ground;
    }
    const auto* touch = std::ranges::find(report_.touches, tag_of(entity), &Touch::tag);
    return touch != report_.touches.end() ? std::optional{*touch} : std::nullopt;
}

std::optional<Push> Actor::tread() const {
    const auto* push =
        std::ranges::find(report_.pushes, state_.ground ? state_.ground->body : BodyId{}, &Push::body);
    return push != report_.pushes.end() ? std::optional{*push} : std::nullopt;
}

void Actor::hash(Hasher& hasher) const {
    state_.hash(hasher);
    fulcrum::hash(hasher, home_);
}

}  // namespace fulcrum
