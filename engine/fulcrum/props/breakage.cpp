#include <fulcrum/base/random.hpp>
#include <fulcrum/hand/clearance.hpp>
#include <fulcrum/props/breakage.hpp>

#include <algorithm>

namespace fulcrum {

void ImpactGauge::watch(const World& world, BodyId body) {
    constexpr float within_one_step = 1.5F;  // m
    own_ = world.state(body);
    near_.clear();
    world.gather(bounds_of(world.parts(body), own_.pose).grown(within_one_step), {.self = body}, near_);
    neighbours_.clear();
    for (const Obstacle& obstacle : near_) {
        if (obstacle.type == BodyType::dynamic) {
            neighbours_.emplace(obstacle.body, world.state(obstacle.body));
        }
    }
}

float ImpactGauge::impact(const World& world, BodyId other, vec3 point, vec3 normal) const {
    // A character is soft.
    if (!world.contains(other) || world.type(other) == BodyType::character) {
        return 0;
    }
    const auto watched = neighbours_.find(other);
    const BodyState before = watched != neighbours_.end() ? watched->second : world.state(other);
    const float closing = glm::dot(own_.velocity.linear - before.velocity_at(point), normal);
    return closing * own_.inverse_mass / (own_.inverse_mass + before.inverse_mass);
}

void Splinters::draw(DrawList& list, float age, Color color, Space space) const {
    constexpr int count = 14;
    constexpr float scatter_speed = 2.5F;  // m/s
    constexpr float tumble_speed = 9;      // rad/s
    constexpr vec3 proportions{0.55F, 0.12F, 0.08F};
    if (age < 0 || age >= lifetime) {
        return;
    }
    const vec3 axes_in_use{1, 1, space == Space::two_d ? 0 : 1};
    const float left = 1 - glm::smoothstep(lifetime / 2, lifetime, age);
    const float length = std::max(box.size().x, box.size().y) * std::max(left, 0.01F);
    Random random{1};
    for (int index = 0; index < count; ++index) {
        const vec3 side =
            vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)} * axes_in_use;
        const vec3 velocity = (side + y_axis) * scatter_speed;
        vec3 at = box.centre() + side * box.size() / 2.0F + (velocity - y_axis * (gravity * age / 2)) * age;
        at.y = std::max(at.y, box.low.y);
        const vec3 axis = space == Space::two_d ? z_axis : direction_or(side, z_axis);
        const float angle = random.between(0, pi) + random.between(-1, 1) * tumble_speed * age;
        list.solids.push_back({Box{proportions * length}, {at, glm::angleAxis(angle, axis)}, {color}});
    }
}

}  // namespace fulcrum
