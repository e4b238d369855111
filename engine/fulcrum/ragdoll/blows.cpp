#include <fulcrum/ragdoll/blows.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum {
namespace {

/// Slower than this, in metres a second, is a push.
constexpr float least_blow_speed = 1;

}  // namespace

void Blows::watch(const Puppet& puppet) {
    const World& world = puppet.world();
    const vec3 middle = world.pose(puppet.body(0)).position;
    velocity_ = puppet.velocity();
    near_.clear();
    world.gather(Aabb{middle, middle}.grown(puppet.physique().size), puppet.query_filter(), near_);
    neighbours_.clear();
    for (const Obstacle& obstacle : near_) {
        if (obstacle.type == BodyType::dynamic && !world.filter(obstacle.body).limb) {
            neighbours_.try_emplace(obstacle.body, world.state(obstacle.body));
        }
    }
}

void Blows::feel(const Puppet& puppet, BodyId other, vec3 point, vec3 normal) {
    const auto known = neighbours_.find(other);
    const bool is_kinematic = puppet.world().type(other) == BodyType::kinematic;
    if (known == neighbours_.end() && !is_kinematic) {
        return;
    }
    constexpr float underfoot = -0.7F;
    if (is_kinematic && normal.y < underfoot) {
        return;  // A lift that sets off is no blow.
    }
    const BodyState state = is_kinematic ? puppet.world().state(other) : known->second;
    const float approach = -glm::dot(state.velocity_at(point), normal);
    const float closing = std::min(approach, approach + glm::dot(velocity_, normal));
    const float severity = closing / (1 + puppet.physique().mass() * state.inverse_mass);
    if (closing > least_blow_speed && (!hardest_ || severity > hardest_->severity)) {
        hardest_ = {point, -normal, closing, severity};
    }
}

std::optional<Blow> Blows::take() {
    return std::exchange(hardest_, std::nullopt);
}

void Blows::give_way(const Puppet& puppet, const Blow& blow) const {
    constexpr float felt_within = 0.2F;  // A share of the figure's size.
    const Physique& physique = puppet.physique();
    const float lack =
        blow.severity - std::max(glm::dot(puppet.velocity() - velocity_, blow.direction), 0.0F);
    const std::vector<Pose> poses = puppet.poses();
    const auto share_of = [&](std::size_t bone) {
        return 1 / (1 + length_squared((poses[bone].position - blow.point) / (felt_within * physique.size)));
    };
    float shared_mass = 0;
    for (std::size_t bone = 0; bone < puppet.size(); ++bone) {
        shared_mass += share_of(bone) * physique.bones[bone].mass;
    }
    for (std::size_t bone = 0; lack > 0 && bone < puppet.size(); ++bone) {
        const float speed =
            std::min(lack * physique.mass() * share_of(bone) / shared_mass, blow.closing_speed);
        puppet.world().apply_impulse(puppet.body(bone), blow.direction * (speed * physique.bones[bone].mass),
                                     poses[bone].position);
    }
}

}  // namespace fulcrum
