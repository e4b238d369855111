#include <fulcrum/character/planes.hpp>
#include <fulcrum/character/stand_in.hpp>

namespace fulcrum {

vec3 stand_in_velocity(const CharacterState& state, const CharacterTuning& tuning,
                       const CharacterWorld& world, float dt, std::vector<Obstacle>& scratch) {
    const float travel = glm::length(state.own_velocity) * dt;
    if (travel == 0) {
        return state.velocity();
    }
    const UprightCapsule capsule = capsule_of(state, tuning);
    scratch.clear();
    world.surroundings.gather(capsule.bounds().grown(travel + skin), world.filter, scratch);

    FixedVector<vec3, 8> normals;
    for (const Obstacle& obstacle : scratch) {
        if (obstacle.type != BodyType::dynamic) {
            continue;
        }
        const Separation apart = separation(capsule, obstacle.solid, world.surroundings.space());
        if (apart.distance < travel + skin) {
            normals.try_add(apart.normal);
        }
    }
    return state.frame_velocity + clip_to_planes(state.own_velocity, normals);
}

}  // namespace fulcrum
