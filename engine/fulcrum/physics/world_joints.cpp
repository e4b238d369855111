#include <fulcrum/physics/ball_joint.hpp>
#include <fulcrum/physics/world_impl.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// A joint this near its stop, in radians or metres, has arrived, and its body may sleep.
constexpr float arrived = 1e-4F;

/// How far past a limit the solver may leave a joint, in radians or metres.
constexpr float most_overshoot = 0.002F;

bool has_motor(const JointSetup& setup) {
    return setup.type == JointType::hinge || setup.type == JointType::slider;
}

/// A rotation that takes z to the unit vector `axis`.
quat facing(vec3 axis) {
    const vec3 side = glm::normalize(glm::cross(std::abs(axis.y) < 0.5F ? y_axis : x_axis, axis));
    return glm::quat_cast(mat3{side, glm::cross(axis, side), axis});
}

/// Of the body's frame from the base's.
Pose displacement(JointType type, float position) {
    return type == JointType::hinge ? Pose{.rotation = glm::angleAxis(position, z_axis)}
                                    : Pose{.position = position * z_axis};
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
    JointSetup& kept = joints[joint].setup;
    kept.position = position_of(kept, kept.position);
    JointSetup setup = kept;
    if (setup.base && bodies.at(setup.base).def.type == BodyType::fixed) {
        setup.in_base = bodies.at(setup.base).def.pose * setup.in_base;
        setup.base = {};
    }
    backend->add_joint(joint, setup);
    wake(setup.body);
}

void World::Impl::wake_ends(const JointSetup& setup) {
    wake(setup.body);
    if (setup.base) {
        wake(setup.base);
    }
}

std::pair<Pose, Pose> World::Impl::frames_of(const JointSetup& setup) const {
    return {bodies.at(setup.body).def.pose * setup.in_body,
            setup.base ? bodies.at(setup.base).def.pose * setup.in_base : setup.in_base};
}

float World::Impl::position_of(const JointSetup& setup, float expected) const {
    const auto [body, base] = frames_of(setup);
    if (setup.type == JointType::ball) {
        return ball_angles(glm::conjugate(base.rotation) * body.rotation).z;
    }
    if (setup.type == JointType::tether) {
        return glm::distance(base.position, body.position);
    }
    if (setup.type != JointType::hinge) {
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
    if (setup.type == JointType::hinge || setup.type == JointType::ball) {
        return glm::dot(body.velocity.angular - base.velocity.angular, axis);
    }
    const vec3 anchor = body.pose.to_world(setup.in_body.position);
    if (setup.type == JointType::tether) {
        const vec3 other = base.pose.to_world(setup.in_base.position);
        return glm::dot(body.velocity_at(anchor) - base.velocity_at(other),
                        direction_or(anchor - other, axis));
    }
    return glm::dot(body.velocity_at(anchor) - base.velocity_at(anchor), axis);
}

void World::Impl::drive_joints_and_motors(float dt) {
    for (const JointId joint : joint_ids) {
        const JointRecord& record = joints[joint];
        if (record.setup.type == JointType::ball) {
            if (record.ball_command.max_torque > 0 && record.ball_command.spin != vec3{0}) {
                wake_ends(record.setup);
            }
            backend->drive_ball(joint, record.ball_command);
            continue;
        }
        commands.clear();
        for (const JointId drive : record.drives) {
            const JointCommand command = slowed(drives.at(drive).command, record.setup, dt);
            if (command.speed != 0 && command.max_effort > 0) {
                wake_ends(record.setup);
            }
            commands.push_back(command);
        }
        backend->drive(joint, commands, record.setup.position, record.setup.limits);
    }
    for (const MotorId motor : motor_ids) {
        const MotorRecord& record = motors.at(motor);
        if (asks_for_motion(record.command)) {
            wake(record.body);
        }
        backend->drive(motor, record.command);
    }
}

/// A solver leaves a light body past its limit when a heavy one presses on it. This has the last word.
void World::Impl::keep_within_limits(JointSetup& setup) {
    if (!setup.limits || !has_motor(setup)) {
        return;
    }
    const float excess = setup.position - std::clamp(setup.position, setup.limits->low - most_overshoot,
                                                     setup.limits->high + most_overshoot);
    BodyRecord& record = bodies.at(setup.body);
    const BodyState base = setup.base ? bodies.at(setup.base).state() : BodyState{};
    if (excess == 0 || base.inverse_mass * record.def.mass > 1) {
        return;  // A base that is lighter than the body is the one to give way.
    }
    const bool outward = speed_of(setup) * excess > 0;
    setup.position -= excess;
    record.def.pose =
        base.pose * setup.in_base * displacement(setup.type, setup.position) * inverse(setup.in_body);
    record.def.pose.rotation = glm::normalize(record.def.pose.rotation);
    backend->set_pose(setup.body, record.def.pose);
    index.move(setup.body, record.def.pose);
    if (outward) {
        const Velocity carried{base.velocity_at(record.state().centre_of_mass), base.velocity.angular};
        record.def.velocity = checked(carried, space);
        backend->set_velocity(setup.body, record.def.velocity);
    }
}

void World::Impl::read_joints_and_motors(float dt) {
    for (const JointId joint : joint_ids) {
        JointRecord& record = joints[joint];
        if (record.setup.type == JointType::ball) {
            keep_together(record.setup);
            continue;
        }
        record.setup.position = position_of(record.setup, record.setup.position);
        keep_within_limits(record.setup);
        for (std::size_t motor = 0; motor < record.drives.size(); ++motor) {
            // A solver that has overflowed on hostile masses may yet have left its bodies finite.
            const float effort = backend->effort(joint, motor, dt);
            drives.at(record.drives[motor]).effort = std::isfinite(effort) ? effort : 0;
        }
    }
    for (const MotorId motor : motor_ids) {
        const vec3 force = backend->force(motor, dt);
        motors.at(motor).force = all_finite(force) ? force : vec3{0};
    }
}

JointId World::Impl::add_joint(const JointSetup& setup) {
    require(bodies.at(setup.body).def.type == BodyType::dynamic, "a joint's body must be dynamic");
    require(!setup.base || bodies.at(setup.base).def.type != BodyType::character,
            "a joint's base cannot be a character");
    const JointId joint = drives.add({});
    drives.at(joint).joint = joint;
    joints.put(joint, {.setup = setup, .drives = {joint}});
    joint_ids.push_back(joint);
    // Rebuilding the body ends the contacts that it had with its base.
    rebuild(setup.body, [&](BodyRecord& record) { record.joints.push_back(joint); });
    if (setup.base) {
        bodies.at(setup.base).joints.push_back(joint);
    }
    return joint;
}

JointId World::add_joint(const JointDef& def) {
    const Pose body_pose = pose(def.body);
    const Pose base_pose = def.base ? pose(def.base) : Pose{};
    const JointDef valid = checked(def, space());

    const Pose frame{valid.anchor, facing(valid.axis)};
    const Pose base_frame = valid.type == JointType::tether
                                ? Pose{valid.base_anchor}
                                : frame * displacement(valid.type, -valid.position);
    return impl_->add_joint({.type = valid.type,
                             .body = valid.body,
                             .base = valid.base,
                             .in_body = inverse(body_pose) * frame,
                             .in_base = inverse(base_pose) * base_frame,
                             .position = valid.position,
                             .limits = valid.limits,
                             .elastic = valid.elastic});
}

std::span<const JointId> World::joints() const {
    return impl_->joint_ids;
}

std::pair<BodyId, BodyId> World::ends(JointId joint) const {
    const JointSetup& setup = impl_->joint_of(joint).setup;
    return {setup.body, setup.base};
}

JointView World::view(JointId joint) const {
    const JointRecord& record = impl_->joint_of(joint);
    const JointSetup& setup = record.setup;
    const auto [on_body, on_base] = impl_->frames_of(setup);
    const quat turn = glm::conjugate(on_base.rotation) * on_body.rotation;
    return {.joint = record.drives.front(),
            .type = setup.type,
            .body = setup.body,
            .base = setup.base,
            .on_body = on_body,
            .on_base = on_base,
            .position = impl_->position_of(setup, setup.position),
            .limits = setup.limits,
            .angles = setup.type == JointType::ball ? ball_angles(turn) : vec3{0},
            .ball = setup.ball};
}

JointLoad World::load(JointId joint) const {
    const JointRecord& record = impl_->joint_of(joint);
    const BodyState body = state(record.setup.body);
    JointLoad load = impl_->backend->load(record.drives.front(), impl_->last_dt);
    const vec3 arm = body.pose.to_world(record.setup.in_body.position) - body.centre_of_mass;
    load.torque -= glm::cross(arm, load.force);
    return load;
}

JointId World::add_drive(JointId joint) {
    JointRecord& record = impl_->joint_of(joint);
    require(has_motor(record.setup), "only a hinge or a slider can be driven");
    return record.drives.emplace_back(impl_->drives.add({.joint = record.drives.front()}));
}

void World::remove(JointId joint) {
    const JointRecord removed = impl_->joint_of(joint);
    const JointId own = removed.drives.front();
    impl_->rebuild(removed.setup.body, [&](BodyRecord& record) { std::erase(record.joints, own); });
    if (removed.setup.base) {
        std::erase(impl_->bodies.at(removed.setup.base).joints, own);
        impl_->wake(removed.setup.base);
    }
    std::erase(impl_->joint_ids, own);
    for (const JointId drive : removed.drives) {
        impl_->drives.remove(drive);
    }
}

bool World::contains(JointId joint) const {
    return impl_->drives.contains(joint);
}

JointState World::state(JointId joint) const {
    const JointSetup& setup = impl_->joint_of(joint).setup;
    const float position = setup.type == JointType::ball ? impl_->position_of(setup, 0) : setup.position;
    return {position, impl_->speed_of(setup), impl_->drives.at(joint).effort};
}

void World::command(JointId joint, const JointCommand& command) {
    const JointSetup& setup = impl_->joint_of(joint).setup;
    require(has_motor(setup), "only a hinge or a slider can be driven");
    const JointCommand valid = checked(command);
    if (valid.max_effort < std::exchange(impl_->drives.at(joint).command, valid).max_effort) {
        impl_->wake_ends(setup);  // They may have slept on friction that is now gone.
    }
}

JointCommand World::last_command(JointId joint) const {
    return impl_->drives.at(joint).command;
}

void World::set_limits(JointId joint, std::optional<Limits> limits) {
    JointSetup& setup = impl_->joint_of(joint).setup;
    require(has_motor(setup), "only a hinge's or a slider's limits can be changed");
    if (limits) {
        limits = checked(*limits);
    }
    if (std::exchange(setup.limits, limits) != limits) {
        impl_->wake_ends(setup);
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
