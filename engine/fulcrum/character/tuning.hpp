#pragma once

#include <fulcrum/motion/integrator.hpp>

namespace fulcrum {

/// How quickly the speed answers the stick, in seconds. Zero is at once.
struct Handling {
    float speed_up = 0.08F;  ///< From rest to the run speed.
    float brake = 0.06F;     ///< From the run speed to rest, with the stick let go.
    float turn = 0.04F;      ///< From the run speed to rest, with the stick held the other way.
};

/// The moves that a character may have besides running, jumping and crouching.
struct Abilities {
    bool wall_jump = false;  ///< And the slide down a wall.
    bool double_jump = false;
    bool dash = false;
    bool climb = false;
};

/// How a character is built and how it feels, in metres, seconds, kilograms and degrees.
struct CharacterTuning {
    float radius = 0.3F;
    float height = 1.8F;
    float crouch_height = 1.1F;
    float mass = 70;
    float strength = 800;  ///< The hardest that it pushes, in newtons.
    float max_slope = 45;
    float step_height = 0.3F;

    float run_speed = 6;
    float crouch_pace = 0.5F;  ///< The part of the run speed that is left.
    Handling ground;
    Handling air{.speed_up = 0.14F, .brake = 0.2F, .turn = 0.1F};
    float facing_time = 0.06F;  ///< In which the facing makes 63% of a turn.

    Integrator integrator = Integrator::semi_implicit;
    float jump_height = 1.25F;
    float jump_time = 0.35F;   ///< To the apex.
    float tap_height = 0.25F;  ///< The part of the height that the shortest tap reaches.
    float apex_gravity = 0.6F;
    float fall_gravity = 1.4F;
    float max_fall_speed = 25;
    float coyote_time = 0.1F;
    float jump_buffer = 0.1F;
    float corner_correction = 0.15F;

    Abilities abilities;
    float wall_slide_speed = 2.5F;
    float wall_jump_speed = 6;  ///< Away from the wall.
    float dash_distance = 3;
    float dash_time = 0.15F;
    float climb_speed = 3;
};

}  // namespace fulcrum
