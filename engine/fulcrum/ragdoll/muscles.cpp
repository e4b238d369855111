#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/ragdoll/muscles.hpp>

#include <cmath>
#include <utility>

namespace fulcrum {
namespace {

// Accelerations, in m/s². A joint's cap goes as the cube of the strength, and a body's as the square, so
// that both fall to the figure's own weight at about a third.
constexpr float joint_acceleration = 250;
constexpr float body_acceleration = 90;
constexpr float joint_friction = 0.5F;

/// The fastest that an error is mended, in metres and radians a second.
constexpr float fastest_return = 3;
constexpr float fastest_turn_back = 6;

/// A target that gains speed faster, in metres and radians a second squared, has jumped, as at a seam in a
/// clip.
constexpr float jumping_acceleration = 500;
constexpr float jumping_spin_up = 1500;

vec3 turn_between(quat from, quat to) {
    return rotation_vector(to * glm::conjugate(from));
}

float moment_carried(const Physique& physique, std::size_t bone) {
    const vec3 pivot = bone == 0 ? physique.bones[0].body.position : physique.bones[bone].joint.position;
    float moment = 0;
    for (std::size_t other = bone; other < physique.bones.size(); ++other) {
        if (const PhysicalBone& carried = physique.bones[other]; physique.is_within(other, bone)) {
            moment += carried.mass *
                      std::hypot(glm::distance(carried.body.position, pivot), carried.shape.height / 3);
        }
    }
    return moment;
}

}  // namespace

Muscles::Muscles(const Puppet& puppet, std::vector<Pose> targets)
    : muscles_(puppet.size()), targets_(std::move(targets)),
      root_motor_(puppet.world().add_motor(puppet.body(0), puppet.world().pose(puppet.body(0)).position)) {
    for (std::size_t bone = 0; bone < puppet.size(); ++bone) {
        muscles_[bone].moment = moment_carried(puppet.physique(), bone);
    }
}

void Muscles::restart(std::vector<Pose> targets, vec3 velocity) {
    targets_ = std::move(targets);
    for (Muscle& muscle : muscles_) {
        muscle.place = {velocity};
        muscle.turn = {};
    }
}

void Muscles::carry(const Puppet& puppet, vec3 change) {
    World& world = puppet.world();
    for (std::size_t bone = 0; bone < puppet.size(); ++bone) {
        const BodyId body = puppet.body(bone);
        world.apply_impulse(body, change * world.mass(body), world.pose(body).position);
        muscles_[bone].place.path_velocity += change;
    }
}

[[gnu::flatten]] void Muscles::pull(const Puppet& puppet, std::vector<Pose> targets, const Effort& effort,
                                    const MuscleTuning& tuning, float dt) {
    World& world = puppet.world();
    const std::vector<Pose> before = std::exchange(targets_, std::move(targets));
    std::vector<BodyState> states;
    states.reserve(puppet.size());
    for (std::size_t bone = 0; bone < puppet.size(); ++bone) {
        const BodyState& state = states.emplace_back(world.state(puppet.body(bone)));
        const PhysicalBone& shape = puppet.physique().bones[bone];
        Muscle& muscle = muscles_[bone];
        const float strength = effort.strengths[bone];
        const float hold = effort.stands ? strength : 0;

        const PathDrive::Tuning linear{
            Spring::from_frequency(tuning.linear_frequency * hold, tuning.linear_damping), hold,
            fastest_return, jumping_acceleration};
        const vec3 velocity =
            muscle.place.seek(linear, before[bone].position - state.pose.position, state.velocity.linear,
                              (targets_[bone].position - before[bone].position) / dt, dt);
        const float acceleration = body_acceleration * hold * hold;

        // A joint is led to the turn that its target has from its parent's target, wherever the parent is.
        const BodyState base = bone > 0 ? states[shape.parent] : BodyState{};
        const quat base_before = bone > 0 ? before[shape.parent].rotation : no_rotation;
        const quat base_after = bone > 0 ? targets_[shape.parent].rotation : no_rotation;
        const quat astray = base.pose.rotation * glm::conjugate(base_before);
        const vec3 path_spin = astray *
                               (turn_between(before[bone].rotation, targets_[bone].rotation) -
                                turn_between(base_before, base_after)) /
                               dt;
        const PathDrive::Tuning angular{
            Spring::from_frequency(tuning.angular_frequency * strength, tuning.angular_damping), strength,
            fastest_turn_back, jumping_spin_up};
        const vec3 error = turn_between(state.pose.rotation, astray * before[bone].rotation);
        const vec3 spin =
            muscle.turn.seek(angular, error, state.velocity.angular - base.velocity.angular, path_spin, dt);
        const float torque = muscle.moment * joint_acceleration * strength * strength * strength;

        if (bone == 0) {
            const float force = puppet.physique().mass() * acceleration;
            world.command(root_motor_, {velocity, force, spin, hold > 0 ? torque : 0});
            continue;
        }
        const float friction = muscle.moment * joint_friction * effort.stiffening;
        world.command_ball(puppet.joint(bone),
                           torque > friction ? BallCommand{spin, torque} : BallCommand{vec3{0}, friction});
        if (hold > 0) {
            const vec3 change = velocity - state.velocity.linear + y_axis * (world.gravity() * hold * dt);
            world.apply_impulse(puppet.body(bone), clamp_length(change, acceleration * dt) * shape.mass,
                                state.centre_of_mass);
        }
    }
}

void Muscles::hash(Hasher& hasher) const {
    for (std::size_t bone = 0; bone < muscles_.size(); ++bone) {
        fulcrum::hash(hasher, targets_[bone]);
        fulcrum::hash(hasher, muscles_[bone].place.path_velocity);
        fulcrum::hash(hasher, muscles_[bone].turn.path_velocity);
    }
}

}  // namespace fulcrum
