#pragma once

#include <fulcrum/geometry/shape.hpp>

#include <memory>
#include <optional>

namespace fulcrum::bench {

/// What every rig has in common.
namespace lift {
inline constexpr int ticks_per_second = 60;
inline constexpr float dt = 1.0F / ticks_per_second;
inline constexpr float gravity = 9.81F;
inline constexpr float friction = 0.5F;
inline constexpr float crate_size = 0.4F;
inline constexpr float step_length = 1;  ///< Of the target, in metres.

/// The wall is a cube on the x axis, which the crate meets halfway through the step.
inline constexpr float wall_size = 4;
inline constexpr float wall_face = step_length / 2 + crate_size / 2;
inline constexpr float wall_centre = wall_face + wall_size / 2;
}  // namespace lift

/// A crate, which starts at the origin and is held by its centre.
struct Load {
    Space space = Space::two_d;
    float mass = 1;
    bool has_wall = false;
};

/// A world with a load, and one way of holding it.
class Rig {
public:
    virtual ~Rig() = default;

    /// Runs one tick, and gives the crate's pose after it.
    virtual Pose step(vec3 target) = 0;
};

/// How a load is held on a bare library.
struct PeerHold {
    enum class Kind {
        spring,  ///< An explicit spring, applied as a force.
        joint,   ///< What the library's samples pick bodies up with.
    };

    Kind kind = Kind::spring;
    /// In newtons. Without one, a spring has no cap, and a joint has that of its library's samples.
    std::optional<float> max_force;
};

/// The force of the explicit spring on a crate that is `error` short of its target.
vec3 spring_force(vec3 error, vec3 velocity, std::optional<float> max_force);

/// The most force that a hand of the default strength puts on this mass.
float hand_force(float mass);

std::unique_ptr<Rig> make_hand_rig(const Load& load);
std::unique_ptr<Rig> make_box2d_rig(const Load& load, const PeerHold& hold);
std::unique_ptr<Rig> make_bullet_rig(const Load& load, const PeerHold& hold);

/// On the library of the load's space.
std::unique_ptr<Rig> make_peer_rig(const Load& load, const PeerHold& hold);

}  // namespace fulcrum::bench
