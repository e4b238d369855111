#pragma once

#include <fulcrum/physics/world.hpp>

namespace fulcrum {

/// A World as one character sees it. The answers are the world's own, but come sooner: the fixed shapes round
/// the last query are kept until a query reaches past them, or any fixed body changes. Give each character
/// its own, and use it on one thread at a time. It borrows the world.
class Vicinity final : public Surroundings {
public:
    explicit Vicinity(const World& world) : world_(&world), space_(world.space()) {}

    Space space() const override { return space_; }
    void gather(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const override;
    std::optional<BodyState> find_state(BodyId body) const override { return world_->find_state(body); }

private:
    friend class Crowd;

    /// Sends for what it keeps, ahead of a query.
    void prefetch() const;

    struct Kept {
        Aabb region{vec3{unlimited}, vec3{-unlimited}};
        QueryFilter filter;
        std::uint64_t revision = 0;
        vec3 asked_at{0};          ///< The middle of the query that they were gathered for.
        std::vector<Aabb> bounds;  ///< The obstacles' again, close together, since most are read for no more.
        std::vector<Obstacle> obstacles;
    };

    void keep_round(const Aabb& region, const QueryFilter& filter) const;

    const World* world_;
    Space space_;
    mutable Kept kept_;
};

}  // namespace fulcrum
