#pragma once

#include <fulcrum/character/controller.hpp>

namespace fulcrum::detail {

class ClingSearch;

/// One step of one character: the controller's arguments, and the stages that work on them.
class Step {
public:
    Step(CharacterState& state, const CharacterInput& input, const CharacterTuning& tuning,
         const CharacterWorld& world, float dt, Mover& mover, StepReport& report);

    void run();

private:
    // step.cpp
    void read_buttons();
    void crouch_or_stand();
    vec3 wished_velocity() const;
    void try_jump();
    void take_off();
    void leave_ground();
    void move_on_ground();
    void move_in_air();
    void walk(vec3 motion);
    void fly(vec3 motion);
    void turn_to_face();
    void age_timers();

    // abilities.cpp
    bool is_dashing() const { return state_.since_dash < tuning_.dash_time; }
    void try_dash();
    void end_dash();
    void move_dashing();
    bool try_wall_jump();
    void slide_down_wall();
    float climb_input() const;
    void grip_or_leave_ladder();
    void move_on_ladder();

    // clinging.cpp
    void try_cling();
    std::optional<Cling> catch_ledge(ClingSearch& search) const;
    std::optional<float> mantle_height(const Cling& ledge, ClingSearch& search) const;
    void let_go();
    void jump_from_cling();
    void follow_cling();
    void move_clinging();
    float cling_input(const Cling& cling) const;
    std::optional<Cling> moved_on_ledge(const Cling& ledge, ClingSearch& search);
    std::optional<Cling> moved_on_pole(const Cling& pole, ClingSearch& search) const;
    Cling mantled(Cling mantle);

    // bodies.cpp
    vec3 follow_ground();
    void land_if_overtaken();
    void adopt_ground();
    void meet_bodies(vec3 velocity_before);
    vec3 shove_velocity() const;
    void hold_off(const Touch& touch, const BodyState& body, vec3 velocity);
    vec3 push_point(const Touch& touch, const BodyState& body, vec3 normal) const;
    float exchange(const Touch& touch, const BodyState& body, vec3 normal, float speed);
    void weigh_on_ground();

    CharacterState& state_;
    const CharacterInput& input_;
    const CharacterTuning& tuning_;
    const CharacterWorld& world_;
    float dt_;
    Mover& mover_;
    StepReport& report_;

    JumpArc arc_;
    bool flat_;       ///< In 2D.
    vec2 move_;       ///< The input's, shortened.
    vec3 heading_;    ///< Its horizontal part, in the world.
    vec3 ridden_{0};  ///< How far the ground has already moved the character in this step.
    bool dash_pressed_ = false;
};

MoverDef mover_def(const CharacterState& state, const CharacterTuning& tuning, const CharacterWorld& world);

}  // namespace fulcrum::detail
