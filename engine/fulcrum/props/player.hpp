#pragma once

#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/player_animation.hpp>
#include <fulcrum/props/player_arms.hpp>
#include <fulcrum/props/player_hands.hpp>
#include <fulcrum/sim/hand_cues.hpp>

namespace fulcrum {

class Player;
class PlayerRagdoll;

/// A prop that is also this is a place that a player can skip to.
class Waypoint {
public:
    virtual ~Waypoint() = default;

    /// Makes itself the player's checkpoint.
    virtual void claim(Player& player) = 0;
};

/// A character with hands, moved by the simulation's Input for it.
class Player final : public Actor, public Avatar, public HandCues {
public:
    explicit Player(Setup& setup);
    ~Player() override;

    void start() override;
    void drive() override;
    void on_contact(const PropContact& contact) override;
    void move() override;
    void perish() override;
    OutputValue output(std::size_t row) const override;
    void hash(Hasher& hasher) const override;
    void draw(DrawList& list, const Figure& figure, const Pose& pose, float blend) const override;
    void draw_own_view(DrawList& list, const Pose& pose, float blend) const override;
    float burden() const override;
    bool retune(Setup& setup, std::string_view field) override;
    void add_gauges(std::vector<Gauge>& gauges) const override;

    PlayerView view(vec3 feet) const override;
    std::optional<EntityId> grab_target(vec3 aim) const override;
    std::optional<EntityId> carry_target() const override;
    std::optional<GrabCue> grab_cue(vec3 aim) const override { return hands_.grab_target(reach_toward(aim)); }
    Fixing fixing() const override { return hands_.fixing(); }

    const PlayerAnimation& animation() const { return animation_; }

    /// The share of its speed that its load leaves it.
    float pace() const { return hands_.pace(tuning().strength); }
    /// Whether it is limp or getting up, and so does not heed its input.
    bool is_down() const;

    EntityId checkpoint() const { return checkpoint_; }
    /// After a death it comes back at `feet`, and the entities in `resets` go back to how they began.
    void set_checkpoint(EntityId checkpoint, vec3 feet, const std::vector<EntityId>& resets);

private:
    CharacterInput decide() override;
    BodyId held() const override;

    float eye_height() const;
    Reach reach_toward(vec3 aim) const;
    Carrier as_carrier() const;
    void spare_held_body();
    void skip_ahead();
    /// When the character has been put somewhere.
    void restart_figure();
    void come_back();
    /// Returns whether the controller is to move it in this step.
    bool obey_ragdoll();

    float eye_height_;
    bool first_person_;
    bool can_skip_;
    bool skip_held_ = false;
    PlayerHands hands_;
    PlayerAnimation animation_;
    std::unique_ptr<PlayerRagdoll> ragdoll_;  ///< Null unless the option is on.
    PlayerArms arms_{sim()};
    vec3 heading_ = x_axis;  ///< Of the last `move`, turned since with the ground.
    EntityId checkpoint_;
    std::vector<EntityId> resets_;
};

}  // namespace fulcrum
