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
    Convex solid() const { return placed().solid; }

    /// Calls `visit` for each of the entities that is a `T` and was in the zone during the last step.
    template <typename T, typename Visit>
    void for_each_inside(std::span<const EntityId> entities, Visit&& visit) const {
        const Placed& box = placed();
        for (std::size_t index = 0; index < entities.size(); ++index) {
            Actor* actor = actor_of(entities[index], index);
            if (actor == nullptr || !overlaps(actor->swept_bounds(), box.bounds)) {
                continue;
            }
            if (T* inside = dynamic_cast<T*>(actor); inside != nullptr && actor->passed_through(box.solid)) {
                visit(*inside);
            }
        }
    }

private:
    struct Placed {
        Pose pose;
        Convex solid;
        Aabb bounds;
    };

    struct Known {
        EntityId entity;
        const Prop* prop = nullptr;
        Actor* actor = nullptr;
    };

    /// A cast costs more than all the rest of a look, so each place in the list keeps its last.
    Actor* actor_of(EntityId entity, std::size_t place) const {
        known_.resize(std::max(known_.size(), place + 1));
        Known& known = known_[place];
        if (Prop* prop = sim_.prop(entity); known.entity != entity || known.prop != prop) {
            known = {entity, prop, dynamic_cast<Actor*>(prop)};
        }
        return known.actor;
    }

    /// Worked out again only when the zone has moved, which few ever do.
    const Placed& placed() const {
        if (const Pose pose = sim_.pose(id_); !placed_ || placed_->pose != pose) {
            const Convex box = place(Box{size_}, pose);
            placed_ = {pose, box, bounds(box)};
        }
        return *placed_;
    }

    Simulation& sim_;
    EntityId id_;
    vec3 size_;
    mutable std::optional<Placed> placed_;
    mutable std::vector<Known> known_;
};

}  // namespace fulcrum
