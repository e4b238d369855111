#pragma once

#include <fulcrum/sim/simulation.hpp>
#include <fulcrum/view/camera.hpp>

namespace fulcrum {

/// What a player is pointing with, for one step.
struct Pointing {
    Camera camera;
    PixelRect area;
    std::optional<vec2> pixel;  ///< The cursor or the crosshair. Without one, the stick points.
    vec2 stick{0};
    bool resting = false;  ///< The hand is turning or pushing what it has, and points nowhere new.
};

/// Works out one player's `aim`: on what could be taken, and then wherever that is being led.
class Pointer {
public:
    /// Call before each step.
    vec3 update(const Simulation& sim, EntityId player, const Pointing& pointing);

    /// Where to throw what is held.
    vec3 throw_aim(const Simulation& sim, EntityId player, const Pointing& pointing) const;

    /// Moves what is held away from the camera, or with less than zero toward it.
    void push(float metres) { pushed_ += metres; }

    /// Whether a push would move anything.
    bool can_push() const { return can_push_; }

    vec3 aim() const { return aim_; }

    /// What a press would take, or has taken.
    std::optional<EntityId> target() const { return target_; }

private:
    void seek(const Simulation& sim, EntityId player, const Pointing& pointing);
    void lead_by_stick(const PlayerView& view, const Pointing& pointing, float dt);
    void lead_body(const PlayerView& view, const Camera& camera, const Ray& ray);
    void lead_mechanism(const PlayerView& view, const Camera& camera, const Ray& ray);

    vec3 aim_{0};
    std::optional<EntityId> target_;
    bool can_push_ = false;
    vec3 eye_{0};       ///< As of the last step.
    float depth_ = 0;   ///< Of the aim, past the eye, along the camera's line of sight.
    float pushed_ = 0;  ///< Since the last step.
};

}  // namespace fulcrum
