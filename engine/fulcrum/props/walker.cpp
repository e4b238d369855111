#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/character_look.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/influence.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/walker_look.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

CharacterTuning walker_tuning(const Fields& fields) {
    return {.radius = fields.number("radius"),
            .height = fields.number("height"),
            .mass = fields.number("mass"),
            .strength = 0,
            .run_speed = fields.number("speed")};
}

WalkerLook walker_look(const Fields& fields) {
    return {.radius = fields.number("radius"),
            .height = fields.number("height"),
            .color = fields.color("color").value_or(palette::walker),
            .fierce = fields.flag("deadly"),
            .spiked = fields.flag("deadly") && !fields.flag("stompable")};
}

Figure walker_figure(const Fields& fields) {
    const quat rotation = fields.rotation("rotation");
    const quat shown = shown_facing(facing_of(rotation, fields.space()), fields.space());
    return {.moving = walker_look(fields).walking(0), .start = {vec3{0}, glm::conjugate(rotation) * shown}};
}

/// Walks to and fro along the way that it first faces.
class Walker final : public Actor, public Influential {
public:
    explicit Walker(Setup& setup) : Actor(setup, walker_tuning(setup.fields()), vec3{0}) {
        read_patrol(setup);
    }

    bool retune(Setup& setup, std::string_view field) override {
        const Fields& fields = setup.fields();
        retune_body(setup, field, walker_tuning(fields), vec3{0});
        read_patrol(setup);
        if (is_placing(field) && stomp_) {
            reset();
        } else if (is_placing(field)) {
            restart_patrol();
        }
        return true;
    }

    void move() override {
        if (!stomp_) {
            last_facing_ = state().facing;
            Actor::move();
        }
    }

    void sense() override {
        for (const EntityId player : sim().players()) {
            auto* other = sim().prop_as<Actor>(player);
            if (stomp_ || other == nullptr || !(touch_with(player) || other->touch_with(id()))) {
                continue;
            }
            if (as_foe().gives_way_to(other->state(), other->tuning())) {
                be_stomped_by(*other);
            } else if (deadly_) {
                other->perish();
            }
        }
    }

    OutputValue output(std::size_t /*row*/) const override { return stomp_.has_value(); }

    std::optional<Influence> influence() const override {
        return stomp_ ? std::nullopt : std::optional<Influence>{as_foe()};
    }

    void draw(DrawList& list, const Figure& /*figure*/, const Pose& pose, float blend) const override {
        constexpr float flat_time = 0.6F;
        const float facing = last_facing_ + wrap_angle(state().facing - last_facing_) * blend;
        if (!stomp_) {
            const float speed = glm::dot(state().own_velocity, line_);
            list.append(look_.walking(walked_ + speed * sim().dt() * blend),
                        {pose.position, shown_facing(facing, sim().space())});
        } else if (const auto age = static_cast<float>(sim().time() - stomp_->time); age < flat_time) {
            list.append(look_.squashed(1 - age / flat_time),
                        {stomp_->at, shown_facing(stomp_->facing, sim().space())});
        }
    }

    void reset() override {
        Actor::reset();
        restart_patrol();
    }

    void perish() override {
        if (stomp_) {
            return;
        }
        Actor::perish();
        restart_patrol();
    }

    void hash(Hasher& hasher) const override {
        Actor::hash(hasher);
        hasher.add(way_);
        hasher.add(walked_);
    }

private:
    struct Stomp {
        double time = 0;
        vec3 at{0};
        float facing = 0;
    };

    Foe as_foe() const { return {capsule(), body(), deadly_, stompable_, bounce_, held_bounce_}; }

    void be_stomped_by(Actor& other) {
        other.bounce(as_foe().bounce_speed(other.state(), other.tuning()));
        stomp_ = {sim().time(), state().feet, state().facing};
        sim().emit({"stomped", id(), state().feet});

        // It waits for a reset under the level, where nothing can touch, weigh or notice it.
        constexpr float clearance = 10;
        set_home(horizontal(stomp_->at) + y_axis * (sim().fall_limit() - tuning().height - clearance));
        place_at_home();
        set_home(post_);
    }

    void read_patrol(Setup& setup) {
        post_ = setup.pose().position;
        look_ = walker_look(setup.fields());
        stompable_ = setup.fields().flag("stompable");
        bounce_ = setup.fields().number("bounce");
        held_bounce_ = setup.fields().number("held_bounce");
        range_ = setup.fields().number("range");
        deadly_ = setup.fields().flag("deadly");
        line_ = glm::angleAxis(facing_of(setup.pose().rotation, sim().space()), y_axis) * x_axis;
        line_.z = sim().space() == Space::two_d ? 0 : line_.z;
    }

    CharacterInput decide() override {
        // Counted by its own steps, so that a patrol on a platform goes along with the platform.
        walked_ += glm::dot(state().own_velocity, line_) * sim().dt();
        const bool at_end = range_ > 0 && walked_ * way_ >= range_;
        if (at_end || faces_wall(line_ * way_) || faces_drop(line_ * way_)) {
            way_ = -way_;
            if (faces_drop(line_ * way_)) {
                return {};
            }
        }
        const vec3 heading = line_ * way_;
        return {.move = {heading.x, heading.z}};
    }

    bool faces_wall(vec3 heading) const {
        constexpr float least_opposition = 0.1F;
        return std::ranges::any_of(report().touches, [&](const Touch& touch) {
            return glm::dot(touch.normal, heading) < -least_opposition;
        });
    }

    /// Whether there is no ground, within a step of the steepest slope, where it could first come to a stop.
    bool faces_drop(vec3 heading) const {
        if (!state().ground) {
            return false;
        }
        const float ahead = tuning().radius + tuning().run_speed * (tuning().ground.turn + sim().dt());
        const float leeway = tuning().step_height + ahead * std::tan(radians(tuning().max_slope));
        const Ray down{state().feet + heading * ahead + y_axis * leeway, -y_axis, 2 * leeway};
        return !sim().world().raycast(down, query_filter());
    }

    void restart_patrol() {
        way_ = 1;
        walked_ = 0;
        stomp_.reset();
    }

    vec3 post_{0};  ///< Where it starts.
    WalkerLook look_;
    bool stompable_ = true;
    float bounce_ = 0;
    float held_bounce_ = 0;
    std::optional<Stomp> stomp_;
    float last_facing_ = 0;
    float range_ = 0;
    bool deadly_ = true;
    vec3 line_ = x_axis;
    float way_ = 1;
    float walked_ = 0;
};

}  // namespace

Kind kinds::walker() {
    KindTable table{
        .name = "walker",
        .category = "Characters",
        .help = "Patrols along its own x, and turns at walls and ledges.",
        .outputs = {{"stomped", OutputType::flag, "On from a stomp until a checkpoint resets it."}},
        .check = capsule_faults};
    rows::add(table, "Patrol",
              {rows::number("speed", 2, {0, 50, "m/s"}, "Of its walk."),
               rows::number("range", 0, {0, 10'000, "m"},
                            "How far it goes to each side. With 0, as far as it can."),
               rows::flag("deadly", true, "A player who touches it dies, but for a stomp.")});
    rows::add(table, "Stomp",
              {rows::flag("stompable", true, "A player who lands on it flattens it, and bounces."),
               rows::number("bounce", 0.8, {0, 200, "m"}, "How high the player then rises."),
               rows::number("held_bounce", 2.2, {0, 200, "m"}, "The same, with jump held.")});
    rows::add(table, "Body",
              {rows::number("radius", 0.35, {0.05, 10, "m"}, "Of its capsule."),
               rows::number("height", 0.8, {0.1, 50, "m"}, "Of its capsule."),
               rows::number("mass", 30, rows::mass, "What it weighs on bodies, and resists them with.")});
    rows::add(table, "Look", {rows::color()});
    rows::add(table, "Collision", rows::layers("character"));
    return {std::move(table), walker_figure, [](Setup& setup) { return std::make_unique<Walker>(setup); },
            add_capsule_handles};
}

}  // namespace fulcrum
