#pragma once

#include <fulcrum/props/influence.hpp>
#include <fulcrum/sim/simulation.hpp>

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

    /// Takes over a simulation, and removes these entities from it.
    Forecast(std::unique_ptr<Simulation> simulation, std::span<const EntityId> absent);

    /// It stands at some later tick, so ask it only for what does not change.
    const Simulation& simulation() const { return *sim_; }

    /// Simulates further if it must. After some minutes everything stands still.
    void seek(std::int64_t tick);

    Space space() const override { return sim_->space(); }
    void gather(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const override;
    std::optional<BodyState> find_state(BodyId body) const override;

    /// Those whose volume may reach into the region, and every Springboard. Good until the next call.
    std::span<const Active> influences_in(const Aabb& region);

    /// Whether the body would really give way to a push.
    bool is_loose(BodyId body) const;

    /// Whether anything is still to move or change within the region, so that it matters when one is there.
    bool is_restless(const Aabb& region) const;

private:
    /// A value for each tick, stored only where it changes.
    template <typename T>
    struct History {
        std::vector<std::int64_t> ticks;
        std::vector<std::optional<T>> values;
        std::optional<Aabb> swept;
        std::int64_t last_stir = -1;  ///< When it last changed by enough to matter.

        const T* at(std::int64_t tick) const;
        void add(std::int64_t tick, std::optional<T> value, const std::optional<Aabb>& box, bool stirs);
    };

    struct MovingBody {
        BodyId body;
        std::vector<Part> parts;
        Filter filter;
        bool loose = false;
        History<BodyState> states;
        Aabb stirred_at;  ///< Its bounds at `last_stir`.
    };

    struct Influencer {
        EntityId entity;
        History<Influence> influences;
    };

    void record();
    void record_body(BodyId body);
    void record_influence(EntityId entity, const std::optional<Influence>& influence);

    std::unique_ptr<Simulation> sim_;
    std::int64_t first_tick_;
    std::int64_t tick_;
    std::vector<MovingBody> bodies_;
    std::map<BodyId, std::size_t> body_rows_;
    std::vector<Influencer> influencers_;
    std::map<EntityId, std::size_t> influencer_rows_;
    std::vector<Active> active_;
    std::size_t samples_ = 0;
};

/// Null for a Springboard.
const Convex* volume_of(const Influence& influence);

}  // namespace fulcrum::solving
