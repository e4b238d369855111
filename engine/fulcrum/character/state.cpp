#include <fulcrum/character/state.hpp>
#include <fulcrum/geometry/hashing.hpp>

#include <cmath>

namespace fulcrum {

vec3 CharacterState::facing_direction() const {
    return {std::cos(facing), 0, -std::sin(facing)};
}

void CharacterState::launch(vec3 velocity) {
    bounce(velocity.y);
    own_velocity = velocity;
    frame_velocity = vec3{0};
    launched = true;
}

void CharacterState::bounce(float speed) {
    own_velocity.y = speed;
    frame_velocity.y = 0;
    ground.reset();
    flight = Flight::free;
    corrected_for = 0;
    climbing = false;
    cling.reset();
    air_jump_ready = true;
    dash_ready = true;
    since_ground = long_ago;
    since_dash = long_ago;
}

void CharacterState::knock(vec3 velocity_change) {
    own_velocity += ground ? horizontal(velocity_change) : velocity_change;
    constexpr float least_felt = 0.1F;
    if (glm::length(horizontal(velocity_change)) > least_felt) {
        since_blow = 0;
    }
}

void CharacterState::hash(Hasher& hasher) const {
    for (const vec3 vector : {feet, own_velocity, frame_velocity}) {
        fulcrum::hash(hasher, vector);
    }
    hasher.add(ground.has_value());
    if (ground) {
        hasher.add(ground->body.index);
        fulcrum::hash(hasher, ground->point);
        fulcrum::hash(hasher, ground->normal);
    }
    if (cling) {
        hasher.add(cling->type);
        fulcrum::hash(hasher, cling->point);
        fulcrum::hash(hasher, cling->feet());
        hasher.add(cling->time);
    }
    hasher.add(flight);
    hasher.add(corrected_for.value_or(-1));
    for (const bool flag : {launched, crouching, crawling, climbing, wall_sliding, air_jump_ready, dash_ready,
                            jump_held, dash_held}) {
        hasher.add(flag);
    }
    for (const float number : {facing, sink_speed, since_ground, since_jump_press, since_wall_jump,
                               since_dash, since_drop, since_cling, since_blow}) {
        hasher.add(number);
    }
}

}  // namespace fulcrum
