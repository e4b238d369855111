#pragma once

#include <fulcrum/props/actor.hpp>

namespace fulcrum {

/// A box of the entity's `size` that is not solid, and notices the characters in it.
class Zone : public Prop {
protected:
    explicit Zone(Setup& setup) : sim_(setup.sim()), id_(setup.id()), size_(setup.fields().vector("size")) {}

    Simulation& sim() const { return sim_; }
    EntityId id() const { return id_; }
    vec3 size() const { return size_; }
    Convex solid() const { return place(Box{size_}, sim_.pose(id_)); }

    /// Calls `visit` for each of the entities that is a `T` and was in the zone during the last step.
    template <typename T, typename Visit>
    void for_each_inside(std::span<const EntityId> entities, Visit&& visit) const {
        const Convex box = solid();
        for (const EntityId entity : entities) {
            if (T* actor = sim_.prop_as<T>(entity); actor != nullptr && actor->passed_through(box)) {
                visit(*actor);
            }
        }
    }

private:
    Simulation& sim_;
    EntityId id_;
    vec3 size_;
};

}  // namespace fulcrum
