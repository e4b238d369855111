#pragma once

#include <fulcrum/props/player_animation.hpp>
#include <fulcrum/props/ragdoll_fields.hpp>
#include <fulcrum/sim/prop.hpp>

#include <memory>

namespace fulcrum {

/// The bodies of a player whose `ragdoll` is on. They follow the character until it is knocked limp, and then
/// the character follows them.
class PlayerRagdoll {
public:
    static void add_fields(KindTable& table);
    static std::vector<FieldFault> faults(const Fields& fields);
    static void add_guides(const Fields& fields, Figure& figure);

    /// Null if the option is off.
    static std::unique_ptr<PlayerRagdoll> make(Setup& setup, const PlayerAnimation& animation);
    /// Whether the player must be built again for a change of this field in play.
    static bool needs_rebuilding(const Fields& fields, std::string_view field);

    PlayerRagdoll(Setup& setup, const PlayerAnimation& animation);
    PlayerRagdoll(const PlayerRagdoll&) = delete;
    PlayerRagdoll& operator=(const PlayerRagdoll&) = delete;
    /// Removes its bodies, as the player may go on without them.
    ~PlayerRagdoll();

    void retune(const Fields& fields);
    /// When the character has been put somewhere.
    void restart(const CharacterState& state);
    void drive(const CharacterState& state);
    void feel(const PropContact& contact) {
        ragdoll_.feel(contact.other_body, contact.point, contact.normal);
    }
    /// A fast body may be met by the controller, before the stand-in has felt it.
    void feel(const StepReport& report);

    /// What the character is to do in this step.
    enum class Order : std::uint8_t {
        move,     ///< As its controller says.
        follow,   ///< Go to `feet`.
        stand,    ///< Stand at `feet` with `facing`, under its controller again.
        give_up,  ///< Die, as it has lain long with nowhere to get up.
        respawn,
    };
    Order sense();

    /// It lies limp, and `sense` then orders a respawn.
    void die();
    bool is_dead() const { return dead_; }
    bool is_standing() const { return ragdoll_.state() == Ragdoll::State::standing; }

    vec3 feet() const;
    float facing() const;
    vec3 velocity() const { return ragdoll_.puppet().velocity(); }

    /// Bends the animation's pose to the bodies, changes `frame` to the one that it is then drawn in, and
    /// adds the ghost.
    void pose(ModelPose& pose, Pose& frame, float blend, DrawList& list) const;

    void hash(Hasher& hasher) const;

private:
    Pose place_of(vec3 feet, float facing) const;

    Simulation& sim_;
    EntityId id_;
    const PlayerAnimation& animation_;
    ragdoll_fields::Controls controls_;
    Ragdoll ragdoll_;
    bool dead_ = false;
    float stranded_for_ = 0;
};

}  // namespace fulcrum
