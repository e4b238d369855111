#include <bench/lift/rig.hpp>

namespace fulcrum::bench {

vec3 spring_force(vec3 error, vec3 velocity, std::optional<float> max_force) {
    constexpr float stiffness = 800;  // N/m
    constexpr float damping = 50;     // N·s/m
    const vec3 force = stiffness * error - damping * velocity;
    return max_force ? clamp_length(force, *max_force) : force;
}

std::unique_ptr<Rig> make_peer_rig(const Load& load, const PeerHold& hold) {
    return load.space == Space::two_d ? make_box2d_rig(load, hold) : make_bullet_rig(load, hold);
}

}  // namespace fulcrum::bench
