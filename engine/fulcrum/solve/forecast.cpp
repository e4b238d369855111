#include <fulcrum/physics/body_index.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/solve/cell.hpp>
#include <fulcrum/solve/forecast.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

/// How far the forecast keeps ahead of what is asked, so that it knows where things are going to go.
constexpr int seconds_ahead = 12;
constexpr int most_seconds = 240;

/// At about 150 bytes each.
constexpr std::size_t most_samples = 600'000;

bool differ(const Aabb& a, const Aabb& b, float by) {
    return glm::distance(a.low, b.low) > by || glm::distance(a.high, b.high) > by;
}

}  // namespace

std::optional<Aabb> bounds_of(const Influence& influence) {
    return std::visit(
        [](const auto& each) -> std::optional<Aabb> {
            if constexpr (requires { each.volume; }) {
                return bounds(each.volume);
            } else if constexpr (requires { each.capsule; }) {
                return each.capsule.bounds();
            } else {
                return std::nullopt;
            }
        },
        influence);
}

template <typename T>
const T* Forecast::History<T>::at(std::int64_t tick) const {
    if (!ticks.empty() && ticks.back() <= tick) {
        return values.back() ? &*values.back() : nullptr;
    }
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

Forecast::Forecast(std::unique_ptr<Simulation> simulation, EntityId player, std::span<const EntityId> absent,
                   Watch& watch)
    : sim_(std::move(simulation)), player_(player), watch_(watch), first_tick_(sim_->tick()),
      tick_(first_tick_) {
    ahead_of_player_.assign(sim_->characters().begin(), std::ranges::find(sim_->characters(), player));
    std::vector<Obstacle> solids;
    sim_->world().gather(everywhere, {}, solids);
    for (const Obstacle& solid : solids) {
        bottom_ = solid.type == BodyType::character ? bottom_ : std::min(bottom_, solid.bounds.low.y);
    }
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
        watch_.check();
    }
}

bool Forecast::ends_near(std::int64_t tick) const {
    const std::int64_t rate = sim_->rate();
    const bool has_ended = samples_ >= most_samples || sim_->tick() >= first_tick_ + most_seconds * rate;
    return has_ended && tick + seconds_ahead * rate > sim_->tick();
}

void Forecast::record() {
    if (!std::ranges::equal(enlisted_, sim_->entities())) {
        enlist();
    }
    for (const EntityId entity : enlisted_) {
        const BodyId body = sim_->moves(entity) && entity != player_ ? sim_->body(entity) : BodyId{};
        if (body && sim_->owner(body) == entity) {
            record_body(body);
        }
    }
    for (MovingBody& moving : bodies_) {
        if (moving.states.values.back() && !sim_->world().contains(moving.body)) {
            moving.states.add(sim_->tick(), std::nullopt, std::nullopt, true);
        }
        last_stir_ = std::max(last_stir_, moving.states.last_stir);
    }
    for (Influencer& influencer : influencers_) {
        record_influence(influencer);
        last_stir_ = std::max(last_stir_, influencer.influences.last_stir);
    }
    vicinity_.region.reset();
}

/// Takes note of the entities that have come and gone.
void Forecast::enlist() {
    std::ranges::sort(enlisted_);
    for (const EntityId entity : sim_->entities()) {
        if (!std::ranges::binary_search(enlisted_, entity)) {
            if (const auto* prop = sim_->prop_as<Influential>(entity)) {
                influencers_.push_back({entity, prop});
            }
        }
    }
    for (Influencer& influencer : influencers_) {
        influencer.prop = sim_->contains(influencer.entity) ? influencer.prop : nullptr;
    }
    enlisted_.assign(sim_->entities().begin(), sim_->entities().end());
}

void Forecast::record_body(BodyId body) {
    const World& world = sim_->world();
    const auto [row, fresh] = body_rows_.try_emplace(body, bodies_.size());
    if (fresh) {
        const std::span<const Part> parts = world.parts(body);
        bodies_.push_back({body, {parts.begin(), parts.end()}, world.filter(body), world.type(body)});
    }
    MovingBody& moving = bodies_[row->second];
    if (fresh && moving.type == BodyType::character) {
        moving.lag = std::ranges::count(ahead_of_player_, sim_->owner(body)) == 0 ? 1 : 0;
    }
    const BodyState real = world.state(body);
    if (const BodyState* last = moving.states.at(sim_->tick());
        last != nullptr && last->pose.position == real.pose.position &&
        last->pose.rotation == real.pose.rotation && last->velocity.linear == real.velocity.linear &&
        last->velocity.angular == real.velocity.angular) {
        return;
    }
    constexpr float least_stir = 0.02F;
    const Aabb box = fulcrum::bounds_of(moving.parts, real.pose);
    const bool spins = moving.type == BodyType::kinematic && real.velocity.angular != vec3{0};
    const bool stirs =
        fresh ? sim_->tick() > first_tick_ : spins || differ(box, moving.stirred_at, least_stir);
    bottom_ = moving.type == BodyType::kinematic ? std::min(bottom_, box.low.y) : bottom_;
    moving.stirred_at = fresh || stirs ? box : moving.stirred_at;
    moving.states.add(sim_->tick(), BodyState{real.pose, real.centre_of_mass, real.velocity}, box, stirs);
    ++samples_;
}

void Forecast::record_influence(Influencer& influencer) {
    const std::optional<Influence> influence =
        influencer.prop != nullptr ? influencer.prop->influence() : std::nullopt;
    History<Influence>& history = influencer.influences;
    const Influence* last = history.at(sim_->tick());
    const bool came_or_went = (last != nullptr) != influence.has_value();
    const std::optional<Aabb> before = last != nullptr ? bounds_of(*last) : std::nullopt;
    const std::optional<Aabb> box = influence ? bounds_of(*influence) : std::nullopt;
    const bool moved = before && box ? differ(*before, *box, 0) : influence && sim_->moves(influencer.entity);
    if (came_or_went || moved) {
        bottom_ = box && !std::holds_alternative<Harm>(*influence) ? std::min(bottom_, box->low.y) : bottom_;
        history.add(sim_->tick(), influence, box, sim_->tick() > first_tick_);
        ++samples_;
    }
}

const BodyState* Forecast::state_of(const MovingBody& moving) const {
    return moving.states.at(std::max(tick_ - moving.lag, first_tick_));
}

const Forecast::Vicinity& Forecast::vicinity_of(const Aabb& region) const {
    constexpr float spare = 3;
    constexpr float roomiest = 10 * spare;
    if (vicinity_.region && encloses(*vicinity_.region, region) &&
        vicinity_.region->size().x < region.size().x + roomiest) {
        return vicinity_;
    }
    const Aabb wider = region.grown(spare);
    vicinity_.region = wider;
    vicinity_.bodies.clear();
    vicinity_.influencers.clear();
    for (std::size_t row = 0; row < bodies_.size(); ++row) {
        if (overlaps(*bodies_[row].states.swept, wider)) {
            vicinity_.bodies.push_back(row);
        }
    }
    for (std::size_t row = 0; row < influencers_.size(); ++row) {
        if (const std::optional<Aabb>& swept = influencers_[row].influences.swept;
            !swept || overlaps(*swept, wider)) {
            vicinity_.influencers.push_back(row);
        }
    }
    return vicinity_;
}

void Forecast::gather(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const {
    const auto known = std::ssize(found);
    sim_->world().gather(region, filter, found);
    const auto can_move = [](const Obstacle& obstacle) { return obstacle.type != BodyType::fixed; };
    found.erase(std::remove_if(found.begin() + known, found.end(), can_move), found.end());

    for (const std::size_t row : vicinity_of(region).bodies) {
        const MovingBody& moving = bodies_[row];
        const bool seen = overlaps(*moving.states.swept, region) && collide(filter.filter, moving.filter) &&
                          moving.body != filter.self && moving.body != filter.held;
        if (const BodyState* state = seen ? state_of(moving) : nullptr) {
            const Aabb passed = merged(region, region.moved(state->velocity.linear * sim_->dt()));
            const BodyType type = moving.type == BodyType::character ? moving.type : BodyType::kinematic;
            for (const Part& part : moving.parts) {
                gather_part(moving.body, type, part, state->pose * part.pose, passed, found);
            }
        }
    }
}

std::optional<BodyState> Forecast::find_state(BodyId body) const {
    const auto row = body_rows_.find(body);
    if (row == body_rows_.end()) {
        return sim_->world().find_state(body);
    }
    const BodyState* state = state_of(bodies_[row->second]);
    return state != nullptr ? std::optional{*state} : std::nullopt;
}

std::span<const Forecast::Active> Forecast::influences_in(const Aabb& region) {
    active_.clear();
    for (const std::size_t row : vicinity_of(region).influencers) {
        const Influencer& influencer = influencers_[row];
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
    return row != body_rows_.end() && bodies_[row->second].type == BodyType::dynamic;
}

bool Forecast::is_restless(const Aabb& region) const {
    const auto stirs_in_it = [&](const auto& history) {
        return history.last_stir > tick_ && history.swept && overlaps(*history.swept, region);
    };
    const Vicinity& near = vicinity_of(region);
    return std::ranges::any_of(near.bodies,
                               [&](std::size_t row) { return stirs_in_it(bodies_[row].states); }) ||
           std::ranges::any_of(near.influencers,
                               [&](std::size_t row) { return stirs_in_it(influencers_[row].influences); });
}

}  // namespace fulcrum::solving
