#pragma once

#include <fulcrum/character/controller.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/rig/animator.hpp>

namespace fulcrum {

/// The model that a player wears, and its clips as they follow the character.
class PlayerAnimation {
public:
    /// `model`, `model_turn` and `clips`.
    static std::vector<FieldSpec> rows();
    static std::vector<FieldFault> faults(const Fields& fields);
    /// Standing idle, as it was placed.
    static Figure figure(const Fields& fields);

    explicit PlayerAnimation(const Fields& fields);

    /// When the character has been put somewhere.
    void restart(const CharacterState& state, const CharacterTuning& tuning);
    /// After each of the character's steps.
    void advance(const CharacterState& state, const CharacterTuning& tuning, const StepReport& report,
                 bool carrying, float dt);

    const Rig& rig() const { return animator_.rig(); }
    Color color() const { return color_; }
    const Animator& animator() const { return animator_; }
    Animator& animator() { return animator_; }

    /// The clips' pose, in the rig's frame. `blend` is from 0, before the last step, to 1.
    ModelPose pose(float blend = 1) const;
    /// Where the rig's frame is drawn. In 2D it is turned a little toward the viewer.
    Pose frame(vec3 feet, float blend = 1) const;
    PosedSkin skin(const ModelPose& pose, const Pose& frame) const;

    void hash(Hasher& hasher) const { animator_.hash(hasher); }

private:
    /// What is shown besides the clips.
    struct Bearing {
        float facing = 0;
        float squash = 1;  ///< A model with no clip for crouching is squashed to fit its capsule.
    };

    float facing_to_show(const CharacterState& state) const;

    Space space_;
    Color color_;
    Animator animator_;
    Bearing before_;
    Bearing now_;
    vec3 feet_{0};
    float on_ladder_ = 0;  ///< In 2D it turns its back to the viewer there.
};

}  // namespace fulcrum
