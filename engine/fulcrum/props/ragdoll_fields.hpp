#pragma once

#include <fulcrum/ragdoll/ragdoll.hpp>
#include <fulcrum/sim/setup.hpp>

#include <array>

/// What the `ragdoll` kind and a player's ragdoll have in common. Both tables also have `model`, `height` and
/// `mass`.
namespace fulcrum::ragdoll_fields {

void add(KindTable& table, const std::optional<FieldSpec::Condition>& only_when = {});

/// Rows of `bones` that name no physical bone, or that remove them all.
std::vector<FieldFault> faults(const Fields& fields);

Physique physique_of(const Fields& fields);
RagdollTuning tuning_of(const Fields& fields);

/// Whether a change to this field in play needs no new bodies.
bool is_tuning(std::string_view field);

/// The inputs, and the fields that say how it is drawn.
class Controls {
public:
    explicit Controls(Setup& setup);

    void retune(const Fields& fields) { shows_ghost_ = fields.flag("ghost"); }

    Strength strength(const Simulation& sim) const;
    float physics_weight(const Simulation& sim) const;
    bool shows_ghost() const { return shows_ghost_; }

private:
    InputPort muscle_;
    std::array<InputPort, region_count - 1> regions_;  ///< All but the trunk.
    InputPort physics_weight_;
    bool shows_ghost_;
};

/// Whether any player has hold of it.
bool is_grabbed(const Simulation& sim, EntityId entity);

}  // namespace fulcrum::ragdoll_fields
