#pragma once

#include <fulcrum/props/influence.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <fulcrum/solve/watch.hpp>

#include <deque>
#include <map>

namespace fulcrum::solving {

/// How a level goes on from one moment if the player keeps out of it: Surroundings that can be set to any
/// later tick. Every body in it is as firm as a platform, so what the player would push is only in the way.
class Forecast final : public Surroundings {
public:
    /// One entity's influence, at the present tick.
    struct Active {
        EntityId entity;
        const Influence* influence = nullptr;
    };

    /// Takes over a simulation, and removes the absent entities from it. The player is never seen, even if it
    /// stays.
    Forecast(std::unique_ptr<Simulation> simulation, EntityId player, std::span<const EntityId> absent,
             Watch& watch);

    Watch& watch() const { return watch_; }
    std::int64_t first_tick() const { return first_tick_; }

    /// It stands at some later tick, so ask it only for what does not change.
    const Simulation& simulation() const { return *sim_; }

    /// Simulates further if it must. After some minutes everything stands still.
    void seek(std::int64_t tick);

    /// Whether it has stopped so soon after this tick that what could be waited for there is not in it.
    bool ends_near(std::int64_t tick) const;

    Space space() const override { return sim_->space(); }
    void gather(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const override;
    std::optional<BodyState> find_state(BodyId body) const override;

    /// Those that may reach into the region, and every Springboard. Good until the next call.
    std::span<const Active> influences_in(const Aabb& region);

    /// There is nothing to land on or to touch below this height, but for loose things that have fallen.
    float bottom() const { return bottom_; }

    /// Whether the body would really give way to a push.
    bool is_loose(BodyId body) const;

    /// Whether anything is still to move or change within the region, so that it matters when one is there.
    bool is_restless(const Aabb& region) const;
    /// The same, of anywhere.
    bool is_restless() const { return last_stir_ > tick_; }

private:
    /// A value for each tick, stored only where it changes.
    template <typename T>
    struct History {
        std::vector<std::int64_t> ticks;
        std::deque<std::optional<T>> values;
        std::optional<Aabb> swept;
        std::int64_t last_stir = -1;  ///< When it last changed by enough to matter.

        const T* at(std::int64_t tick) const;
        void add(std::int64_t tick, std::optional<T> value, const std::optional<Aabb>& box, bool stirs);
    };

    struct MovingBody {
        BodyId body;
        std::vector<Part> parts;
        Filter filter;
        BodyType type = BodyType::kinematic;  ///< What it really is.
        int lag = 0;  ///< A character that moves after the player is met where it was a tick before.
        History<BodyState> states;
        Aabb stirred_at;  ///< Its bounds at `last_stir`.
    };

    struct Influencer {
        EntityId entity;
        const Influential* prop = nullptr;  ///< Null once the entity has gone.
        History<Influence> influences;
    };

    /// What ever comes into a region, as rows of `bodies_` and `influencers_`. One question is mostly about
    /// nearly the same place as the last.
    struct Vicinity {
        std::optional<Aabb> region;
        std::vector<std::size_t> bodies;
        std::vector<std::size_t> influencers;
    };

    void record();
    void enlist();
    void record_body(BodyId body);
    void record_influence(Influencer& influencer);
    const BodyState* state_of(const MovingBody& moving) const;
    const Vicinity& vicinity_of(const Aabb& region) const;

    std::unique_ptr<Simulation> sim_;
    EntityId player_;
    Watch& watch_;
    std::vector<EntityId> ahead_of_player_;  ///< The characters that move before it.
    float bottom_ = unlimited;
    std::vector<EntityId> enlisted_;
    mutable Vicinity vicinity_;
    std::int64_t first_tick_;
    std::int64_t tick_;
    std::int64_t last_stir_ = -1;
    std::vector<MovingBody> bodies_;
    std::map<BodyId, std::size_t> body_rows_;
    std::vector<Influencer> influencers_;
    std::vector<Active> active_;
    std::size_t samples_ = 0;
};

/// None for a Springboard.
std::optional<Aabb> bounds_of(const Influence& influence);

}  // namespace fulcrum::solving
