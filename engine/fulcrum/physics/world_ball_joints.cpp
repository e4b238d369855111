#include <fulcrum/physics/ball_joint.hpp>
#include <fulcrum/physics/world_impl.hpp>

#include <utility>

namespace fulcrum {
namespace {

/// How far a step may leave a ball joint apart, and past a limit.
constexpr float widest_gap = 0.012F;
constexpr float most_excess = radians(3);

}  // namespace

/// A blow from something heavy, or a sweep that stops one limb short, leaves a joint torn. This has the last
/// word. Joints are visited oldest first, so a limb follows the one that it hangs from.
[[gnu::flatten]] void World::Impl::keep_together(const JointSetup& setup) {
    BodyRecord& record = bodies.at(setup.body);
    if (record.asleep) {
        return;
    }
    const auto [on_body, on_base] = frames_of(setup);
    const vec3 gap = on_body.position - on_base.position;
    const vec3 angles = ball_angles(glm::conjugate(on_base.rotation) * on_body.rotation);
    const vec3 excess = ball_excess(angles, {setup.ball.low - most_excess, setup.ball.high + most_excess});
    if (excess == vec3{0} && glm::length(gap) <= widest_gap) {
        return;
    }
    const Pose mended{on_base.position + clamp_length(gap, widest_gap),
                      excess == vec3{0} ? on_body.rotation : on_base.rotation * ball_turn(angles - excess)};
    record.def.pose = mended * inverse(setup.in_body);
    record.def.pose.rotation = glm::normalize(record.def.pose.rotation);
    backend->set_pose(setup.body, record.def.pose);
    index.move(setup.body, record.def.pose);
}

JointId World::add_ball_joint(const BallJointDef& def) {
    const BallJointDef valid = checked(def, space());
    return impl_->add_joint({.type = JointType::ball,
                             .body = valid.body,
                             .base = valid.base,
                             .in_body = valid.in_body,
                             .in_base = valid.in_base,
                             .ball = valid.limits});
}

void World::command_ball(JointId joint, const BallCommand& command) {
    JointRecord& record = impl_->joint_of(joint);
    require(record.setup.type == JointType::ball, "only a ball joint takes a spin");
    const BallCommand old = std::exchange(record.ball_command, checked(command, space()));
    if (record.ball_command.max_torque < old.max_torque) {
        impl_->wake_ends(record.setup);
    }
}

}  // namespace fulcrum
