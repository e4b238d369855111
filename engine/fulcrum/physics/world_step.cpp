#include <fulcrum/physics/world_impl.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float shortest_step = 1e-5F;
constexpr float longest_step = 1;

bool is_finite(const BodyMotion& motion) {
    return all_finite(motion.pose.position) && std::isfinite(glm::length(motion.pose.rotation)) &&
           all_finite(motion.velocity.linear) && all_finite(motion.velocity.angular);
}

/// As nearly all motion is: finite, and within the world's ranges.
bool is_ordinary(const BodyMotion& motion) {
    return length_squared(motion.pose.position) < world_extent * world_extent &&
           glm::dot(motion.pose.rotation, motion.pose.rotation) < 2 &&
           length_squared(motion.velocity.linear) < top_speed * top_speed &&
           length_squared(motion.velocity.angular) < top_spin * top_spin;
}

/// Holds a body at the world's edge, and under its top speeds.
[[gnu::noinline]] void bring_into_range(BodyMotion& motion, BodyId body, Backend& backend) {
    motion.velocity = checked(motion.velocity, backend.space());
    if (const vec3 within = glm::clamp(motion.pose.position, -world_extent, world_extent);
        within != motion.pose.position) {
        motion.pose.position = within;
        motion.velocity = {};
        backend.set_pose(body, motion.pose);
    }
    backend.set_velocity(body, motion.velocity);
}

/// Whether a stand-in is where it should be, but for the rounding of a trip through the back end.
bool is_in_place(const BodyMotion& motion, const BodyDef& def) {
    constexpr float tolerance = 1e-4F;
    return motion.velocity.linear == def.velocity.linear &&
           glm::distance(motion.pose.position, def.pose.position) < tolerance &&
           glm::length(rotation_vector(motion.pose.rotation * glm::conjugate(def.pose.rotation))) < tolerance;
}

}  // namespace

void World::Impl::prepare(BodyId body, float dt) {
    BodyRecord& record = bodies.at(body);
    BodyDef& def = record.def;
    if (def.type == BodyType::character && !is_in_place(backend->motion(body), def)) {
        backend->set_pose(body, def.pose);
        backend->set_velocity(body, def.velocity);
        backend->wake(body);
    }
    if (def.type != BodyType::kinematic) {
        return;
    }
    def.velocity = {};
    if (const Pose target = record.target.value_or(def.pose); target != def.pose) {
        def.velocity.linear = (target.position - def.pose.position) / dt;
        if (target.rotation != def.pose.rotation) {
            def.velocity.angular = rotation_vector(target.rotation * glm::conjugate(def.pose.rotation)) / dt;
        }
        backend->send(body, target, dt);
        for (const JointId joint : record.joints) {
            wake(joints[joint].setup.body);
        }
    }
}

[[gnu::flatten]] bool World::Impl::read_back(BodyId body) {
    BodyRecord& record = bodies.at(body);
    BodyDef& def = record.def;
    if (def.type == BodyType::kinematic) {
        const vec3 before = def.pose.position;
        def.pose = std::exchange(record.target, std::nullopt).value_or(def.pose);
        record.lay_still = def.velocity.linear == vec3{0} && def.velocity.angular == vec3{0};
        index.move(body, def.pose, def.pose.position - before);
        return true;
    }
    if (record.asleep && backend->is_asleep(body)) {
        record.lay_still = true;
        return true;
    }
    BodyMotion motion = backend->motion(body);
    if (!is_ordinary(motion)) {
        if (!is_finite(motion)) {
            def.velocity = {};
            return false;
        }
        bring_into_range(motion, body, *backend);
    }
    def.velocity = motion.velocity;
    if (def.type == BodyType::character) {
        record.lay_still = motion.asleep;
        return true;
    }
    // One that was woken late in the step has not been solved yet.
    record.lay_still = motion.asleep || (record.asleep && motion.pose == def.pose);
    record.asleep = motion.asleep;
    def.pose = motion.pose;
    index.move(body, def.pose);
    return true;
}

/// Constraints that cannot be met can make a solver overflow, and that spreads to all it has stored.
void World::Impl::restart_backend() {
    backend = backend->make_empty();
    contacts.clear();
    bodies.for_each([this](BodyId body, const BodyRecord&) { add_to_backend(body); });
    for (const JointId joint : joint_ids) {
        install(joint);
    }
}

void World::step(float dt) {
    require(dt >= shortest_step && dt <= longest_step, "a step must last from 1e-5 to 1 s");
    Impl& world = *impl_;
    world.last_dt = dt;
    for (const BodyId body : world.movers) {
        world.prepare(body, dt);
    }
    world.drive_joints_and_motors(dt);

    world.backend->step(dt, world.contacts.fresh_touches());

    bool finite = true;
    for (const BodyId body : world.movers) {
        finite = world.read_back(body) && finite;
    }
    if (!finite) {
        world.restart_backend();
    }
    world.contacts.update([&](const Contact& contact) {
        const BodyRecord& a = world.bodies.at(contact.a);
        const BodyRecord& b = world.bodies.at(contact.b);
        return a.lay_still && b.lay_still &&
               (a.def.type == BodyType::dynamic || b.def.type == BodyType::dynamic);
    });
    world.read_joints_and_motors(dt);
    world.index.refresh();
}

}  // namespace fulcrum
