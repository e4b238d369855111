#pragma once

#include <fulcrum/sim/prop.hpp>

namespace fulcrum::detail {

/// An input field and, once it is connected, the signal that feeds it.
struct Feed {
    std::string field;
    Wire wire;
    std::optional<SignalId> signal;
};

/// What a simulation knows of one entity.
struct Record {
    EntityId id;
    std::shared_ptr<const Entity> entity;
    const KindTable* table = nullptr;
    EntityId parent;
    std::vector<EntityId> children;

    BodyId carrier;  ///< The moving body that it is mounted on.
    Pose mount;      ///< Where it was placed: in the carrier's frame, or else the world's.
    BodyId body;
    std::vector<BodyId> limbs;
    BodyId spare;  ///< While it is built again: its fixed body, which others may stand on or be tied to.
    bool body_moves = false;
    bool is_character = false;
    bool joined = false;  ///< The carrier has parts of this entity's.
    float lowest = 0;

    std::unique_ptr<Prop> prop;
    const Avatar* avatar = nullptr;
    Input input;
    std::vector<Feed> inputs;

    Pose pose_before;  ///< At the end of the step before the last, for drawing between steps.
    Pose base_before;
    mutable std::unique_ptr<const Figure> figure;  ///< Made when it is first drawn.
    mutable bool is_drawn = true;                  ///< Read from its fields at the same time.

    bool moves() const { return body_moves || static_cast<bool>(carrier); }
};

}  // namespace fulcrum::detail
