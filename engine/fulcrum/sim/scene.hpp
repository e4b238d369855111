#pragma once

#include <fulcrum/base/slot_map.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/sim/record.hpp>

#include <map>

namespace fulcrum::detail {

/// The inside of a Simulation: its world and its entities, and how they come and go.
class Scene {
public:
    struct Tagged {
        EntityId id;
        Record* record = nullptr;
    };

    Scene(const Level& level, const Kinds& level_kinds, SimulationOptions options);

    /// Builds valid entities, parents first, then connects and starts them.
    void add(Simulation& simulation, const std::vector<std::shared_ptr<const Entity>>& entities);
    /// Removes an entity and all that descend from it.
    void remove(EntityId entity);

    /// Hangs the entity on the parent that its fields name, where they say. Returns whether that moved it.
    bool mount(Record& record);
    /// Builds an entity again under the same id, because `field` has changed.
    void rebuild(Setup& setup, std::string_view field);
    /// Brings the lists up to date with a record. With `last`, it goes after all that it could be mounted on.
    void relist(Record& record, bool last);
    bool has_room_for_layers(const Fields& fields) const;

    Record& at(EntityId entity) const { return *records.at(entity); }
    /// From a part's tag. Empty if the entity has been removed.
    Tagged tagged(std::uint32_t tag) const { return tag < by_tag.size() ? by_tag[tag] : Tagged{}; }
    /// Where the entity was placed, carried along by its carrier.
    Pose base_pose(const Record& record) const;
    /// Of its moving part.
    Pose pose(const Record& record) const;
    Layers layer_bit(const std::string& name);

    const Kinds& kinds;
    std::string file;
    std::shared_ptr<const Assets> assets;
    int rate;
    std::int64_t tick = 0;
    bool stepping = false;
    float lowest = unlimited;

    World world;  ///< Before the records, whose props use it as they are destroyed.
    SlotMap<EntityId, std::unique_ptr<Record>> records;
    std::map<std::string, EntityId, std::less<>> by_name;
    std::map<BodyId, EntityId> by_body;
    std::vector<Tagged> by_tag;

    std::vector<EntityId> listed;
    std::vector<EntityId> players;
    std::vector<EntityId> characters;
    std::vector<Record*> active;  ///< Those with a prop, parents first.
    std::vector<Record*> moving;
    std::optional<std::vector<Record*>> settle_order;  ///< Worked out again after any change.

    std::vector<EntityId> doomed;
    std::vector<Event> events;

private:
    EntityId build(Simulation& simulation, const std::shared_ptr<const Entity>& entity);
    void enlist(Record& record);
    void take_note_of(Record& record);
    void remove_solids(Record& record);
    void destroy(EntityId entity);

    std::vector<std::string> layers_;
};

}  // namespace fulcrum::detail
