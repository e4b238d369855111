#pragma once

#include <fulcrum/hand/hand.hpp>
#include <fulcrum/props/actor.hpp>

namespace fulcrum {

/// A character with a hand, moved by the simulation's Input for it.
class Player final : public Actor, public Avatar {
public:
    explicit Player(Setup& setup);

    void drive() override;
    void perish() override;
    OutputValue output(std::size_t row) const override;
    void hash(Hasher& hasher) const override;

    PlayerView view(vec3 feet) const override;
    std::optional<EntityId> grab_target(vec3 aim) const override;

    EntityId checkpoint() const { return checkpoint_; }
    /// After a death it comes back at `feet`, and the entities in `resets` go back to how they began.
    void set_checkpoint(EntityId checkpoint, vec3 feet, const std::vector<EntityId>& resets);

private:
    CharacterInput decide() override;
    BodyId held() const override;

    float eye_height() const;
    Reach reach_toward(vec3 aim) const;
    std::optional<Pick> pick_at(vec3 aim) const;
    void let_go();

    float eye_height_;
    float reach_;
    bool first_person_;
    Hand hand_;
    bool holds_loose_body_ = false;
    bool grab_held_ = false;
    EntityId checkpoint_;
    std::vector<EntityId> resets_;
};

}  // namespace fulcrum
