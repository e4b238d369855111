#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/props/buoyancy.hpp>
#include <fulcrum/props/pile.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

constexpr float water_density = 1000;

/// Drag, per second, on each kilogram of water that is displaced.
constexpr float water_drag = 4;

/// Waves take energy from what bobs or rocks. This is that damping over the surface's stiffness, in seconds.
constexpr float wave_damping = 0.1F;

/// The middles of the equal boxes that a box about `centre` is cut into.
std::vector<vec3> lattice(vec3 centre, vec3 size, glm::ivec3 counts) {
    std::vector<vec3> points;
    for (int x = 0; x < counts.x; ++x) {
        for (int y = 0; y < counts.y; ++y) {
            for (int z = 0; z < counts.z; ++z) {
                points.push_back(centre + ((vec3{x, y, z} + 0.5F) / vec3{counts} - 0.5F) * size);
            }
        }
    }
    return points;
}

bool fills_same_space(const Part& a, const Part& b) {
    if (a.pose != b.pose || a.shape.index() != b.shape.index()) {
        return false;
    }
    // Any other shape that a loose body may have is fixed by its extent.
    const auto* hull = std::get_if<HullPtr>(&a.shape);
    return hull != nullptr ? *hull == std::get<HullPtr>(b.shape)
                           : bounds(a.shape, {}).size() == bounds(b.shape, {}).size();
}

/// What the water does to a whole body: how it pushes now, and how much less for each unit of speed.
struct WaterForces {
    vec3 force{0};
    vec3 torque{0};
    vec3 resistance{0};
    mat3 turning_resistance{0};

    /// `arm` is from the centre of mass. `surface` is the resistance to rising and sinking alone.
    void add(vec3 arm, float lift, float drag, float surface) {
        const vec3 lever = glm::cross(arm, y_axis);
        force += y_axis * lift;
        torque += lever * lift;
        resistance += vec3{drag, drag + surface, drag};
        turning_resistance += (mat3{length_squared(arm)} - glm::outerProduct(arm, arm)) * drag +
                              glm::outerProduct(lever, lever) * surface;
    }
};

/// The velocity that a body will have after the step, water aside: it falls, and its cargo presses on it.
Velocity coming_velocity(const World& world, BodyId body, float dt) {
    const BodyState state = world.state(body);
    const float fall = world.gravity() * dt;
    Velocity velocity{state.velocity.linear - y_axis * fall, state.velocity.angular};
    // A blow is not repeated, so no more than the cargo's weight is expected.
    float cargo = (total_mass(world, pile_from(world, {body})) - world.mass(body)) * fall;
    for (const Contact& contact : world.contacts()) {
        const float downward = contact.a == body ? contact.normal.y : -contact.normal.y;
        if ((contact.a == body || contact.b == body) && downward > 0) {
            const float press = std::min(contact.impulse * downward, cargo);
            cargo -= press;
            velocity.linear.y -= press * state.inverse_mass;
            velocity.angular -=
                state.inverse_inertia * glm::cross(contact.point - state.centre_of_mass, y_axis * press);
        }
    }
    return velocity;
}

}  // namespace

Displacement::Displacement(std::span<const Part> parts, Space space) : parts_(parts.begin(), parts.end()) {
    for (const Part& part : parts) {
        add_cells(part, space);
    }
}

bool Displacement::fits(std::span<const Part> parts) const {
    return std::equal(parts.begin(), parts.end(), parts_.begin(), parts_.end(), fills_same_space);
}

void Displacement::add_cells(const Part& part, Space space) {
    const bool flat = space == Space::two_d;
    const glm::ivec3 counts = flat ? glm::ivec3{8, 8, 1} : glm::ivec3{5};
    const glm::ivec3 probes = flat ? glm::ivec3{8, 8, 1} : glm::ivec3{4};
    // In 2D a part may be turned out of the plane, as a wheel's cylinder is, so it is cut in the body's axes.
    const Pose frame = flat ? Pose{} : part.pose;
    const Pose pose = flat ? part.pose : Pose{};
    Aabb box = bounds(part.shape, pose);
    if (flat) {
        box.low.z = -0.5F;
        box.high.z = 0.5F;
    }
    const vec3 size = box.size() / vec3{counts};
    const mat3 edges =
        glm::mat3_cast(frame.rotation) * mat3{x_axis * size.x, y_axis * size.y, z_axis * size.z};
    for (const vec3 centre : lattice(box.centre(), box.size(), counts)) {
        const std::vector<vec3> points = lattice(centre, size, probes);
        vec3 sum{0};
        float inside = 0;
        for (const vec3 point : points) {
            if (raycast({.origin = point, .length = 0}, part.shape, pose)) {
                sum += point;
                ++inside;
            }
        }
        if (inside > 0) {
            const float share = inside / static_cast<float>(points.size());
            cells_.push_back({frame.to_world(sum / inside), edges, size.x * size.y * size.z * share});
        }
    }
}

void Displacement::float_in(const Pool& pool, World& world, BodyId body, float dt) const {
    const BodyState state = world.state(body);
    const Pose in_pool = inverse(pool.floor) * state.pose;
    const vec3 up = glm::conjugate(in_pool.rotation) * y_axis;
    // At least two steps: one to be implicit, and one because turning and rising are solved apart.
    const float lag = std::max(wave_damping, 2 * dt);

    WaterForces water;
    for (const Cell& cell : cells_) {
        const vec3 at = in_pool.to_world(cell.centre);
        const float height = glm::length(up * cell.edges);
        const float wet = std::min((pool.size.y - at.y) / height + 0.5F, 1.0F);
        if (wet <= 0 || at.y < 0 || std::abs(at.x) > pool.size.x / 2 || std::abs(at.z) > pool.size.z / 2) {
            continue;
        }
        const float mass = water_density * cell.volume;
        const float stiffness = wet < 1 ? mass * world.gravity() / height : 0;
        water.add(state.pose.to_world(cell.centre) - state.centre_of_mass, wet * mass * world.gravity(),
                  wet * mass * water_drag, stiffness * lag);
    }
    if (water.resistance == vec3{0}) {
        return;
    }

    // Resistance acts on the velocity at the end of the step, so it is stable for a cork as for a stone.
    const Velocity coming = coming_velocity(world, body, dt);
    const vec3 impulse = (water.force - water.resistance * (coming.linear - pool.velocity)) * dt /
                         (1.0F + water.resistance * (state.inverse_mass * dt));
    const vec3 twist = glm::inverse(mat3{1} + water.turning_resistance * state.inverse_inertia * dt) *
                       (water.torque - water.turning_resistance * coming.angular) * dt;
    if (!all_finite(impulse) || !all_finite(twist)) {
        return;
    }
    // A twist is two opposite impulses, a metre apart.
    const vec3 arm = direction_or(glm::cross(twist, y_axis), x_axis);
    const vec3 couple = glm::cross(twist, arm);
    world.apply_impulse(body, couple, state.centre_of_mass + arm);
    world.apply_impulse(body, impulse - couple, state.centre_of_mass);
}

}  // namespace fulcrum
