#pragma once

#include <fulcrum/physics/world.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum {

namespace detail {
struct Record;
}

/// What a kind's `create` is given to build one entity with. What it adds here is removed with the entity.
class Setup {
public:
    Setup(Simulation& simulation, detail::Scene& scene, detail::Record& record);

    Simulation& sim() const { return simulation_; }
    World& world() const { return simulation_.world(); }
    const Fields& fields() const { return fields_; }
    EntityId id() const;

    /// In the world.
    Pose pose() const;
    /// The parent's rotation, or none: the axes of a `slide` or a `path`.
    quat parent_axes() const;
    /// The moving body that the entity is mounted on through its parents. Empty if there is none.
    BodyId carrier() const;
    /// The carrier's pose, or the world's own.
    Pose carrier_pose() const;

    /// From the fields `layer` and `ignores`.
    Filter filter() const;
    /// From a field that lists layers.
    Layers layers(std::string_view field) const;

    /// The entity's moving part. Its parts are tagged as the entity's. An entity has one at most.
    BodyId add_body(BodyDef def);
    /// One more body of the entity's, such as a ragdoll's forearm. Its pose is not the entity's.
    BodyId add_limb(BodyDef def);

    /// Makes parts, given in the entity's frame, parts of the carrier.
    void join_carrier(std::vector<Part> parts);

    InputPort input(std::string_view field);

    /// For an entity that will go lower than it starts: keeps the fall limit under it.
    void reaches_down_by(float distance);

private:
    Simulation& simulation_;
    detail::Scene& scene_;
    detail::Record& record_;
    Fields fields_;
};

}  // namespace fulcrum
