#pragma once

#include <fulcrum/ragdoll/blows.hpp>
#include <fulcrum/ragdoll/muscles.hpp>
#include <fulcrum/ragdoll/snags.hpp>
#include <fulcrum/ragdoll/standing_room.hpp>

#include <array>

namespace fulcrum {

struct RagdollTuning {
    MuscleTuning muscles;
    float knockout = 2.5F;   ///< The severity of a blow, in m/s, that makes it limp. With 0, none does.
    float recovery = 0.8F;   ///< Seconds to regain its strength after a blow.
    float down_time = 1.5F;  ///< The least time that it lies after being knocked down.
    bool gets_up = true;
    /// Something else keeps it upright and says where it is, as a player's controller does. It is then
    /// carried along, and is neither toppled nor left behind.
    bool is_led = false;
    /// The room that it needs to get up.
    float radius = 0.3F;
    float height = 1.8F;
};

/// From 0, limp, to 1, rigid. A bone's strength is the whole figure's times its region's.
struct Strength {
    float whole = 1;
    std::array<float, region_count> regions{1, 1, 1, 1, 1, 1};
};

/// A figure of bodies that follows an animation, gives to blows, falls limp and gets up.
class Ragdoll {
public:
    enum class State : std::uint8_t { standing, down, rising };

    /// With less strength than this it cannot stand.
    static constexpr float least_standing_strength = 0.3F;
    /// It needs a little more to get up, so that a wavering signal does not have it bob up and down.
    static constexpr float least_rising_strength = 0.35F;

    /// See Puppet for `filter`, `add_body` and `place`.
    Ragdoll(World& world, Rig rig, const Physique& physique, const RagdollTuning& tuning, Filter filter,
            const Puppet::BodyMaker& add_body, const ModelPose& animated, const Pose& place);

    /// Call before each step, with the pose to have after it. `place` counts only while it stands; once it
    /// has fallen it finds its own.
    void drive(const ModelPose& animated, const Pose& place, const Strength& strength, float dt);
    /// Call for each contact of its bodies, or of a capsule round them, with the normal toward `other`.
    void feel(BodyId other, vec3 point, vec3 normal) { blows_.feel(puppet_, other, point, normal); }
    /// Call after each step. While it is `held_down` it does not get up. Returns the blow that it took.
    std::optional<Blow> sense(bool held_down, float dt);

    void knock_down();
    /// Stands it there at once.
    void restart(const ModelPose& animated, const Pose& place, vec3 velocity = vec3{0});

    State state() const { return state_; }
    /// How long it has been in that state.
    float time_in_state() const { return time_; }
    /// Where it stands, fell, or is getting up.
    const Pose& place() const { return place_; }
    /// What it last got up on, which may be gone.
    BodyId ground() const { return ground_; }
    /// From 0, standing, to 1 soon after it has fallen.
    float slack() const { return slack_; }
    const Puppet& puppet() const { return puppet_; }
    const Rig& rig() const { return rig_; }
    RagdollTuning& tuning() { return tuning_; }
    /// The root mean square of the angles between the bodies and their targets, in radians.
    float pose_error() const;

    /// What the muscles pull toward: `animated`, or a get-up clip. `blend` is as for drawing.
    ModelPose target_pose(const ModelPose& animated, float blend) const;
    /// `weight` of the way from that to the bodies, in the frame `drawn_place(blend)`.
    ModelPose drawn_pose(const ModelPose& animated, float weight, float blend) const;
    Pose drawn_place(float blend) const;

    void hash(Hasher& hasher) const;

private:
    /// Getting up, from a pose in the frame of the place that it will stand on.
    struct Rise {
        const Clip* clip = nullptr;
        std::vector<Pose> from;
        Pose on_ground;  ///< The place, in the ground's frame.

        float duration() const;
    };

    std::vector<Pose> targets_for(const ModelPose& animated, float time) const;
    ModelPose pose_at(const ModelPose& animated, float time) const;
    void keep_up_with(const Pose& place, std::span<const Pose> targets, float dt);
    void set_strengths(const Strength& strength);
    void enter(State state);
    void take_blow(const Blow& blow);
    bool is_overcome(std::span<const LimbTouch> touches, float dt);
    bool is_far_astray() const;
    void lie(bool touches_ground, bool held_down, float dt);
    void begin_rising(const StandingRoom& room);

    Rig rig_;
    RagdollTuning tuning_;
    Puppet puppet_;
    Muscles muscles_;
    Blows blows_;
    Snags snags_;

    State state_ = State::standing;
    float time_ = 0;
    float dt_ = 0;
    bool knocked_ = false;  ///< Down from a blow, rather than from weakness.
    float daze_ = 0;        ///< From 1, just after a hard blow, to 0.
    float slack_ = 0;
    float crushed_for_ = 0;
    float still_for_ = 0;
    float whole_strength_ = 1;
    std::vector<float> strengths_;
    Rise rise_;
    BodyId ground_;

    Pose place_;
    vec3 place_velocity_{0};
    Pose place_before_;  ///< At the end of the step before the last, for drawing.
    std::vector<Pose> poses_before_;
};

}  // namespace fulcrum
