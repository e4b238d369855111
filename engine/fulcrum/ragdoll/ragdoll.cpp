#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/ragdoll/placing.hpp>
#include <fulcrum/ragdoll/ragdoll.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// A bone with less strength than this dangles, and is not led to its target.
constexpr float least_leading_strength = 0.2F;
/// The share of its strength that is left just after the hardest blow that it stands.
constexpr float dazed_strength = 0.22F;
/// What counts as the hardest blow for a figure that none knocks out, in m/s.
constexpr float usual_knockout = 2.5F;

/// A share of the figure's size. With its root this far from its target, it has lost its feet.
constexpr float toppling_distance = 0.3F;
/// It is crushed by this many times its weight, from what moves, for this many seconds.
constexpr float crushing_load = 3;
constexpr float crushing_time = 0.15F;

constexpr float slackening_time = 0.3F;
/// Its joints stiffen as it begins to lie still, or it would go on creeping.
constexpr float stiffening_rate = 16;
constexpr float stiffening_time = 0.5F;

std::vector<Pose> standing_poses(const Physique& physique, const ModelPose& pose) {
    std::vector<Pose> bodies = body_poses(physique, pose);
    lift_off_ground(physique, bodies);
    return bodies;
}

}  // namespace

Ragdoll::Ragdoll(World& world, Rig rig, const Physique& physique, const RagdollTuning& tuning, Filter filter,
                 const Puppet::BodyMaker& add_body, const ModelPose& animated, const Pose& place)
    : rig_(std::move(rig)), tuning_(tuning),
      puppet_(world, physique, filter, add_body, place, standing_poses(physique, animated)),
      muscles_(puppet_, puppet_.poses()), snags_(puppet_.size()), strengths_(puppet_.size(), 1.0F),
      place_(place), place_before_(place), poses_before_(puppet_.poses()) {}

void Ragdoll::restart(const ModelPose& animated, const Pose& place, vec3 velocity) {
    enter(State::standing);
    daze_ = 0;
    slack_ = 0;
    snags_.clear(puppet_);
    puppet_.put(place, standing_poses(puppet_.physique(), animated), velocity);
    poses_before_ = puppet_.poses();
    muscles_.restart(poses_before_, velocity);
    place_ = place;
    place_before_ = place;
    place_velocity_ = velocity;
}

void Ragdoll::enter(State state) {
    state_ = state;
    time_ = 0;
    knocked_ = false;
    crushed_for_ = 0;
    still_for_ = 0;
    for (std::size_t bone = 0; bone < puppet_.size(); ++bone) {
        puppet_.world().set_damping(puppet_.body(bone), 0, 0);
    }
}

void Ragdoll::knock_down() {
    enter(State::down);
    knocked_ = true;
}

void Ragdoll::drive(const ModelPose& animated, const Pose& place, const Strength& strength, float dt) {
    dt_ = dt;
    if (state_ != State::down && strength.whole < least_standing_strength) {
        enter(State::down);
    }
    const std::vector<Pose> targets = targets_for(animated, time_ + dt);
    if (state_ == State::standing && tuning_.is_led) {
        keep_up_with(place, targets, dt);
    }
    place_before_ = place_;
    poses_before_ = puppet_.poses();
    if (state_ == State::standing) {
        place_ = place;
    } else if (state_ == State::rising && puppet_.world().contains(ground_)) {
        place_ = puppet_.world().pose(ground_) * rise_.on_ground;
    }

    set_strengths(strength);
    blows_.watch(puppet_);
    muscles_.pull(
        puppet_, puppet_.to_world(place_, targets),
        {strengths_, state_ != State::down, 1 + stiffening_rate * std::min(still_for_, stiffening_time)},
        tuning_.muscles, dt);
}

/// A controller starts, stops and turns round faster than any muscle could follow.
void Ragdoll::keep_up_with(const Pose& place, std::span<const Pose> targets, float dt) {
    const vec3 velocity = (place.position - place_.position) / dt;
    const bool is_lost = is_far_astray();
    if (is_lost || puppet_.is_mirrored(place) != puppet_.is_mirrored()) {
        const std::vector<Pose> own = puppet_.to_rig(place_, puppet_.poses());
        place_.rotation = place.rotation;
        puppet_.put(place_, is_lost ? targets : own, velocity);
        muscles_.restart(puppet_.to_world(place_, targets), velocity);
    } else if (velocity != place_velocity_) {
        muscles_.carry(puppet_, velocity - place_velocity_);
    }
    place_velocity_ = velocity;
}

void Ragdoll::set_strengths(const Strength& strength) {
    const Physique& physique = puppet_.physique();
    whole_strength_ = std::clamp(strength.whole, 0.0F, 1.0F);
    float vigour = std::lerp(whole_strength_, std::min(whole_strength_, dazed_strength), daze_);
    if (state_ == State::down) {
        // With the strength to get up it lies still for that, rather than thrash.
        vigour = knocked_ || whole_strength_ >= least_rising_strength ? 0 : whole_strength_;
    }
    std::vector<float> own(puppet_.size());
    std::vector<bool> loose(puppet_.size());
    for (std::size_t index = 0; index < puppet_.size(); ++index) {
        const PhysicalBone& bone = physique.bones[index];
        own[index] = bone.muscle * (index > 0 ? own[bone.parent] : 1);
        const float share =
            own[index] * std::clamp(strength.regions.at(static_cast<std::size_t>(bone.region)), 0.0F, 1.0F);
        strengths_[index] = vigour * share;
        loose[index] = state_ == State::down || whole_strength_ * share < least_leading_strength;
    }
    puppet_.set_loose(loose);
}

std::optional<Blow> Ragdoll::sense(bool held_down, float dt) {
    time_ += dt;
    daze_ = std::max(daze_ - dt / tuning_.recovery, 0.0F);
    slack_ = std::clamp(slack_ + (state_ == State::down ? dt : -dt) / slackening_time, 0.0F, 1.0F);

    const std::vector<LimbTouch> touches = puppet_.touches();
    std::vector<bool> led(puppet_.size());
    for (std::size_t bone = 0; bone < puppet_.size(); ++bone) {
        led[bone] = state_ != State::down && strengths_[bone] >= least_leading_strength;
    }
    snags_.update(puppet_, touches, muscles_.targets(), led, dt);

    const std::optional<Blow> blow = blows_.take();
    if (state_ == State::down) {
        lie(!touches.empty(), held_down, dt);
        return std::nullopt;
    }
    if (blow) {
        take_blow(*blow);
    }
    if (state_ != State::down && is_overcome(touches, dt)) {
        knock_down();
    } else if (state_ == State::rising && time_ >= rise_.duration()) {
        enter(State::standing);
        place_velocity_ = (place_.position - place_before_.position) / dt;
    }
    return blow;
}

void Ragdoll::take_blow(const Blow& blow) {
    const float share = blow.severity / (tuning_.knockout > 0 ? tuning_.knockout : usual_knockout);
    blows_.give_way(puppet_, blow);
    daze_ = std::clamp(std::sqrt(3 * share), daze_, 1.0F);
    if (share >= 1 && tuning_.knockout > 0) {
        knock_down();
    }
}

bool Ragdoll::is_overcome(std::span<const LimbTouch> touches, float dt) {
    constexpr float overhead = 0.5F;
    if (tuning_.is_led && state_ == State::standing) {
        return false;
    }
    const World& world = puppet_.world();
    const Physique& physique = puppet_.physique();
    float load = 0;
    for (const LimbTouch& touch : touches) {
        if (touch.normal.y > overhead && world.type(touch.other) != BodyType::fixed) {
            load += touch.impulse / dt;
        }
    }
    const bool is_pressed = load > crushing_load * physique.mass() * std::max(world.gravity(), 1.0F);
    crushed_for_ = is_pressed ? crushed_for_ + dt : 0;
    return crushed_for_ > crushing_time || is_far_astray();
}

bool Ragdoll::is_far_astray() const {
    return glm::distance(puppet_.world().pose(puppet_.body(0)).position,
                         muscles_.targets().front().position) > toppling_distance * puppet_.physique().size;
}

float Ragdoll::pose_error() const {
    float squares = 0;
    for (std::size_t bone = 0; bone < puppet_.size(); ++bone) {
        const quat actual = puppet_.world().pose(puppet_.body(bone)).rotation;
        squares +=
            length_squared(rotation_vector(muscles_.targets()[bone].rotation * glm::conjugate(actual)));
    }
    return std::sqrt(squares / static_cast<float>(puppet_.size()));
}

Pose Ragdoll::drawn_place(float blend) const {
    return interpolate(place_before_, place_, blend);
}

ModelPose Ragdoll::target_pose(const ModelPose& animated, float blend) const {
    return pose_at(animated, time_ - (1 - blend) * dt_);
}

ModelPose Ragdoll::drawn_pose(const ModelPose& animated, float weight, float blend) const {
    ModelPose pose = target_pose(animated, blend);
    if (slack_ > 0) {
        // Bones with no body stop moving, and a planar figure comes back into its plane.
        LocalPose local = rig_.to_local(pose);
        fulcrum::blend(local, puppet_.physique().stance, slack_ * weight);
        pose = rig_.to_model(local);
    }
    std::vector<Pose> bodies = puppet_.poses();
    for (std::size_t bone = 0; bone < bodies.size(); ++bone) {
        bodies[bone] = interpolate(poses_before_[bone], bodies[bone], blend);
    }
    follow_bodies(rig_.skeleton(), puppet_.physique(), puppet_.to_rig(drawn_place(blend), bodies), weight,
                  pose);
    return pose;
}

void Ragdoll::hash(Hasher& hasher) const {
    muscles_.hash(hasher);
    snags_.hash(hasher);
    fulcrum::hash(hasher, place_);
    hasher.add(static_cast<std::uint32_t>(state_));
    hasher.add(knocked_);
    for (const float number : {time_, daze_, crushed_for_, still_for_}) {
        hasher.add(number);
    }
}

}  // namespace fulcrum
