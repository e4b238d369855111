#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/hand/carrier.hpp>
#include <fulcrum/hand/clearance.hpp>
#include <fulcrum/hand/pick.hpp>

#include <algorithm>
#include <tuple>

namespace fulcrum {
namespace {

bool is_squarely_over(const World& world, BodyId above, BodyId below) {
    const Aabb base = bounds_of(world.parts(below), world.pose(below));
    const vec3 centre = world.state(above).centre_of_mass;
    return centre.x >= base.low.x && centre.x <= base.high.x && centre.z >= base.low.z &&
           centre.z <= base.high.z;
}

/// Whether the carrier, going straight on, would come to it or pass under it.
bool is_ahead(const Carrier& carrier, const Aabb& box, Space space) {
    const vec3 forward = direction_or(horizontal(carrier.heading), x_axis);
    const vec3 offset = horizontal(box.centre() - carrier.capsule.feet);
    const float lane = carrier.capsule.radius + std::max(box.size().x, box.size().z) / 2;
    return glm::dot(offset, forward) > 0 &&
           (space == Space::two_d || glm::length(across_axis(offset, forward)) < lane);
}

}  // namespace

std::vector<std::shared_ptr<Cargo>> stacked_on(const World& world, BodyId body, const CargoOf& cargo_of) {
    std::vector<std::shared_ptr<Cargo>> stack;
    for (std::size_t next = 0; next <= stack.size(); ++next) {
        const BodyId below = next == 0 ? body : stack[next - 1]->body();
        for (const Contact& contact : world.contacts()) {
            const BodyId above = resting_on(below, contact);
            std::shared_ptr<Cargo> cargo = above != body && world.contains(above) ? cargo_of(above) : nullptr;
            if (cargo && !cargo->carrier() && is_squarely_over(world, above, below) &&
                std::ranges::find(stack, cargo) == stack.end()) {
                stack.push_back(std::move(cargo));
            }
        }
    }
    return stack;
}

bool can_carry(const World& world, BodyId body, const Reach& reach, const CargoOf& cargo_of) {
    const std::shared_ptr<Cargo> cargo = cargo_of(body);
    if (!cargo || cargo->carrier() || bears_holder(world, body, reach)) {
        return false;
    }
    float mass = world.mass(body);
    for (const auto& rider : stacked_on(world, body, cargo_of)) {
        mass += world.mass(rider->body());
    }
    return mass * std::abs(world.gravity()) <= reach.strength;
}

std::shared_ptr<Cargo> choose_cargo(const World& world, const Carrier& carrier, const CargoOf& cargo_of) {
    const Reach& reach = carrier.reach;
    const UprightCapsule eye{.feet = reach.eye, .radius = 0, .height = 0};
    const BodyTest is_cargo = [&](BodyId body) { return cargo_of(body) != nullptr; };
    const bool looks_at_things = carrier.heading.y != 0;
    const Ray sight{reach.eye, carrier.heading, reach.reach};

    std::vector<Obstacle> near;
    world.gather(eye.bounds().grown(reach.reach), {.self = reach.self}, near);
    BodyId best;
    std::tuple best_rank{true, true, unlimited};
    for (const Obstacle& obstacle : near) {
        if (obstacle.type != BodyType::dynamic || !is_cargo(obstacle.body)) {
            continue;
        }
        // Distance is from the feet, so that a stack is taken by its lowest crate.
        const std::tuple rank{!looks_at_things || !raycast(sight, obstacle.solid),
                              !is_ahead(carrier, obstacle.bounds, world.space()),
                              glm::distance(obstacle.bounds.centre(), carrier.capsule.feet)};
        const Separation gap = separation(eye, obstacle.solid, world.space());
        if (rank < best_rank && gap.distance <= reach.reach && can_see(world, reach, gap.point, is_cargo) &&
            can_carry(world, obstacle.body, reach, cargo_of)) {
            best = obstacle.body;
            best_rank = rank;
        }
    }
    return best ? cargo_of(best) : nullptr;
}

}  // namespace fulcrum
