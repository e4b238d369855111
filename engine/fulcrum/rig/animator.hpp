#pragma once

#include <fulcrum/base/hasher.hpp>
#include <fulcrum/rig/clip_roles.hpp>

#include <array>
#include <vector>

namespace fulcrum {

/// Which of a model's clips plays in a role.
struct RoleClip {
    const Clip* clip = nullptr;  ///< With none, the rest pose shows.
    bool stands_in = false;      ///< It was made for another role.
    float stride = 0;            ///< Metres to a cycle, for a role that travels.
};

using RoleClips = std::array<RoleClip, clip_role_names.size()>;

/// Completes a choice of clips: by their names, and then with stand-ins. Strides that are 0 are filled in.
RoleClips cast_clips(const Rig& rig, RoleClips chosen = {});

/// What a character is doing, as far as its animation cares.
struct Activity {
    /// `idle` and `crouch` stand for travelling in those postures too.
    ClipRole role = ClipRole::idle;
    float speed = 0;     ///< Over the ground, or upward while it climbs. Below 0 it goes backward.
    float progress = 0;  ///< Through a mantle, from 0 to 1.
    float landing = 0;   ///< The speed at which it has just hit the ground.
    bool carrying = false;
};

/// Chooses, plays and cross-fades a character's clips. A step only counts time and weights: no pose is made
/// until one is asked for.
class Animator {
public:
    Animator(Rig rig, const RoleClips& clips);

    const Rig& rig() const { return rig_; }
    const RoleClip& clip(ClipRole role) const { return clips_[static_cast<std::size_t>(role)]; }

    /// Begins again, with no fade.
    void restart(const Activity& activity);
    void advance(const Activity& activity, float dt);

    /// Cuts to a role's clip and plays it once, whatever the activity; and then fades back.
    void perform(ClipRole role);
    bool is_performing() const { return performance_.has_value(); }

    /// `blend` is from 0, before the last step, to 1.
    LocalPose pose(float blend = 1) const;
    /// How much a role shows, from 0 to 1.
    float weight(ClipRole role, float blend = 1) const;

    void hash(Hasher& hasher) const;

private:
    using Weights = std::array<float, clip_role_names.size()>;

    struct Moment {
        Weights weights{};
        /// Through each role's clip, in cycles. The gaits share one count, which keeps their feet in step.
        std::array<double, clip_role_names.size()> cycles{};
    };

    Weights wanted_weights(const Activity& activity) const;
    void count_cycles(const Activity& activity, float dt);
    LocalPose pose_in(ClipRole role, float blend) const;

    Rig rig_;
    RoleClips clips_;
    Moment before_;
    Moment now_;
    ClipRole last_role_ = ClipRole::idle;
    std::optional<ClipRole> performance_;
    float dip_ = 0;  ///< How far its knees give after a landing.
};

}  // namespace fulcrum
