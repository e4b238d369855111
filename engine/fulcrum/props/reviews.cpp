#include <fulcrum/base/text.hpp>
#include <fulcrum/hand/clearance.hpp>
#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/reviews.hpp>

#include <fmt/core.h>

namespace fulcrum {
namespace {

/// A mechanism's body, moved through its travel on paper.
class DryRun {
public:
    DryRun(const Review& review, const WorksDef& works, vec3 anchor, vec3 axis)
        : world_(review.sim().world()), body_(review.sim().body(review.id())),
          turns_(works.type == JointType::hinge), anchor_(anchor), axis_(axis) {}

    struct Room {
        float travel = 0;
        std::uint32_t stopper = 0;  ///< The tag of what is in the way.
    };

    /// How much of the travel from `-back` to `forth` is free, were the mechanism `shift` away.
    Room room(float back, float forth, vec3 shift = vec3{0}) const {
        const Room ahead = room_toward(forth, shift);
        const Room behind = room_toward(-back, shift);
        return {ahead.travel + behind.travel, ahead.travel < forth ? ahead.stopper : behind.stopper};
    }

private:
    Room room_toward(float wanted, vec3 shift) const {
        constexpr int strides = 40;
        Room free;
        for (int stride = 1; stride <= strides && wanted != 0; ++stride) {
            const float position = wanted * static_cast<float>(stride) / strides;
            if (const auto tag = obstacle_at(position, shift)) {
                return {free.travel, *tag};
            }
            free.travel = std::abs(position);
        }
        return free;
    }

    std::optional<std::uint32_t> obstacle_at(float position, vec3 shift) const {
        const Pose turn = Pose{anchor_, glm::angleAxis(position, axis_)} * Pose{-anchor_};
        const Pose pose = Pose{shift} * (turns_ ? turn : Pose{axis_ * position}) * world_.pose(body_);
        std::vector<Obstacle> near;
        world_.gather(bounds_of(world_.parts(body_), pose), {.filter = world_.filter(body_)}, near);
        for (const Part& part : world_.parts(body_)) {
            if (std::holds_alternative<MeshPtr>(part.shape)) {
                continue;
            }
            const Convex solid = place(part.shape, pose * part.pose);
            for (const Obstacle& obstacle : near) {
                if (obstacle.type == BodyType::fixed && !obstacle.surface.one_way &&
                    sinks_into(solid, obstacle.solid, world_.space())) {
                    return obstacle.tag;
                }
            }
        }
        return std::nullopt;
    }

    const World& world_;
    BodyId body_;
    bool turns_;
    vec3 anchor_;
    vec3 axis_;
};

/// The least lift, in steps of 5 cm, that leaves this much room.
std::optional<vec3> lift_that_frees(const DryRun& run, float back, float forth, float enough) {
    constexpr int most_steps = 24;
    for (int step = 1; step <= most_steps; ++step) {
        const vec3 lift = y_axis * (0.05F * static_cast<float>(step));
        if (run.room(back, forth, lift).travel >= enough) {
            return lift;
        }
    }
    return std::nullopt;
}

Remedy passing_through(const Review& review, EntityId obstacle) {
    const Simulation& sim = review.sim();
    const std::string layer =
        Fields{sim.description(obstacle), sim.kind(obstacle), sim.setting()}.text("layer");
    const std::vector<std::string> ignored = review.fields().words("ignores");
    Value::List layers(ignored.begin(), ignored.end());
    layers.emplace_back(layer);
    return {fmt::format("Let it pass through the layer {}", backticked(layer)), "ignores", std::move(layers)};
}

/// What its fields say that it weighs, which for a figure of many bodies is more than its own body does.
float loose_mass_of(const Simulation& sim, EntityId entity) {
    const BodyId body = sim.body(entity);
    if (!body || sim.owner(body) != entity || sim.prop_as<Mechanism>(entity) != nullptr) {
        return 0;
    }
    const BodyType type = sim.world().type(body);
    if (type != BodyType::dynamic && type != BodyType::character) {
        return 0;
    }
    const Fields fields{sim.description(entity), sim.kind(entity), sim.setting()};
    return fields.table().find_field("mass") != nullptr ? fields.number("mass") : sim.world().mass(body);
}

float spawnable_mass_of(const Simulation& sim, EntityId entity) {
    if (sim.kind(entity).name != "spawner") {
        return 0;
    }
    const Fields fields{sim.description(entity), sim.kind(entity), sim.setting()};
    const std::optional<EntityId> original = sim.try_find(fields.text("copies"));
    return original ? loose_mass_of(sim, *original) * fields.number("limit") : 0;
}

}  // namespace

void review_travel(Review& review, const WorksDef& works, vec3 anchor, vec3 axis) {
    // Something that may rest against a wall partway is left alone: only a jam is worth a warning.
    constexpr float least_share = 0.2F;
    constexpr float good_share = 0.6F;
    const bool turns = works.type == JointType::hinge;
    const Limits limits = works.limits.value_or(Limits{works.start - pi, works.start + pi});
    const float most = turns ? pi : limits.high - limits.low;
    const float back = std::min(works.start - limits.low, most);
    const float forth = std::min(limits.high - works.start, most);
    const DryRun run{review, works, anchor, axis};
    const DryRun::Room room = run.room(back, forth);
    if (room.travel >= least_share * std::min(back + forth, most)) {
        return;
    }

    const float enough = good_share * (back + forth);
    std::vector<Remedy> remedies;
    if (turns && works.limits && works.start == 0 && run.room(forth, back).travel >= enough) {
        const Range range = review.fields().range("limits").value_or(Range{});
        remedies.push_back({"Swing it the other way", "limits", Value::List{0 - range.high, 0 - range.low}});
    }
    if (const auto lift = lift_that_frees(run, back, forth, enough)) {
        remedies.push_back(review.moving(fmt::format("Lift it by {:.2g} m", lift->y), *lift));
    }
    const EntityId stopper = review.sim().tagged(room.stopper);
    if (review.sim().kind(stopper).find_field("layer") != nullptr) {
        remedies.push_back(passing_through(review, stopper));
    }
    const std::string how_far =
        turns ? fmt::format("{:.0f}°", degrees(room.travel)) : fmt::format("{:.2f} m", room.travel);
    review.warn(fmt::format("it cannot {}: {} stops it after {}", turns ? "swing" : "slide",
                            backticked(review.sim().name(stopper)), how_far),
                std::move(remedies));
}

void review_load(Review& review, float min_mass) {
    const Simulation& sim = review.sim();
    float total = 0;
    float heaviest_crate = 0;
    float heaviest = 0;
    for (const EntityId entity : sim.entities()) {
        const float mass = loose_mass_of(sim, entity);
        total += mass + spawnable_mass_of(sim, entity);
        heaviest = std::max(heaviest, mass);
        heaviest_crate = std::max(heaviest_crate, sim.prop_as<Actor>(entity) == nullptr ? mass : 0);
        if (total >= min_mass) {
            return;
        }
    }
    // With nothing at all, the level is a prefab or has no player yet.
    if (total > 0) {
        const float mass = heaviest_crate > 0 ? heaviest_crate : heaviest;
        review.warn(
            fmt::format(
                "nothing is heavy enough for it: it needs {:g} kg, and all that is loose weighs {:g} kg",
                min_mass, total),
            {{fmt::format("Let {:g} kg press it", mass), "min_mass", mass}});
    }
}

void review_return(Review& review, vec3 feet) {
    const Simulation& sim = review.sim();
    const Actor* player = sim.players().empty() ? nullptr : sim.prop_as<Actor>(sim.players().front());
    if (player != nullptr) {
        review.check_room({feet, player->tuning().radius, player->tuning().height}, player->query_filter(),
                          "a player would come back");
    }
}

}  // namespace fulcrum
