#pragma once

#include <fulcrum/base/hasher.hpp>
#include <fulcrum/character/cling.hpp>
#include <fulcrum/character/jump_arc.hpp>
#include <fulcrum/character/touch.hpp>

#include <optional>
#include <type_traits>

namespace fulcrum {

/// All that a character remembers. Copy it to preview, to search or to roll back.
struct CharacterState {
    /// For a timer whose event has not happened, or has been used.
    static constexpr float long_ago = 1e6F;

    vec3 feet{0};
    vec3 own_velocity{0};    ///< Relative to `frame_velocity`.
    vec3 frame_velocity{0};  ///< Of the ground, or in the air what is left of it.
    float facing = 0;        ///< Radians about y, from +x.

    std::optional<Touch> ground;
    Pose ground_pose;  ///< Of its body, when last seen.
    /// How fast the character is coming down, as far as a loose body under it can tell.
    float sink_speed = 0;

    std::optional<Cling> cling;

    Flight flight = Flight::free;
    std::optional<float> corrected_for;  ///< See Fall.
    bool launched = false;  ///< Its horizontal speed is not its own doing, so letting go does not brake.
    bool crouching = false;
    bool crawling = false;  ///< It has been crouching since it was last on the ground, and so is slow.
    bool climbing = false;  ///< A ladder.
    bool wall_sliding = false;
    bool air_jump_ready = true;
    bool dash_ready = true;
    bool jump_held = false;
    bool dash_held = false;

    float since_ground = long_ago;
    float since_jump_press = long_ago;
    float since_wall_jump = long_ago;
    float since_dash = long_ago;
    float since_drop = long_ago;
    float since_cling = long_ago;
    float since_blow = long_ago;  ///< From a body that ran into it.

    vec3 velocity() const { return own_velocity + frame_velocity; }
    vec3 facing_direction() const;

    /// Sends it through the air at exactly this velocity, with its double jump and dash restored.
    void launch(vec3 velocity);

    /// Sends it straight up likewise, and leaves its run as it is.
    void bounce(float speed);

    /// A blow from outside. The ground takes the vertical part.
    void knock(vec3 velocity_change);

    void hash(Hasher& hasher) const;
};

static_assert(std::is_trivially_copyable_v<CharacterState>);

}  // namespace fulcrum
