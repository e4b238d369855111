#pragma once

#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

namespace fulcrum {

/// A prop that is also this keeps its state through Simulation::set_field. Any other is built again.
class Tunable {
public:
    virtual ~Tunable() = default;

    /// Reads its fields again, now that `field` has changed, or the entity that `field` names has. Its wires
    /// are seen to. Returns false to be built again instead.
    virtual bool retune(Setup& /*setup*/, std::string_view /*field*/) { return false; }

    /// It has just been built again, and before it starts may take over from `before`, whose bodies and
    /// joints are gone.
    virtual void take_over(const Prop& /*before*/, std::string_view /*field*/) {}
};

/// Whether the field says where an entity is.
inline bool is_placing(std::string_view field) {
    return field == "at" || field == "rotation" || field == "parent";
}

/// Gives an entity's body these parts in place of its own, and keeps those that its children have added.
void refit_body(World& world, BodyId body, EntityId entity, std::vector<Part> parts);

}  // namespace fulcrum
