#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/character_look.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>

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

/// Walks to and fro along the way that it first faces.
class Walker final : public Actor {
public:
    explicit Walker(Setup& setup)
        : Actor(setup, walker_tuning(setup.fields()), setup.fields().color("color").value_or(palette::walker),
                vec3{0}) {
        read_patrol(setup);
    }

    bool retune(Setup& setup, std::string_view field) override {
        const Fields& fields = setup.fields();
        retune_body(setup, field, walker_tuning(fields), fields.color("color").value_or(palette::walker),
                    vec3{0});
        read_patrol(setup);
        if (is_placing(field)) {
            restart_patrol();
        }
        return true;
    }

    void sense() override {
        if (!deadly_) {
            return;
        }
        for (const EntityId player : sim().players()) {
            auto* victim = sim().prop_as<Actor>(player);
            if (victim != nullptr && (touch_with(player) || victim->touch_with(id()))) {
                victim->perish();
            }
        }
    }

    void reset() override {
        Actor::reset();
        restart_patrol();
    }

    void perish() override {
        Actor::perish();
        restart_patrol();
    }

    void hash(Hasher& hasher) const override {
        Actor::hash(hasher);
        hasher.add(way_);
        hasher.add(walked_);
    }

private:
    void read_patrol(Setup& setup) {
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
    }

    float range_ = 0;
    bool deadly_ = true;
    vec3 line_ = x_axis;
    float way_ = 1;
    float walked_ = 0;
};

}  // namespace

Kind kinds::walker() {
    KindTable table{.name = "walker",
                    .category = "Characters",
                    .help = "Patrols along its own x, and turns at walls and ledges.",
                    .check = capsule_faults};
    rows::add(table, "Patrol",
              {rows::number("speed", 2, {0, 50, "m/s"}, "Of its walk."),
               rows::number("range", 0, {0, 10'000, "m"},
                            "How far it goes to each side. With 0, as far as it can."),
               rows::flag("deadly", true, "A player who touches it dies.")});
    rows::add(table, "Body",
              {rows::number("radius", 0.35, {0.05, 10, "m"}, "Of its capsule."),
               rows::number("height", 0.8, {0.1, 50, "m"}, "Of its capsule."),
               rows::number("mass", 30, rows::mass, "What it weighs on bodies, and resists them with.")});
    rows::add(table, "Look", {rows::color()});
    rows::add(table, "Collision", rows::layers("character"));
    return {std::move(table), [](const Fields& fields) { return character_figure(fields, palette::walker); },
            [](Setup& setup) { return std::make_unique<Walker>(setup); }, add_capsule_handles};
}

}  // namespace fulcrum
