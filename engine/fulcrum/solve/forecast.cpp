#include <fulcrum/physics/body_index.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/actor.hpp>
#include <fulcrum/solve/forecast.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

/// How far the forecast keeps ahead of what is asked, so that it knows where things are going to go.
constexpr int seconds_ahead = 12;
constexpr int most_seconds = 240;

/// At about 150 bytes each.
constexpr std::size_t most_samples = 600'000;

/// A walker is given this much room, as it would not walk just the same with the player beside it.
constexpr float walker_berth = 0.08F;

bool differ(const Aabb& a, const Aabb& b, float by) {
    return glm::distance(a.low, b.low) > by || glm::distance(a.high, b.high) > by;
}

std::optional<Aabb> box_of(const Influence* influence) {
    const Convex* volume = influence != nullptr ? volume_of(*influence) : nullptr;
    return volume != nullptr ? std::optional{bounds(*volume)} : std::nullopt;
}

std::optional<Influence> influence_of(const Simulation& sim, EntityId entity) {
    if (const auto* prop = sim.prop_as<Influential>(entity)) {
        return prop->influence();
    }
    if (const auto* actor = sim.prop_as<Actor>(entity);
        actor != nullptr && sim.prop_as<Avatar>(entity) == nullptr) {
        const UprightCapsule capsule = actor->capsule();
        return Harm{
            PlacedCapsule{capsule.lower_centre(), capsule.upper_centre(), capsule.radius + walker_berth}};
    }
    return std::nullopt;
}

}  // namespace

const Convex* volume_of(const Influence& influence) {
    return std::visit(
        [](const auto& each) -> const Convex* {
            if constexpr (requires { each.volume; }) {
                return &each.volume;
            } else {
                return nullptr;
            }
        },
        influence);
}

template <typename T>
const T* Forecast::History<T>::at(std::int64_t tick) const {
    const auto count = std::upper_bound(ticks.begin(), ticks.end(), tick) - ticks.begin();
    return count > 0 && values[count - 1] ? &*values[count - 1] : nullptr;
}

template <typename T>
void Forecast::History<T>::add(std::int64_t tick, std::optional<T> value, const std::optional<Aabb>& box,
                               bool stirs) {
    ticks.push_back(tick);
    values.push_back(std::move(value));
    swept = swept && box ? merged(*swept, *box) : (box ? box : swept);
    last_stir = stirs ? tick : last_stir;
}

Forecast::Forecast(std::unique_ptr<Simulation> simulation, std::span<const EntityId> absent)
    : sim_(std::move(simulation)), first_tick_(sim_->tick()), tick_(first_tick_) {
    for (const EntityId entity : absent) {
        if (sim_->contains(entity)) {
            sim_->remove(entity);
        }
    }
    record();
    seek(first_tick_);
}

void Forecast::seek(std::int64_t tick) {
    tick_ = tick;
    const std::int64_t rate = sim_->rate();
    const std::int64_t wanted = std::min(tick + seconds_ahead * rate, first_tick_ + most_seconds * rate);
    while (sim_->tick() < wanted && samples_ < most_samples) {
        sim_->step();
        record();
    }
}

void Forecast::record() {
    const World& world = sim_->world();
    for (const EntityId entity : sim_->entities()) {
        const BodyId body = sim_->moves(entity) ? sim_->body(entity) : BodyId{};
        if (body && sim_->owner(body) == entity && world.type(body) != BodyType::character) {
            record_body(body);
        }
        if (sim_->prop(entity) != nullptr) {
            record_influence(entity, influence_of(*sim_, entity));
        }
    }
    for (MovingBody& moving : bodies_) {
        if (!world.contains(moving.body) && moving.states.values.back()) {
            moving.states.add(sim_->tick(), std::nullopt, std::nullopt, true);
        }
    }
    for (const Influencer& influencer : influencers_) {
        if (!sim_->contains(influencer.entity)) {
            record_influence(influencer.entity, std::nullopt);
        }
    }
}

void Forecast::record_body(BodyId body) {
    const World& world = sim_->world();
    const auto [row, fresh] = body_rows_.try_emplace(body, bodies_.size());
    if (fresh) {
        const std::span<const Part> parts = world.parts(body);
        bodies_.push_back(
            {body, {parts.begin(), parts.end()}, world.filter(body), world.type(body) == BodyType::dynamic});
    }
    MovingBody& moving = bodies_[row->second];
    const BodyState real = world.state(body);
    if (const BodyState* last = moving.states.at(sim_->tick());
        last != nullptr && last->pose.position == real.pose.position &&
        last->pose.rotation == real.pose.rotation && last->velocity.linear == real.velocity.linear &&
        last->velocity.angular == real.velocity.angular) {
        return;
    }
    constexpr float least_stir = 0.02F;
    const Aabb box = bounds_of(moving.parts, real.pose);
    const bool spins = !moving.loose && real.velocity.angular != vec3{0};
    const bool stirs =
        fresh ? sim_->tick() > first_tick_ : spins || differ(box, moving.stirred_at, least_stir);
    moving.stirred_at = fresh || stirs ? box : moving.stirred_at;
    moving.states.add(sim_->tick(), BodyState{real.pose, real.centre_of_mass, real.velocity}, box, stirs);
    ++samples_;
}

void Forecast::record_influence(EntityId entity, const std::optional<Influence>& influence) {
    if (!influence && !influencer_rows_.contains(entity)) {
        return;
    }
    const auto [row, fresh] = influencer_rows_.try_emplace(entity, influencers_.size());
    if (fresh) {
        influencers_.push_back({entity});
    }
    History<Influence>& history = influencers_[row->second].influences;
    const Influence* last = history.at(sim_->tick());
    const std::optional<Aabb> before = box_of(last);
    const std::optional<Aabb> box = box_of(influence ? &*influence : nullptr);
    const bool came_or_went = (last != nullptr) != influence.has_value();
    const bool moved = before && box ? differ(*before, *box, 0) : influence && sim_->moves(entity);
    if (came_or_went || moved) {
        history.add(sim_->tick(), influence, box, sim_->tick() > first_tick_);
        ++samples_;
    }
}

void Forecast::gather(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const {
    const auto known = std::ssize(found);
    sim_->world().gather(region, filter, found);
    const auto can_move = [](const Obstacle& obstacle) { return obstacle.type != BodyType::fixed; };
    found.erase(std::remove_if(found.begin() + known, found.end(), can_move), found.end());

    for (const MovingBody& moving : bodies_) {
        const bool seen = overlaps(*moving.states.swept, region) && collide(filter.filter, moving.filter);
        if (const BodyState* state = seen ? moving.states.at(tick_) : nullptr) {
            const Aabb passed = merged(region, region.moved(state->velocity.linear * sim_->dt()));
            for (const Part& part : moving.parts) {
                gather_part(moving.body, BodyType::kinematic, part, state->pose * part.pose, passed, found);
            }
        }
    }
}

std::optional<BodyState> Forecast::find_state(BodyId body) const {
    const auto row = body_rows_.find(body);
    if (row == body_rows_.end()) {
        return sim_->world().find_state(body);
    }
    const BodyState* state = bodies_[row->second].states.at(tick_);
    return state != nullptr ? std::optional{*state} : std::nullopt;
}

std::span<const Forecast::Active> Forecast::influences_in(const Aabb& region) {
    active_.clear();
    for (const Influencer& influencer : influencers_) {
        const std::optional<Aabb>& swept = influencer.influences.swept;
        if (!swept || overlaps(*swept, region)) {
            if (const Influence* influence = influencer.influences.at(tick_)) {
                active_.push_back({influencer.entity, influence});
            }
        }
    }
    return active_;
}

bool Forecast::is_loose(BodyId body) const {
    const auto row = body_rows_.find(body);
    return row != body_rows_.end() && bodies_[row->second].loose;
}

bool Forecast::is_restless(const Aabb& region) const {
    const auto stirs_in_it = [&](const auto& history) {
        return history.last_stir > tick_ && history.swept && overlaps(*history.swept, region);
    };
    return std::ranges::any_of(bodies_, stirs_in_it, &MovingBody::states) ||
           std::ranges::any_of(influencers_, stirs_in_it, &Influencer::influences);
}

}  // namespace fulcrum::solving
