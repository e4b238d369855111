// A ragdoll that is down: coming to rest, and getting up.

#include <fulcrum/ragdoll/placing.hpp>
#include <fulcrum/ragdoll/ragdoll.hpp>
#include <fulcrum/rig/clip_roles.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace fulcrum {
namespace {

/// Slower than this over what it lies on, in metres a second, it is still.
constexpr float still_speed = 0.35F;

// In seconds.
constexpr float still_before_settling = 0.2F;
constexpr float still_before_rising = 0.4F;
constexpr float gathering_time = 0.5F;  // From how it lies into the get-up clip.
constexpr float handing_over_time = 0.25F;
constexpr float unaided_rise_time = 1;
constexpr float between_searches = 0.25F;
constexpr float longest_buckling = 2;

/// Per second. Capsules would roll on for ever, where flesh does not.
constexpr float tumbling_damping = 0.8F;
constexpr float settling_damping = 8;

/// A round figure would ooze down stairs under steady damping, so for a while that grows. It then eases
/// again, or the figure would be hard to push.
float damping_when_still_for(float time) {
    constexpr float growth = 120;
    constexpr float longest = 2;
    return settling_damping + (time < longest ? growth * (time - still_before_settling) : 0);
}

float smoothed_share(float time, float duration) {
    return glm::smoothstep(0.0F, duration, time);
}

/// With a clip for the other side only, a figure rolls over first. A planar one cannot.
const Clip* get_up_clip(const Model& model, bool face_up, Space space) {
    const Clip* back = match_clip(model, ClipRole::get_up_back);
    const Clip* front = match_clip(model, ClipRole::get_up_front);
    const Clip* own = face_up ? back : front;
    const Clip* other = face_up ? front : back;
    return own != nullptr || space == Space::two_d ? own : other;
}

/// Whether it stands or kneels, rather than lies.
bool is_propped_up(const Puppet& puppet, float ground_height) {
    constexpr float least_share = 0.55F;
    float standing = 0;
    float now = 0;
    for (std::size_t bone = 0; bone < puppet.size(); ++bone) {
        standing = std::max(standing, puppet.physique().bones[bone].body.position.y);
        now = std::max(now, puppet.world().pose(puppet.body(bone)).position.y - ground_height);
    }
    return now > least_share * standing;
}

/// Straight legs and a straight back would bear a limp figure for ever. Its knees are pushed forward, and the
/// rest the way that it leans.
void buckle(const Puppet& puppet, vec3 forward, float dt) {
    constexpr float of_legs = 12;  // m/s²
    constexpr float of_the_rest = 3;
    const std::vector<Pose> poses = puppet.poses();
    const vec3 top = std::ranges::max(poses, {}, [](const Pose& pose) { return pose.position.y; }).position;
    const vec3 lean = direction_or(horizontal(top - poses.front().position), forward);
    for (std::size_t index = 0; index < puppet.size(); ++index) {
        const PhysicalBone& bone = puppet.physique().bones[index];
        const bool is_leg = bone.region == Region::left_leg || bone.region == Region::right_leg;
        const vec3 acceleration = is_leg ? forward * of_legs : lean * of_the_rest;
        puppet.world().apply_impulse(puppet.body(index), acceleration * (bone.mass * dt),
                                     poses[index].position);
    }
}

}  // namespace

float Ragdoll::Rise::duration() const {
    return clip != nullptr ? gathering_time + clip->duration : unaided_rise_time;
}

void Ragdoll::lie(bool touches_ground, bool held_down, float dt) {
    World& world = puppet_.world();
    const BodyState root = world.state(puppet_.body(0));
    const std::optional<WorldHit> under =
        world.raycast({root.centre_of_mass, -y_axis, tuning_.height}, puppet_.query_filter());
    const vec3 ground_velocity = under ? world.state(under->body).velocity_at(under->point) : vec3{0};
    const bool is_willing = whole_strength_ >= least_rising_strength &&
                            (!knocked_ || (tuning_.gets_up && time_ >= tuning_.down_time));
    bool is_still =
        touches_ground && !held_down && glm::distance(puppet_.velocity(), ground_velocity) < still_speed;
    if (is_still && !is_willing && time_ < longest_buckling && under &&
        is_propped_up(puppet_, under->point.y)) {
        buckle(puppet_, place_.rotation * x_axis, dt);
        is_still = false;
    }
    const float was_still_for = std::exchange(still_for_, is_still ? still_for_ + dt : 0);

    const bool settles = still_for_ > still_before_settling;
    const float damping = settles ? damping_when_still_for(still_for_) : tumbling_damping;
    for (std::size_t bone = 0; bone < puppet_.size(); ++bone) {
        world.set_damping(puppet_.body(bone), settles && ground_velocity == vec3{0} ? damping : 0, damping);
    }

    const bool is_due =
        std::floor(still_for_ / between_searches) != std::floor(was_still_for / between_searches);
    if (is_willing && still_for_ >= still_before_rising && is_due) {
        if (const auto room = find_standing_room(world, puppet_.query_filter(), root.centre_of_mass,
                                                 tuning_.radius, tuning_.height)) {
            begin_rising(*room);
        }
    }
}

void Ragdoll::begin_rising(const StandingRoom& room) {
    const Physique& physique = puppet_.physique();
    const std::vector<Pose> lying = puppet_.poses();
    const Pose upright{room.feet, puppet_.is_mirrored() ? glm::angleAxis(pi, y_axis) : no_rotation};
    const Pose root = puppet_.to_rig(upright, lying).front();
    const quat fallen = root.rotation * glm::conjugate(physique.bones.front().body.rotation);

    // One that has only sunk to its knees does not lie down in order to get up.
    constexpr float least_upright = 0.7F;
    const bool lies_flat = (fallen * y_axis).y < least_upright;
    rise_.clip = lies_flat ? get_up_clip(*rig_.model, (fallen * x_axis).y > 0, physique.space) : nullptr;

    place_ = upright;
    if (physique.space == Space::three_d) {
        const LocalPose first = rise_.clip != nullptr ? rig_.sample(rise_.clip, 0) : physique.stance;
        const quat start = body_poses(physique, rig_.to_model(first)).front().rotation;
        // The way that its head lies says most about which way it will face.
        const vec3 spine =
            glm::conjugate(physique.bones.front().body.rotation) * (rise_.clip != nullptr ? y_axis : x_axis);
        const vec3 from = horizontal(start * spine);
        const vec3 to = horizontal(root.rotation * spine);
        place_.rotation = glm::angleAxis(std::atan2(glm::cross(from, to).y, glm::dot(from, to)), y_axis);
    }
    place_before_ = place_;
    ground_ = room.ground;
    rise_.from = puppet_.to_rig(place_, lying);
    rise_.on_ground = inverse(puppet_.world().pose(ground_)) * place_;
    muscles_.restart(lying, puppet_.velocity());
    daze_ = 0;
    enter(State::rising);
}

ModelPose Ragdoll::pose_at(const ModelPose& animated, float time) const {
    if (state_ != State::rising || rise_.clip == nullptr) {
        return animated;
    }
    LocalPose pose = rig_.sample(rise_.clip, time - gathering_time);
    blend(pose, rig_.to_local(animated),
          smoothed_share(time - rise_.duration() + handing_over_time, handing_over_time));
    return rig_.to_model(pose);
}

std::vector<Pose> Ragdoll::targets_for(const ModelPose& animated, float time) const {
    const Physique& physique = puppet_.physique();
    std::vector<Pose> targets = body_poses(physique, pose_at(animated, time));
    lift_off_ground(physique, targets);
    const float blend_time = rise_.clip != nullptr ? gathering_time : unaided_rise_time;
    if (state_ != State::rising || time >= blend_time) {
        return targets;
    }
    // It may lie partly lower than its footing, as on stairs, so it is lifted only by degrees.
    const float share = smoothed_share(time, blend_time);
    targets = mix_body_poses(physique, rise_.from, targets, share);
    std::vector<Pose> lifted = targets;
    lift_off_ground(physique, lifted);
    for (std::size_t bone = 0; bone < targets.size(); ++bone) {
        targets[bone].position =
            glm::mix(targets[bone].position, lifted[bone].position, std::min(4 * share, 1.0F));
    }
    return targets;
}

}  // namespace fulcrum
