#include <fulcrum/hand/throwing.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

float throw_speed(float mass, float strength, float top_speed) {
    constexpr float stroke = 0.9F;  // m
    return std::min(top_speed, std::sqrt(2 * strength * stroke / mass));
}

vec3 throw_direction(const Reach& reach, vec3 held_point, Space space) {
    constexpr float telling_distance = 0.3F;  // m
    const vec3 axes_in_use{1, 1, space == Space::two_d ? 0 : 1};
    const vec3 to_aim = (reach.aim - held_point) * axes_in_use;
    const vec3 from_eye = (held_point - reach.eye) * axes_in_use;
    return direction_or(glm::length(to_aim) > telling_distance ? to_aim : from_eye, y_axis);
}

void launch(World& world, BodyId body, vec3 velocity) {
    const BodyState state = world.state(body);
    world.apply_impulse(body, (velocity - state.velocity.linear) * world.mass(body), state.centre_of_mass);
}

}  // namespace fulcrum
