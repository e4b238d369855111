#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/physics/body.hpp>
#include <fulcrum/sim/entity_id.hpp>
#include <fulcrum/sim/input.hpp>
#include <fulcrum/sim/kinds.hpp>

#include <memory>
#include <optional>
#include <span>
#include <variant>

namespace fulcrum {

class World;
namespace detail {
class Scene;
}

inline constexpr int min_step_rate = 20;
inline constexpr int max_step_rate = 1000;

struct SimulationOptions {
    int rate = 60;  ///< Steps a second.
};

/// Something that happened in the last step, for sounds and effects.
struct Event {
    /// Ours are jumped, landed, dashed, bounced, stomped, died, coin, checkpoint, grabbed, released, thrown,
    /// nailed, creaked, pried, broke, clicked, slammed, goal and restart.
    std::string_view name;
    EntityId entity;
    vec3 at{0};
    float strength = 0;  ///< For a landing, the speed.
};

/// Any output: none, a flag, a number, an entity, a point or several.
using OutputValue = std::variant<std::monostate, bool, double, EntityId, vec3, std::vector<vec3>>;

/// What a camera and a pointer need to know of a player.
struct PlayerView {
    vec3 feet{0};
    vec3 eye{0};
    vec3 velocity{0};
    vec3 facing = x_axis;
    float reach = 0;
    bool first_person = false;  ///< How the level asks to be seen at first, in 3D.
    std::optional<vec3> hand;   ///< The held point: of what is grabbed, or else of what is carried.
    EntityId grabbed;
    EntityId carried;
    std::optional<vec3> way;    ///< For a grabbed mechanism, the direction in which the held point can go.
    std::optional<vec3> hinge;  ///< Its axis, if it turns.
    vec3 mount_velocity{0};     ///< Of what it is mounted on, at the held point.
    float ride_spin = 0;        ///< Of that about y, in radians a second, if the player stands on it.
};

/// A level in play, advanced in fixed steps. The same build, level and input give the same hashes.
/// A stale handle, or a name that is not there, throws std::out_of_range.
class Simulation {
public:
    /// Throws FileError if the level has mistakes. `kinds` must outlive the simulation; the level need not.
    Simulation(const Level& level, const Kinds& kinds, SimulationOptions options = {});
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    /// Holds until it is changed. Throws std::invalid_argument for a number that is not finite.
    void set_input(EntityId player, const Input& input);
    const Input& input(EntityId player) const;
    void step();

    const Kinds& kinds() const;
    Space space() const;
    Setting setting() const;
    int rate() const;
    float dt() const;
    std::int64_t tick() const;
    double time() const;

    EntityId find(std::string_view name) const;
    std::optional<EntityId> try_find(std::string_view name) const;
    bool contains(EntityId entity) const;
    /// In the level's order, then in the order of spawning.
    std::span<const EntityId> entities() const;
    std::span<const EntityId> players() const;

    const std::string& name(EntityId entity) const;
    const KindTable& kind(EntityId entity) const;
    /// What it was built from. It is good until the entity is removed.
    const Entity& description(EntityId entity) const;
    /// Of the entity's moving part.
    Pose pose(EntityId entity) const;
    vec3 velocity(EntityId entity) const;
    /// Whether its pose can ever change.
    bool moves(EntityId entity) const;

    /// From `entity.output`.
    SignalId signal(std::string_view name) const;
    double value(SignalId signal) const;
    bool is_on(SignalId signal) const;
    /// `row` is its place in the kind's table of outputs.
    OutputValue output(EntityId entity, std::size_t row) const;

    /// Adds an entity at once. Throws FileError if it has mistakes, or its name is taken.
    EntityId spawn(Entity entity);
    /// Adds all or none of several, which may refer to each other. A parent comes before its children.
    std::vector<EntityId> spawn_together(std::vector<Entity> entities);
    /// Removes an entity and its children: at once between steps, else when the step ends. Inputs that it fed
    /// read 0 from then on.
    void remove(EntityId entity);

    /// Changes a field in play, between steps. The entity keeps its id and its wires. Throws FileError, and
    /// changes nothing, if the value does not suit the field.
    void set_field(EntityId entity, std::string_view field, Value value);

    std::span<const Event> events() const;

    /// Of the whole simulated state. It may change from one release to the next.
    std::uint64_t hash() const;

    /// `blend` goes from 0, the step before, to 1, now. `unseen` is left out: the player, in first person.
    void draw(DrawList& list, float blend, EntityId unseen = {}) const;
    /// One entity, as `draw` shows it.
    void draw_entity(DrawList& list, EntityId entity, float blend) const;
    PlayerView view_of(EntityId player, float blend) const;
    /// What the player would take hold of by grabbing at `aim` now.
    std::optional<EntityId> grab_target(EntityId player, vec3 aim) const;
    /// What the player would pick up by pressing `carry` now.
    std::optional<EntityId> carry_target(EntityId player) const;

    World& world();
    const World& world() const;

    // For the kinds themselves.

    /// The entity's behaviour, or null if it has none or it is not a `T`.
    template <typename T>
    T* prop_as(EntityId entity) const {
        return dynamic_cast<T*>(prop(entity));
    }
    Prop* prop(EntityId entity) const;
    /// From a part's tag, as contacts and queries give it. Empty if the entity has been removed.
    EntityId tagged(std::uint32_t tag) const;
    /// The entity that added the body.
    EntityId owner(BodyId body) const;
    /// The body that the entity added, or is a part of. Empty if there is none.
    BodyId body(EntityId entity) const;
    /// Players and walkers.
    std::span<const EntityId> characters() const;
    /// What falls below this height is lost.
    float fall_limit() const;

    /// While an entity is idle its hooks from `drive` to `sense` are skipped, which saves time among
    /// thousands. It is still asked to `sense` whenever it is below the fall limit.
    void set_idle(EntityId entity, bool idle);
    double read(InputPort port) const;
    /// The event's name must outlive the simulation: use a literal.
    void emit(const Event& event);

private:
    std::unique_ptr<detail::Scene> scene_;
};

}  // namespace fulcrum
