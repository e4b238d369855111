#include <fulcrum/physics/world_impl.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// A joint this near its stop, in radians or metres, has arrived, and its body may sleep.
constexpr float arrived = 1e-4F;

/// A rotation that takes z to the unit vector `axis`.
quat facing(vec3 axis) {
    const vec3 side = glm::normalize(glm::cross(std::abs(axis.y) < 0.5F ? y_axis : x_axis, axis));
    return glm::quat_cast(mat3{side, glm::cross(axis, side), axis});
}

/// Slowed to end the step at the stop at most, as a motor that fights a limit pushes through it.
JointCommand slowed(JointCommand command, const JointSetup& setup, float dt) {
    if (setup.limits) {
        const auto speed_to_cover = [dt](float room) { return room > arrived ? room / dt : 0; };
        command.speed = std::clamp(command.speed, -speed_to_cover(setup.position - setup.limits->low),
                                   speed_to_cover(setup.limits->high - setup.position));
    }
    return command;
}

bool asks_for_motion(const MotorCommand& command) {
    return (command.max_force > 0 && command.velocity != vec3{0}) ||
           (command.max_torque > 0 && command.spin != vec3{0});
}

}  // namespace

void World::Impl::install(JointId joint) {
    JointSetup& kept = joints.at(joint).setup;
    kept.position = position_of(kept, kept.position);
    JointSetup setup = kept;
    if (setup.base && bodies.at(setup.base).def.type == BodyType::fixed) {
        setup.in_base = bodies.at(setup.base).def.pose * setup.in_base;
        setup.base = {};
    }
    backend->add_joint(joint, setup);
    wake(setup.body);
}

float World::Impl::position_of(const JointSetup& setup, float expected) const {
    const Pose base = setup.base ? bodies.at(setup.base).def.pose * setup.in_base : setup.in_base;
    const Pose body = bodies.at(setup.body).def.pose * setup.in_body;
    if (setup.type == JointType::slider) {
        return base.to_local(body.position).z;
    }
    const quat turn = glm::conjugate(base.rotation) * body.rotation;
    const float angle = 2 * std::atan2(turn.z, turn.w);
    return angle + 2 * pi * std::round((expected - angle) / (2 * pi));
}

float World::Impl::speed_of(const JointSetup& setup) const {
    const BodyState base = setup.base ? bodies.at(setup.base).state() : BodyState{};
    const BodyState body = bodies.at(setup.body).state();
    const vec3 axis = base.pose.rotation * (setup.in_base.rotation * z_axis);
    if (setup.type == JointType::hinge) {
        return glm::dot(body.velocity.angular - base.velocity.angular, axis);
    }
    const vec3 anchor = body.pose.to_world(setup.in_body.position);
    return glm::dot(body.velocity_at(anchor) - base.velocity_at(anchor), axis);
}

void World::Impl::drive_joints_and_motors(float dt) {
    for (const JointId joint : joint_ids) {
        const JointRecord& record = joints.at(joint);
        const JointCommand command = slowed(record.command, record.setup, dt);
        if (command.speed != 0 && command.max_effort > 0) {
            wake(record.setup.body);
        }
        backend->drive(joint, command, record.setup.position);
    }
    for (const MotorId motor : motor_ids) {
        const MotorRecord& record = motors.at(motor);
        if (asks_for_motion(record.command)) {
            wake(record.body);
        }
        backend->drive(motor, record.command);
    }
}

void World::Impl::read_joints_and_motors(float dt) {
    for (const JointId joint : joint_ids) {
        JointRecord& record = joints.at(joint);
        record.setup.position = position_of(record.setup, record.setup.position);
        record.effort = backend->effort(joint, dt);
    }
    for (const MotorId motor : motor_ids) {
        motors.at(motor).force = backend->force(motor, dt);
    }
}

JointId World::add_joint(const JointDef& def) {
    const Pose body_pose = pose(def.body);
    const Pose base_pose = def.base ? pose(def.base) : Pose{};
    require(type(def.body) == BodyType::dynamic, "a joint's body must be dynamic");
    require(!def.base || type(def.base) != BodyType::character, "a joint's base cannot be a character");
    const JointDef valid = checked(def, space());

    const Pose frame{valid.anchor, facing(valid.axis)};
    const Pose back_to_zero = valid.type == JointType::hinge
                                  ? Pose{.rotation = glm::angleAxis(-valid.position, z_axis)}
                                  : Pose{.position = -valid.position * z_axis};
    const JointId joint = impl_->joints.add({.setup = {.type = valid.type,
                                                       .body = valid.body,
                                                       .base = valid.base,
                                                       .in_body = inverse(body_pose) * frame,
                                                       .in_base = inverse(base_pose) * frame * back_to_zero,
                                                       .position = valid.position,
                                                       .limits = valid.limits}});
    impl_->joint_ids.push_back(joint);
    // Rebuilding the body ends the contacts that it had with its base.
    impl_->rebuild(valid.body, [&](BodyRecord& record) { record.joints.push_back(joint); });
    if (valid.base) {
        impl_->bodies.at(valid.base).joints.push_back(joint);
    }
    return joint;
}

void World::remove(JointId joint) {
    const JointSetup setup = impl_->joints.at(joint).setup;
    impl_->rebuild(setup.body, [&](BodyRecord& record) { std::erase(record.joints, joint); });
    if (setup.base) {
        std::erase(impl_->bodies.at(setup.base).joints, joint);
        impl_->wake(setup.base);
    }
    std::erase(impl_->joint_ids, joint);
    impl_->joints.remove(joint);
}

bool World::contains(JointId joint) const {
    return impl_->joints.contains(joint);
}

JointState World::state(JointId joint) const {
    const JointRecord& record = impl_->joints.at(joint);
    return {record.setup.position, impl_->speed_of(record.setup), record.effort};
}

void World::command(JointId joint, const JointCommand& command) {
    JointRecord& record = impl_->joints.at(joint);
    const JointCommand old = std::exchange(record.command, checked(command));
    if (record.command.max_effort < old.max_effort) {
        impl_->wake(record.setup.body);  // It may have slept on friction that is now gone.
    }
}

MotorId World::add_motor(BodyId body, vec3 point) {
    BodyRecord& record = impl_->bodies.at(body);
    require(record.def.type == BodyType::dynamic, "a motor's body must be dynamic");
    const vec3 local = record.def.pose.to_local(checked_point(point));
    const MotorId motor = impl_->motors.add({.body = body, .point = local});
    impl_->motor_ids.push_back(motor);
    record.motors.push_back(motor);
    impl_->backend->add_motor(motor, body, local);
    return motor;
}

void World::remove(MotorId motor) {
    const BodyId body = impl_->motors.at(motor).body;
    impl_->backend->remove(motor);
    impl_->wake(body);
    std::erase(impl_->bodies.at(body).motors, motor);
    std::erase(impl_->motor_ids, motor);
    impl_->motors.remove(motor);
}

bool World::contains(MotorId motor) const {
    return impl_->motors.contains(motor);
}

void World::command(MotorId motor, const MotorCommand& command) {
    MotorRecord& record = impl_->motors.at(motor);
    const MotorCommand old = std::exchange(record.command, checked(command, space()));
    if (record.command.max_force < old.max_force || record.command.max_torque < old.max_torque) {
        impl_->wake(record.body);
    }
}

vec3 World::force(MotorId motor) const {
    return impl_->motors.at(motor).force;
}

}  // namespace fulcrum
