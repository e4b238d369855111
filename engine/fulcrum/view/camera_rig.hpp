#pragma once

#include <fulcrum/control/spring.hpp>
#include <fulcrum/sim/framing.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <fulcrum/view/camera.hpp>

namespace fulcrum {

enum class ViewMode { side, third_person, first_person };

/// A camera that follows one player, in the same way at any display rate.
class CameraRig {
public:
    /// It starts at rest, and in 3D looks the way that the player faces.
    CameraRig(const PlayerView& player, const World& world, const Framing& framing = {});

    /// The picture glides to a new framing as it follows.
    void set_framing(const Framing& framing);
    /// The picture's width over its height, which bounds must know.
    void set_aspect(float aspect) { aspect_ = aspect; }

    ViewMode mode() const { return mode_; }
    /// Between third and first person. In 2D it does nothing.
    void switch_view();

    /// To the right and up, in radians. The side camera does not turn.
    void turn(vec2 angles);
    /// Eases round to look along a direction.
    void turn_toward(vec3 direction, float dt);

    void follow(const PlayerView& player, const World& world, float dt);

    Camera camera() const;

    /// Whether the camera is clear of the player's own figure.
    bool sees_player() const;

    /// Takes a move to the right and up the screen to an Input's `move`.
    vec2 move_in_world(vec2 on_screen) const;

private:
    void trail(const PlayerView& player, float dt);
    void cushion(const PlayerView& player, const World& world, float dt);
    vec2 side_centre() const;
    Camera unobstructed_orbit() const;
    float clear_fraction(const World& world, bool holding) const;

    ViewMode mode_;
    Framing framing_;
    float aspect_ = 16.0F / 9;
    float yaw_;
    float pitch_;
    vec3 eye_;
    Smoothed<float> eye_level_;  ///< How high the first-person camera is.
    vec3 feet_;                  ///< As of the last frame.
    vec3 anchor_;                ///< The middle of the dead zone, which the feet drag along.
    Smoothed<vec3> focus_;       ///< Trails the anchor.
    Smoothed<float> height_;
    Smoothed<float> distance_;
    Smoothed<vec2> glide_;  ///< What is left of the jump that new bounds would have made.
    Smoothed<float> lead_;  ///< How far the side camera looks ahead.
    Smoothed<float> boom_;  ///< The fraction of the way from the eye to the orbit that is in use.
};

}  // namespace fulcrum
