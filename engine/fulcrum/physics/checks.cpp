#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/physics/checks.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace fulcrum {
namespace {

constexpr float least_mass = 1e-6F;
constexpr float most_mass = 1e9F;
constexpr float most_friction = 1e3F;
constexpr float most_gravity_scale = 1e3F;
constexpr float most_stiffness = 1e12F;
/// Stronger motors are weakened to this, whose square is still a float.
constexpr float most_effort = 1e15F;
/// How far a direction may be from what it should be, by rounding.
constexpr float direction_tolerance = 1e-3F;

bool within(float value, float limit) {
    return std::abs(value) <= limit;  // False for NaN.
}

void check_size(float size) {
    require(size >= 0 && size <= world_extent, "a shape's size must be from 0 to 1e7 m");
}

struct ShapeCheck {
    void operator()(const Box& box) const {
        check_size(box.size.x);
        check_size(box.size.y);
        check_size(box.size.z);
    }

    void operator()(const Ball& ball) const { check_size(ball.radius); }

    void operator()(Capsule& capsule) const {
        check_size(capsule.radius);
        check_size(capsule.height);
        capsule.height = std::max(capsule.height, 2 * capsule.radius);
    }

    void operator()(const Cylinder& cylinder) const {
        check_size(cylinder.radius);
        check_size(cylinder.height);
    }

    void operator()(const HullPtr& hull) const {
        require(hull != nullptr, "a part's hull is missing");
        std::for_each(hull->vertices().begin(), hull->vertices().end(), checked_point);
    }

    void operator()(const MeshPtr& mesh) const {
        require(mesh != nullptr, "a part's mesh is missing");
        std::for_each(mesh->points().begin(), mesh->points().end(), checked_point);
    }
};

vec3 checked_direction(vec3 direction) {
    require(all_finite(direction), "a direction must be finite");
    const vec3 unit = direction_or(shortened(direction, 2), vec3{0});
    require(unit != vec3{0}, "a direction must not be zero");
    return unit;
}

vec3 checked_spin(vec3 spin, Space space) {
    require(all_finite(spin), "a spin must be finite");
    return shortened(space == Space::two_d ? vec3{0, 0, spin.z} : spin, top_spin);
}

float checked_effort(float effort) {
    require(std::isfinite(effort) && effort >= 0, "a motor's cap must be finite and not negative");
    return std::min(effort, most_effort);
}

}  // namespace

void require(bool condition, const char* message) {
    if (!condition) {
        throw std::invalid_argument(message);
    }
}

vec3 shortened(vec3 v, float limit) {
    if (length_squared(v) < limit * limit / 2) {
        return v;
    }
    const glm::dvec3 wide{v};
    const double length = glm::length(wide);
    return length > limit ? vec3{wide * (limit / length)} : v;
}

vec3 checked_point(vec3 point) {
    require(within(point.x, world_extent) && within(point.y, world_extent) && within(point.z, world_extent),
            "a position must be within 1e7 m of the origin");
    return point;
}

vec3 checked_vector(vec3 v, float limit, Space space) {
    require(all_finite(v), "a velocity or an impulse must be finite");
    return shortened(space == Space::two_d ? vec3{v.x, v.y, 0} : v, limit);
}

float checked_damping(float damping) {
    require(std::isfinite(damping) && damping >= 0, "damping must be finite and not negative");
    return damping;
}

Pose checked(const Pose& pose, Space space) {
    constexpr float unit_tolerance = 1e-5F;
    const float length = glm::length(pose.rotation);
    require(std::isfinite(length) && length > direction_tolerance, "a rotation must be finite and not zero");
    const quat rotation = within(length - 1, unit_tolerance) ? pose.rotation : pose.rotation / length;
    require(space == Space::three_d ||
                (within(rotation.x, direction_tolerance) && within(rotation.y, direction_tolerance)),
            "a body in 2D can turn only about z");
    return {checked_point(pose.position), rotation};
}

Velocity checked(const Velocity& velocity, Space space) {
    return {checked_vector(velocity.linear, top_speed, space), checked_spin(velocity.angular, space)};
}

std::vector<Part> checked(std::vector<Part> parts, BodyType type, Space space) {
    for (Part& part : parts) {
        std::visit(ShapeCheck{}, part.shape);
        if (std::holds_alternative<MeshPtr>(part.shape)) {
            require(space == Space::three_d, "a mesh cannot be used in 2D");
            require(type == BodyType::fixed || type == BodyType::kinematic,
                    "only a fixed or kinematic body can have a mesh");
        }
        part.pose = checked(part.pose, Space::three_d);
        require(part.surface.friction >= 0 && part.surface.friction <= most_friction,
                "friction must be from 0 to 1000");
        part.surface.conveyor = checked_vector(part.surface.conveyor, top_speed, Space::three_d);
    }
    return parts;
}

BodyDef checked(BodyDef def, Space space) {
    def.pose = checked(def.pose, space);
    def.velocity = checked(def.velocity, space);
    def.parts = checked(std::move(def.parts), def.type, space);
    const bool has_mass = def.type == BodyType::dynamic || def.type == BodyType::character;
    require(has_mass ? def.mass >= least_mass && def.mass <= most_mass : std::isfinite(def.mass),
            "a mass must be from 1e-6 to 1e9 kg");
    require(within(def.gravity_scale, most_gravity_scale), "a gravity scale must be from -1000 to 1000");
    checked_damping(def.linear_damping);
    checked_damping(def.angular_damping);
    check_size(def.least_gyration);
    return def;
}

Limits checked(const Limits& limits) {
    require(std::isfinite(limits.low) && std::isfinite(limits.high), "limits must be finite");
    require(limits.low <= limits.high, "a joint's low limit must not be above its high one");
    return {std::clamp(limits.low, -world_extent, world_extent),
            std::clamp(limits.high, -world_extent, world_extent)};
}

JointDef checked(JointDef def, Space space) {
    require(def.body != def.base, "a joint cannot join a body to itself");
    require(def.type != JointType::ball, "a ball joint is made from a BallJointDef");
    checked_point(def.anchor);
    checked_point(def.base_anchor);
    def.axis = checked_direction(def.axis);
    require(within(def.position, world_extent), "a joint's position must be within 1e7 of zero");
    if (def.limits) {
        def.limits = checked(*def.limits);
    }
    check_size(def.elastic.length);
    for (const float rate : {def.elastic.stiffness, def.elastic.damping}) {
        require(rate >= 0 && rate <= most_stiffness, "stiffness and damping must be from 0 to 1e12");
    }
    if (def.type == JointType::weld || def.type == JointType::tether) {
        def.axis = x_axis;
        def.position = 0;
    }
    if (def.type == JointType::weld) {
        def.limits = Limits{};
    }
    require(def.type != JointType::tether || !def.limits || def.limits->low >= 0,
            "a tether's limits must not be negative");
    if (space == Space::two_d) {
        const bool hinge = def.type == JointType::hinge;
        const vec3 allowed = hinge ? vec3{0, 0, def.axis.z} : vec3{def.axis.x, def.axis.y, 0};
        require(glm::distance(allowed, def.axis) <= direction_tolerance,
                "in 2D a hinge's axis must be along z, and a slider's in the plane");
        def.axis = glm::normalize(allowed);
        def.anchor.z = 0;
        def.base_anchor.z = 0;
    }
    return def;
}

BallJointDef checked(BallJointDef def, Space space) {
    require(def.body != def.base, "a joint cannot join a body to itself");
    def.in_body = checked(def.in_body, space);
    def.in_base = checked(def.in_base, space);
    for (int axis = 0; axis < 3; ++axis) {
        const Limits limits = checked(Limits{def.limits.low[axis], def.limits.high[axis]});
        const bool moves = space == Space::three_d || axis == 2;
        def.limits.low[axis] = moves ? std::clamp(limits.low, -pi, pi) : 0;
        def.limits.high[axis] = moves ? std::clamp(limits.high, -pi, pi) : 0;
    }
    if (space == Space::two_d) {
        def.in_body.position.z = 0;
        def.in_base.position.z = 0;
    }
    return def;
}

BallCommand checked(const BallCommand& command, Space space) {
    return {checked_spin(command.spin, space), checked_effort(command.max_torque)};
}

JointCommand checked(const JointCommand& command) {
    require(std::isfinite(command.speed), "a joint's speed must be finite");
    return {std::clamp(command.speed, -top_speed, top_speed), checked_effort(command.max_effort)};
}

MotorCommand checked(const MotorCommand& command, Space space) {
    return {checked_vector(command.velocity, top_speed, space), checked_effort(command.max_force),
            checked_spin(command.spin, space), checked_effort(command.max_torque)};
}

Ray checked(const Ray& ray) {
    require(all_finite(ray.origin), "a ray's origin must be finite");
    require(std::isfinite(ray.length) && ray.length >= 0, "a ray's length must be finite and not negative");
    return {ray.origin, checked_direction(ray.direction), std::min(ray.length, 4 * world_extent)};
}

}  // namespace fulcrum
