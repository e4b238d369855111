#pragma once

#include <fulcrum/character/mover.hpp>
#include <fulcrum/character/state.hpp>

namespace fulcrum {

/// A ladder within a character's grasp.
struct Ladder {
    vec3 top{0};          ///< The middle of its top rung.
    vec3 front = z_axis;  ///< In 3D, the horizontal normal on the climber's side.
    vec3 velocity{0};
};

/// What a character is asked to do for one step. A button is true for as long as it is held.
struct CharacterInput {
    vec2 move{0};  ///< [x, y] in 2D, [x, z] in 3D. Shortened to 1 if longer.
    bool jump = false;
    bool crouch = false;
    bool dash = false;
    std::optional<Ladder> ladder;
};

/// An impulse that a character gives a dynamic body. The caller applies it before the world's next step.
struct Push {
    BodyId body;
    vec3 impulse{0};
    vec3 point{0};
};

/// What happened in one step.
struct StepReport {
    bool jumped = false;
    bool dashed = false;
    bool crushed = false;
    std::optional<float> landing_speed;
    Mover::Touches touches;  ///< Walls, ceilings and bodies. The ground is in the state.
    FixedVector<Push, 8> pushes;
};

/// What a character stands in.
struct CharacterWorld {
    const Surroundings& surroundings;
    QueryFilter filter;
    /// The bodies', which gives the character's weight on them. Its own is its jump's.
    float gravity = 9.81F;
};

/// The platformer feel on top of the Mover. A step is a function of its arguments alone and changes nothing
/// but `state`. The controller holds only scratch memory, so one can step any number of characters on a
/// thread.
class CharacterController {
public:
    /// Call after the world's step. The report is good until the next call.
    const StepReport& step(CharacterState& state, const CharacterInput& input, const CharacterTuning& tuning,
                           const CharacterWorld& world, float dt);

    /// A character at `feet`, which has ground from the start if it is standing on any.
    CharacterState place(vec3 feet, const CharacterTuning& tuning, const CharacterWorld& world);

    /// For a debug view: every cast is appended there from now on, unless it is null.
    void keep_sweeps_in(std::vector<Sweep>* sweeps) { mover_.keep_sweeps_in(sweeps); }

private:
    Mover mover_;
    StepReport report_;
};

/// The capsule that a character fills now.
UprightCapsule capsule_of(const CharacterState& state, const CharacterTuning& tuning);

}  // namespace fulcrum
