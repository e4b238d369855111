#include "fidget.hpp"

#include <cmath>

namespace fulcrum::test {
namespace {

vec3 within_a_cube(Random& random, float reach, Space space) {
    const vec3 point{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
    return vec3{point.x, point.y, space == Space::two_d ? 0 : point.z} * reach;
}

/// The middle of something near that moves, or else a point near the player.
vec3 something_to_grab(Random& random, const Simulation& sim) {
    const EntityId player = sim.players().front();
    const PlayerView view = sim.view_of(player, 1);
    std::vector<vec3> targets{view.eye + within_a_cube(random, 2, sim.space())};
    for (const EntityId entity : sim.entities()) {
        if (entity != player && sim.moves(entity) &&
            glm::distance(sim.pose(entity).position, view.eye) < view.reach) {
            targets.push_back(sim.pose(entity).position);
        }
    }
    return targets[random.below(static_cast<int>(targets.size()))] + within_a_cube(random, 0.3F, sim.space());
}

}  // namespace

void fidget_with_feet(Input& input, Random& random, float dt) {
    if (random.chance(2 * dt)) {
        const float angle =
            random.chance(0.3F) ? pi / 2 * static_cast<float>(random.below(4)) : random.between(0, 2 * pi);
        const float pace = random.chance(0.7F) ? 1 : random.unit();
        input.move = vec2{std::cos(angle), std::sin(angle)} * pace;
    }
    input.jump = input.jump != random.chance(2.5F * dt);
    input.crouch = input.crouch != random.chance((input.crouch ? 2 : 0.3F) * dt);
    input.dash = random.chance(0.3F * dt);
}

void fidget_with_hands(Input& input, Random& random, const Simulation& sim) {
    const auto comes = [&](float a_second) { return random.chance(a_second * sim.dt()); };
    if (comes(input.grab ? 0.5F : 1.5F)) {
        input.grab = !input.grab;
        input.aim = something_to_grab(random, sim);
        input.pushing = random.chance(0.3F);
    } else if (comes(3)) {
        input.aim += within_a_cube(random, 1.5F, sim.space());
        input.push = within_a_cube(random, 4, sim.space());
    }
    if (comes(1)) {
        input.look = within_a_cube(random, 1, sim.space());
        input.turn = random.chance(0.3F) ? within_a_cube(random, 180, Space::three_d) : vec3{0};
    }
    input.carry = comes(0.5F);
    input.throwing = comes(0.3F);
    input.fix = comes(0.2F);
}

}  // namespace fulcrum::test
