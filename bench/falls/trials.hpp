#pragma once

#include <fulcrum/ragdoll/ragdoll.hpp>

#include <deque>
#include <memory>

namespace fulcrum::bench {

/// Ragdolls of 70 kg that all play one clip, on a floor whose top is at y = 0.
class Yard {
public:
    static constexpr float gravity = 9.81F;

    Yard(Space space, int rate, fulcrum::Rig rig, const Clip* clip);

    BodyId add_block(vec3 centre, vec3 size);
    Ragdoll& add_figure(const Pose& place);
    void step(const Strength& strength = {});

    World world;
    float dt;
    std::deque<Ragdoll> figures;
    std::vector<Pose> places;  ///< One for each figure.

private:
    ModelPose animated(std::size_t figure) const;

    fulcrum::Rig rig_;
    const Clip* clip_;
    double time_ = 0;
};

/// The RMS of `pose_error`, in degrees, over 5 s at full strength that follow 1 s of starting up.
double measure_tracking(Space space, int rate, const fulcrum::Rig& rig, const Clip* clip);

struct FallOutcome {
    double widest_gap = 0;       ///< Of any joint after any step, in metres.
    double greatest_excess = 0;  ///< Over any limit, in degrees.
    double time_to_sleep = 0;    ///< From going limp, in seconds. Infinite if it is awake after 10 s.
    double drop = 0;             ///< How far its root ended below the top of the stairs, in metres.
};

/// A figure at the top of twelve stairs goes limp as it is shoved down them. The seed sets the way that it
/// faces, the moment in its clip, and the shove.
FallOutcome measure_fall(Space space, int rate, const fulcrum::Rig& rig, const Clip* clip,
                         std::uint32_t seed);

inline constexpr int crowd_size = 20;
inline constexpr int timed_steps = 600;
Pose crowd_place(int figure);

struct CrowdCost {
    double seconds = 0;  ///< Of CPU time, for each step.
    int awake = 0;       ///< Bodies, at the end.
};

/// Figures that run on the spot at full strength, at 60 Hz.
CrowdCost measure_active_crowd(const fulcrum::Rig& rig, const Clip* clip);

/// The same bodies, limp, on bare Bullet with cone-twist joints, and kept awake.
CrowdCost measure_passive_crowd(const Physique& physique);

}  // namespace fulcrum::bench
