#include <fulcrum/rig/animator.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace fulcrum {
namespace {

constexpr float fade_time = 0.055F;  ///< In which a cross-fade covers 63% of what is left.
constexpr float dip_time = 0.09F;

/// Cycles a second. Short legs at a great speed skate, which looks better than a blur.
constexpr float quickest_cadence = 3;

constexpr std::array gaits{ClipRole::walk, ClipRole::run, ClipRole::crouch_walk};

constexpr std::size_t slot_of(ClipRole role) {
    return static_cast<std::size_t>(role);
}

bool is_gait(ClipRole role) {
    return std::ranges::find(gaits, role) != gaits.end();
}

bool plays_once(ClipRole role) {
    return role == ClipRole::jump || role == ClipRole::mantle || role >= ClipRole::get_up_back;
}

float duration_of(const RoleClip& role) {
    return role.clip != nullptr ? std::max(role.clip->duration, 1e-3F) : 1;
}

/// What it was made for.
float natural_speed(const RoleClip& role) {
    return role.stride / duration_of(role);
}

/// For a clip that shows no stride of its own, it is taken to be made for a usual speed.
float usual_stride(const Rig& rig, ClipRole role, const RoleClip& cast) {
    if (cast.clip != nullptr && cast.clip->stride.length > 0) {
        return cast.clip->stride.length * rig.scale;
    }
    const float heights_a_second = role == ClipRole::run ? 3 : 1;
    return heights_a_second * rig.model->rest_bounds.size().y * rig.scale * duration_of(cast);
}

float ramp(float value, float low, float high) {
    return std::clamp((value - low) / std::max(high - low, 1e-3F), 0.0F, 1.0F);
}

}  // namespace

RoleClips cast_clips(const Rig& rig, RoleClips chosen) {
    for (std::size_t slot = 0; slot < chosen.size(); ++slot) {
        if (chosen[slot].clip == nullptr) {
            chosen[slot].clip = match_clip(*rig.model, static_cast<ClipRole>(slot));
        }
    }
    RoleClips cast = chosen;
    for (std::size_t slot = 0; slot < cast.size(); ++slot) {
        const auto role = static_cast<ClipRole>(slot);
        RoleClip& part = cast[slot];
        part.stands_in = part.clip == nullptr;
        if (part.clip == nullptr && stand_in_for(role) == ClipRole::walk) {
            part.clip = chosen[slot_of(ClipRole::walk)].clip;
        }
        // A model that can only run does so slowly, rather than glide.
        if (part.clip == nullptr && (is_gait(role) || role == ClipRole::climb)) {
            part.clip = chosen[slot_of(ClipRole::run)].clip;
        }
        for (auto other = stand_in_for(role); part.clip == nullptr && other; other = stand_in_for(*other)) {
            part.clip = chosen[slot_of(*other)].clip;
        }
        if (part.stride == 0) {
            part.stride = usual_stride(rig, role, part);
        }
    }
    return cast;
}

Animator::Animator(Rig rig, const RoleClips& clips) : rig_(std::move(rig)), clips_(clips) {
    restart({});
}

void Animator::restart(const Activity& activity) {
    performance_.reset();
    dip_ = 0;
    last_role_ = activity.role;
    now_ = {.weights = wanted_weights(activity)};
    before_ = now_;
}

void Animator::perform(ClipRole role) {
    performance_ = role;
    now_.weights = wanted_weights({});
    now_.cycles[slot_of(role)] = 0;
    before_ = now_;
}

Animator::Weights Animator::wanted_weights(const Activity& activity) const {
    Weights weights{};
    if (performance_) {
        weights[slot_of(*performance_)] = 1;
        return weights;
    }
    const auto weight = [&weights](ClipRole role) -> float& { return weights[slot_of(role)]; };
    const float speed = std::abs(activity.speed);
    if (activity.role == ClipRole::idle) {
        const float stroll = natural_speed(clip(ClipRole::walk));
        const float moving = ramp(speed, 0, 0.5F * stroll);
        const float running = ramp(speed, 1.4F * stroll, 0.8F * natural_speed(clip(ClipRole::run)));
        weight(ClipRole::run) = moving * running;
        weight(ClipRole::walk) = moving * (1 - running);
        weight(ClipRole::crouch) = (1 - moving) * dip_;
        weight(ClipRole::idle) = (1 - moving) * (1 - dip_);
    } else if (activity.role == ClipRole::crouch) {
        weight(ClipRole::crouch_walk) = ramp(speed, 0, 0.3F * natural_speed(clip(ClipRole::crouch_walk)));
        weight(ClipRole::crouch) = 1 - weight(ClipRole::crouch_walk);
    } else {
        weight(activity.role) = 1;
    }
    weight(ClipRole::carry) = activity.carrying && !clip(ClipRole::carry).stands_in ? 1 : 0;
    return weights;
}

void Animator::advance(const Activity& activity, float dt) {
    if (std::exchange(last_role_, activity.role) != activity.role && plays_once(activity.role)) {
        now_.cycles[slot_of(activity.role)] = 0;
    }
    if (performance_ && now_.cycles[slot_of(*performance_)] >= 1) {
        performance_.reset();
    }
    before_ = now_;

    dip_ = std::max(dip_ * std::exp(-dt / dip_time), ramp(activity.landing, 2, 12));
    // A jump gives way to a fall slowly, as nothing has happened but the top of the arc.
    const float gain = 1 - std::exp(-dt / (activity.role == ClipRole::fall ? 3 * fade_time : fade_time));
    const Weights wanted = wanted_weights(activity);
    for (std::size_t slot = 0; slot < wanted.size(); ++slot) {
        const float weight = glm::mix(now_.weights[slot], wanted[slot], gain);
        now_.weights[slot] = weight < 1e-3F && wanted[slot] < 1e-3F ? 0 : weight;
    }
    count_cycles(activity, dt);
}

void Animator::count_cycles(const Activity& activity, float dt) {
    // Feet move as far as the mix of clips takes them, in which standing has a stride of nothing.
    float stride = 0;
    float grounded = weight(ClipRole::idle) + weight(ClipRole::crouch);
    for (const ClipRole gait : gaits) {
        stride += weight(gait) * clip(gait).stride;
        grounded += weight(gait);
    }
    const auto cadence = [&activity](float metres) {
        return metres > 0 ? std::clamp(activity.speed / metres, -quickest_cadence, quickest_cadence) : 0;
    };
    for (std::size_t slot = 0; slot < clips_.size(); ++slot) {
        const auto role = static_cast<ClipRole>(slot);
        double& cycles = now_.cycles[slot];
        const bool is_led = role != performance_;  // By the character's motion, where its role can be.
        if (is_led && is_gait(role)) {
            cycles += dt * cadence(grounded > 0 ? stride / grounded : 0);
        } else if (is_led && role == ClipRole::climb) {
            cycles += role == activity.role ? dt * cadence(clips_[slot].stride) : 0;
        } else if (is_led && role == ClipRole::mantle && role == activity.role) {
            cycles = activity.progress;
        } else {
            cycles += dt / duration_of(clips_[slot]);
        }
    }
}

float Animator::weight(ClipRole role, float blend) const {
    return glm::mix(before_.weights[slot_of(role)], now_.weights[slot_of(role)], blend);
}

LocalPose Animator::pose_in(ClipRole role, float blend) const {
    LocalPose pose = rig_.skeleton().rest_pose();
    const Clip* played = clip(role).clip;
    if (played == nullptr) {
        return pose;
    }
    const double cycles = glm::mix(before_.cycles[slot_of(role)], now_.cycles[slot_of(role)], double{blend});
    // A jump that stands in for a fall would loop through its take-off and its landing.
    const bool held = role != ClipRole::jump && played == clip(ClipRole::jump).clip && clip(role).stands_in &&
                      !clip(ClipRole::jump).stands_in;
    const double looped = glm::fract(cycles + (is_gait(role) ? played->stride.phase : 0));
    const double phase = held ? 0.5 : plays_once(role) ? std::min(cycles, 1.0) : looped;
    const float time = static_cast<float>(phase) * played->duration;
    if (role >= ClipRole::get_up_back) {
        played->apply(time, pose);
    } else {
        played->apply_in_place(time, pose);
    }
    return pose;
}

LocalPose Animator::pose(float blend) const {
    LocalPose mixed = rig_.skeleton().rest_pose();
    float total = 0;
    for (std::size_t slot = 0; slot < clips_.size(); ++slot) {
        const auto role = static_cast<ClipRole>(slot);
        if (const float share = weight(role, blend); share > 0 && role != ClipRole::carry) {
            total += share;
            fulcrum::blend(mixed, pose_in(role, blend), share / total);
        }
    }
    // Carrying takes only the arms, so the legs go on as they were.
    if (const float share = weight(ClipRole::carry, blend); share > 0) {
        const LocalPose carrying = pose_in(ClipRole::carry, blend);
        for (const std::optional<Arm>& arm : rig_.anatomy().arms) {
            for (BoneIndex bone = 0; arm && bone < mixed.size(); ++bone) {
                if (rig_.skeleton().is_within(bone, arm->limb.upper)) {
                    mixed[bone] = interpolate(mixed[bone], carrying[bone], share);
                }
            }
        }
    }
    return mixed;
}

void Animator::hash(Hasher& hasher) const {
    for (std::size_t slot = 0; slot < clips_.size(); ++slot) {
        hasher.add(now_.weights[slot]);
        hasher.add(now_.cycles[slot]);
    }
    hasher.add(dip_);
    hasher.add(is_performing());
}

}  // namespace fulcrum
