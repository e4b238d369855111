#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/physics/world_impl.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float most_gravity = 1e4F;

/// A character's stand-in is this much smaller all round, so that what it stands on does not touch it.
constexpr float stand_in_gap = 0.02F;

struct Shrink {
    static float radius(float full) { return std::max(full - stand_in_gap, full / 2); }
    static float width(float full) { return 2 * radius(full / 2); }
    static vec3 size(vec3 full) { return {width(full.x), width(full.y), width(full.z)}; }

    Shape operator()(const Box& box) const { return Box{size(box.size)}; }
    Shape operator()(const Ball& ball) const { return Ball{radius(ball.radius)}; }
    Shape operator()(const Capsule& shape) const {
        return Capsule{radius(shape.radius), width(shape.height)};
    }
    Shape operator()(const Cylinder& shape) const {
        return Cylinder{radius(shape.radius), width(shape.height)};
    }
    Shape operator()(const MeshPtr& mesh) const { return mesh; }

    Shape operator()(const HullPtr& hull) const {
        const Aabb box = bounds(hull, Pose{});
        std::vector<vec3> points = hull->vertices();
        for (vec3& point : points) {
            point = box.centre() + (point - box.centre()) * size(box.size()) / box.size();
        }
        const HullPtr smaller = Hull::around(points);
        return smaller ? smaller : hull;
    }
};

std::vector<Part> stand_in_parts(std::vector<Part> parts) {
    for (Part& part : parts) {
        part.shape = std::visit(Shrink{}, part.shape);
        part.surface = {.friction = 0};
    }
    return parts;
}

/// As much of a velocity as this type of body can have.
Velocity velocity_for(BodyType type, const Velocity& velocity) {
    if (type == BodyType::fixed) {
        return {};
    }
    return type == BodyType::character ? Velocity{velocity.linear} : velocity;
}

}  // namespace

[[gnu::flatten]] BodyState BodyRecord::state() const {
    BodyState state{.pose = def.pose, .centre_of_mass = def.pose.position, .velocity = def.velocity};
    if (def.type == BodyType::dynamic || def.type == BodyType::character) {
        const mat3 axes = glm::mat3_cast(def.pose.rotation);
        state.centre_of_mass += axes * spread.centre;
        state.inverse_mass = 1 / def.mass;
        state.inverse_inertia = axes * spread.inverse_inertia * glm::transpose(axes);
    }
    return state;
}

void World::Impl::add_to_backend(BodyId body) {
    BodyRecord& record = bodies.at(body);
    const BodyDef& def = record.def;
    BodySetup setup{
        .identity = {.id = body, .type = def.type, .filter = def.filter, .ignored = record.ignored},
        .pose = def.pose,
        .parts = def.parts,
        .mass = def.mass,
        .least_gyration = def.least_gyration};
    for (const JointId joint : record.joints) {
        if (const JointSetup& joined = joints[joint].setup;
            joined.body == body && joined.type != JointType::tether) {
            setup.identity.bases.push_back(joined.base);
        }
    }
    std::vector<Part> stand_in;
    if (def.type == BodyType::character) {
        stand_in = stand_in_parts(def.parts);
        setup.parts = stand_in;
    } else if (def.type == BodyType::dynamic) {
        setup.velocity = def.velocity;
        setup.gravity = gravity * def.gravity_scale;
    }
    record.spread = backend->add_body(setup);
    record.asleep = false;
    if (def.type == BodyType::dynamic) {
        backend->set_damping(body, def.linear_damping, def.angular_damping);
    }
    for (const MotorId motor : record.motors) {
        backend->add_motor(motor, body, motors.at(motor).point);
    }
}

void World::Impl::install(BodyId body) {
    add_to_backend(body);
    const BodyRecord& record = bodies.at(body);
    for (const JointId joint : record.joints) {
        install(joint);
    }
    index.add(body, record.def);
    wake_neighbours(body);
}

void World::Impl::uninstall(BodyId body) {
    const BodyRecord& record = bodies.at(body);
    wake_neighbours(body);
    for (const JointId joint : record.joints) {
        backend->remove(joint);
    }
    for (const MotorId motor : record.motors) {
        backend->remove(motor);
    }
    backend->remove(body);
    index.remove(body);
}

void World::Impl::wake(BodyId body) {
    if (BodyRecord& record = bodies.at(body); record.def.type == BodyType::dynamic) {
        record.asleep = false;
        backend->wake(body);
    }
}

void World::Impl::wake_neighbours(BodyId body) {
    for (const BodyId neighbour : index.dynamic_neighbours(body, bodies.at(body).def.pose)) {
        wake(neighbour);
    }
}

World::World(std::unique_ptr<Backend> backend, float gravity) : impl_(std::make_unique<Impl>()) {
    require(backend != nullptr, "a world needs a back end");
    require(std::abs(gravity) <= most_gravity, "gravity must be from -10000 to 10000 m/s^2");
    impl_->space = backend->space();
    impl_->backend = std::move(backend);
    impl_->gravity = gravity;
}

World::~World() = default;

float World::gravity() const {
    return impl_->gravity;
}

Space World::space() const {
    return impl_->space;
}

BodyId World::add_body(BodyDef def) {
    def = checked(std::move(def), space());
    def.velocity = velocity_for(def.type, def.velocity);
    const bool moves = def.type != BodyType::fixed;
    const BodyId body = impl_->bodies.add({.def = std::move(def)});
    if (moves) {
        impl_->movers.push_back(body);
    }
    impl_->install(body);
    return body;
}

void World::remove(BodyId body) {
    const BodyRecord& record = impl_->bodies.at(body);
    while (!record.motors.empty()) {
        remove(record.motors.back());
    }
    while (!record.joints.empty()) {
        remove(record.joints.back());
    }
    impl_->uninstall(body);
    std::erase(impl_->movers, body);
    impl_->contacts.forget(body);
    impl_->bodies.remove(body);
}

bool World::contains(BodyId body) const {
    return impl_->bodies.contains(body);
}

BodyType World::type(BodyId body) const {
    return impl_->bodies.at(body).def.type;
}

BodyState World::state(BodyId body) const {
    return impl_->bodies.at(body).state();
}

std::optional<BodyState> World::find_state(BodyId body) const {
    return contains(body) ? std::optional{state(body)} : std::nullopt;
}

Pose World::pose(BodyId body) const {
    return impl_->bodies.at(body).def.pose;
}

float World::mass(BodyId body) const {
    return impl_->bodies.at(body).def.mass;
}

bool World::is_asleep(BodyId body) const {
    return impl_->bodies.at(body).asleep;
}

std::span<const Part> World::parts(BodyId body) const {
    return impl_->bodies.at(body).def.parts;
}

void World::set_parts(BodyId body, std::vector<Part> parts) {
    parts = checked(std::move(parts), type(body), space());
    const BodyState before = state(body);
    impl_->rebuild(body, [&](BodyRecord& record) { record.def.parts = std::move(parts); });
    if (BodyRecord& record = impl_->bodies.at(body); record.def.type == BodyType::dynamic) {
        // The centre of mass has moved, and each point of the body keeps its velocity.
        record.def.velocity.linear = shortened(before.velocity_at(record.state().centre_of_mass), top_speed);
        impl_->backend->set_velocity(body, record.def.velocity);
    }
}

Filter World::filter(BodyId body) const {
    return impl_->bodies.at(body).def.filter;
}

void World::set_filter(BodyId body, Filter filter) {
    if (this->filter(body) != filter) {
        impl_->rebuild(body, [&](BodyRecord& record) { record.def.filter = filter; });
    }
}

void World::set_damping(BodyId body, float linear, float angular) {
    BodyDef& def = impl_->bodies.at(body).def;
    checked_damping(angular);
    def.linear_damping = checked_damping(linear);
    def.angular_damping = angular;
    if (def.type == BodyType::dynamic) {
        impl_->backend->set_damping(body, linear, angular);
    }
}

void World::set_mass(BodyId body, float mass, float gravity_scale) {
    checked(BodyDef{.type = type(body), .mass = mass, .gravity_scale = gravity_scale}, space());
    impl_->rebuild(body, [&](BodyRecord& record) {
        record.def.mass = mass;
        record.def.gravity_scale = gravity_scale;
    });
}

void World::set_surface(BodyId body, std::size_t part, const Surface& surface) {
    std::vector<Part> parts = impl_->bodies.at(body).def.parts;
    parts.at(part).surface = surface;
    set_parts(body, std::move(parts));
}

void World::set_ignored(BodyId body, std::vector<BodyId> others) {
    if (impl_->bodies.at(body).ignored != others) {
        impl_->rebuild(body, [&](BodyRecord& record) { record.ignored = std::move(others); });
    }
}

void World::wake(BodyId body) {
    impl_->wake(body);
}

void World::move_to(BodyId body, const Pose& target) {
    BodyRecord& record = impl_->bodies.at(body);
    require(record.def.type == BodyType::kinematic, "only a kinematic body can be sent to a pose");
    record.target = checked(target, space());
}

void World::teleport(BodyId body, const Pose& pose, const Velocity& velocity) {
    const BodyType body_type = type(body);
    const Pose new_pose = checked(pose, space());
    const Velocity new_velocity = velocity_for(body_type, checked(velocity, space()));
    const auto change = [&](BodyRecord& record) {
        record.def.pose = new_pose;
        record.def.velocity = new_velocity;
        record.target.reset();
    };
    if (body_type == BodyType::character) {
        change(impl_->bodies.at(body));  // The back end hears of it when the step begins.
        impl_->index.move(body, new_pose);
        return;
    }
    for (const std::vector<JointId>& joints = impl_->bodies.at(body).joints; !joints.empty();) {
        remove(joints.back());
    }
    impl_->rebuild(body, change);
}

void World::teleport_joined(BodyId body, const Pose& pose, const Velocity& velocity) {
    require(type(body) == BodyType::dynamic, "only a dynamic body can be moved with its joints");
    const Pose new_pose = checked(pose, space());
    const Velocity new_velocity = checked(velocity, space());
    impl_->rebuild(body, [&](BodyRecord& record) {
        record.def.pose = new_pose;
        record.def.velocity = new_velocity;
    });
}

void World::apply_impulse(BodyId body, vec3 impulse, vec3 point) {
    BodyRecord& record = impl_->bodies.at(body);
    checked_point(point);
    impulse = checked_vector(impulse, 2 * top_speed * std::abs(record.def.mass), space());
    if (record.def.type != BodyType::dynamic) {
        return;
    }
    const BodyState before = record.state();
    const vec3 spin = before.inverse_inertia * glm::cross(point - before.centre_of_mass, impulse);
    const Velocity after{before.velocity.linear + impulse * before.inverse_mass,
                         before.velocity.angular + spin};
    record.def.velocity = checked(after, space());
    impl_->wake(body);
    impl_->backend->set_velocity(body, record.def.velocity);
}

std::span<const Contact> World::contacts() const {
    return impl_->contacts.all();
}

std::optional<WorldHit> World::raycast(const Ray& ray, const QueryFilter& filter) const {
    return impl_->index.raycast(checked(ray), filter);
}

void World::gather(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const {
    impl_->index.gather_fixed(region, filter, found);
    impl_->index.gather_moving(region, filter, found);
}

void World::hash(Hasher& hasher) const {
    for (const BodyId body : impl_->movers) {
        const BodyDef& def = impl_->bodies.at(body).def;
        fulcrum::hash(hasher, def.pose);
        fulcrum::hash(hasher, def.velocity.linear);
        fulcrum::hash(hasher, def.velocity.angular);
    }
}

}  // namespace fulcrum
