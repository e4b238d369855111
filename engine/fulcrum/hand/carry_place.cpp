#include <fulcrum/hand/carry_place.hpp>
#include <fulcrum/hand/clearance.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr Spring swinging = Spring::from_frequency(3);

constexpr float chest_height = 0.6F;      // As a share of the carrier's.
constexpr float floor_clearance = 0.35F;  // m, so that it clears steps.
constexpr float head_clearance = 0.2F;    // m
constexpr float wall_clearance = 0.03F;   // m
constexpr float least_probe_radius = 0.1F;
constexpr float reaction_time = 0.1F;   // s, for the spring to answer a wall.
constexpr float creeping_speed = 1.5F;  // m/s, up to a wall that it stopped short of.
constexpr float creeping_rate = 3;      // 1/s, over the last of that way.
constexpr float longest_lookahead = 3;  // m

/// From overhead. It is slow enough to stop well above the floor.
float sinking_speed(float agility) {
    return std::sqrt(agility * floor_clearance);
}

float bearing_of(vec3 direction, Space space) {
    if (space == Space::two_d) {
        return direction.x < 0 ? pi : 0;
    }
    return std::atan2(-direction.z, direction.x);
}

/// A capsule about as wide and as tall as the load, with the body's centre of mass at `centre`.
UprightCapsule probe_for(const Aabb& box, vec3 centre, Space space) {
    const vec3 size = box.size();
    const float width = space == Space::two_d ? std::min(size.x, size.y) : size.z;
    const float radius = std::max(width / 2 + wall_clearance, least_probe_radius);
    const float height = std::max(size.y + 2 * wall_clearance, 2 * radius);
    return {centre + y_axis * (box.centre().y - height / 2), radius, height};
}

/// What the load must be kept out of. Lighter cargo is not: it is pushed aside.
std::vector<Obstacle> walls_near(const World& world, const Aabb& region, BodyId body,
                                 const CargoOf& cargo_of) {
    std::vector<Obstacle> walls;
    world.gather(region, {.filter = world.filter(body), .self = body}, walls);
    std::erase_if(walls, [&](const Obstacle& obstacle) {
        if (obstacle.type != BodyType::dynamic) {
            return obstacle.surface.one_way;
        }
        const std::shared_ptr<Cargo> cargo = cargo_of(obstacle.body);
        return cargo && (cargo->carrier() || world.mass(obstacle.body) < world.mass(body));
    });
    return walls;
}

}  // namespace

CarryPlace::CarryPlace(Space space, const Carrier& carrier, vec3 body_centre)
    : space_(space), bearing_{.value = bearing_of(body_centre - carrier.capsule.feet, space)} {}

vec3 CarryPlace::advance(const World& world, const Carrier& carrier, const Bulk& bulk,
                         const CargoOf& cargo_of, float dt) {
    swing(carrier, bulk.agility, dt);

    const UprightCapsule& body = carrier.capsule;
    const float height = std::max(body.height * chest_height, floor_clearance - bulk.box.low.y);
    const float overhead = std::max(body.height + head_clearance - bulk.box.low.y - height, 0.0F);
    const vec3 chest = body.feet + y_axis * height;
    const vec3 wanted = offset(carrier, overhead);
    const vec3 direction = direction_or(wanted, y_axis);

    // It feels its way past the place by as far as it needs to stop, and so also lines up early for a door.
    UprightCapsule probe = probe_for(bulk.box, chest, space_);
    const float speed = std::max(glm::dot(carrier.reach.velocity - carrier.ground_velocity, direction), 0.0F);
    // Half of its agility is for braking, as the rest may be needed to rise.
    const float stopping = std::min(speed * (reaction_time + dt + speed / bulk.agility), longest_lookahead);
    lookahead_ = std::max(stopping, lookahead_ - std::min(lookahead_ * creeping_rate, creeping_speed) * dt);
    const float nose = std::max(bulk.box.high.x + wall_clearance - probe.radius, 0.0F);
    const vec3 beyond = direction * (lookahead_ + nose);

    const Aabb region = probe.bounds().grown(glm::length(wanted + beyond) + overhead);
    const std::vector<Obstacle> walls = walls_near(world, region, bulk.body, cargo_of);
    const vec3 reached = feel_along(probe, wanted + beyond, walls, space_) - beyond;

    // With no room left between the wall and the carrier, it goes over the carrier's head.
    const float needed = body.radius + bulk.box.high.x;
    const float squeeze = 1 - glm::smoothstep(needed * 0.75F, needed * 1.25F, glm::dot(reached, direction));
    const bool wants_room = glm::length(wanted) > needed * 1.25F;
    const float rise = wants_room ? std::max(overhead - reached.y, 0.0F) * squeeze : 0;
    rise_ = std::max(rise, rise_ - sinking_speed(bulk.agility) * dt);
    probe.feet += reached;
    return chest + reached + feel_along(probe, y_axis * rise_, walls, space_);
}

quat CarryPlace::axes() const {
    return space_ == Space::two_d ? no_rotation : glm::angleAxis(bearing_.value, y_axis);
}

void CarryPlace::hash(Hasher& hasher) const {
    hasher.add(bearing_.value);
    hasher.add(bearing_.velocity);
    hasher.add(lookahead_);
    hasher.add(rise_);
}

/// No faster than the load can be pulled round, or it would cut across through the carrier.
void CarryPlace::swing(const Carrier& carrier, float agility, float dt) {
    float error = bearing_of(carrier.heading, space_) - bearing_.value;
    if (space_ == Space::three_d) {
        error = wrap_angle(error);
    }
    const float radius = std::max(carrier.distance, carrier.capsule.radius);
    const float fastest = std::sqrt(agility / radius * std::min(std::abs(error), 1.0F));
    bearing_.velocity = std::clamp(swinging.next_velocity(error, bearing_.velocity, dt), -fastest, fastest);
    bearing_.value += bearing_.velocity * dt;
    if (space_ == Space::three_d) {
        bearing_.value = wrap_angle(bearing_.value);
    }
}

/// From the carrier's chest, with nothing in the way.
vec3 CarryPlace::offset(const Carrier& carrier, float overhead) const {
    const float tilt = carrier.heading.y;
    const float ahead = carrier.distance * std::sqrt(std::max(1 - tilt * tilt, 0.0F));
    const vec3 raised = y_axis * (carrier.distance * tilt);
    if (space_ == Space::three_d) {
        return axes() * x_axis * ahead + raised;
    }
    // Higher than the head by a margin, since a body on a spring cuts the corner.
    const float arch = overhead + carrier.capsule.radius;
    return vec3{ahead * std::cos(bearing_.value), arch * std::sin(bearing_.value), 0} + raised;
}

}  // namespace fulcrum
