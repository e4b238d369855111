#pragma once

#include <fulcrum/base/prefetch.hpp>
#include <fulcrum/sim/prop.hpp>

namespace fulcrum::detail {

/// An input field and, once it is connected, the signal that feeds it.
struct Feed {
    std::string field;
    Wire wire;
    std::optional<SignalId> signal;
};

/// What a simulation knows of one entity. What every step reads comes first, and fills one cache line.
struct alignas(cache_line) Record {
    std::unique_ptr<Prop> prop;
    BodyId body;
    BodyId carrier;    ///< The moving body that it is mounted on.
    Pose pose_before;  ///< At the end of the step before the last, for drawing between steps.
    bool body_moves = false;
    bool is_character = false;
    bool is_idle = false;
    bool joined = false;  ///< The carrier has parts of this entity's.

    EntityId id;
    std::shared_ptr<const Entity> entity;
    const KindTable* table = nullptr;
    EntityId parent;
    std::vector<EntityId> children;

    Pose mount;        ///< Where it was placed: in the carrier's frame, or else the world's.
    Pose base_before;  ///< As `pose_before`, while it has a carrier.
    std::vector<BodyId> limbs;
    BodyId spare;  ///< While it is built again: its fixed body, which others may stand on or be tied to.
    float lowest = 0;

    const Avatar* avatar = nullptr;
    Input input;
    std::vector<Feed> inputs;

    mutable std::unique_ptr<const Figure> figure;  ///< Made when it is first drawn.
    mutable bool is_drawn = true;                  ///< Read from its fields at the same time.

    /// A prop may borrow its entity, and so goes first.
    ~Record() { prop.reset(); }

    bool moves() const { return body_moves || static_cast<bool>(carrier); }
};

}  // namespace fulcrum::detail
