#pragma once

#include <fulcrum/control/path_drive.hpp>
#include <fulcrum/ragdoll/puppet.hpp>

namespace fulcrum {

/// At full strength.
struct MuscleTuning {
    float linear_frequency = 6;  ///< Hz
    float linear_damping = 1;    ///< As a ratio.
    float angular_frequency = 8;
    float angular_damping = 1;
};

/// Pulls a puppet's bodies toward their targets. Each joint's motor turns it, a motor holds the root in the
/// world, and a spring draws each other body to its place.
class Muscles {
public:
    struct Effort {
        std::span<const float> strengths;  ///< For each bone, from 0, limp, to 1, rigid.
        bool stands = true;                ///< If not, only the joints work, and nothing holds it up.
        float stiffening = 1;              ///< Scales the friction in the joints.
    };

    /// `targets` are in the world.
    Muscles(const Puppet& puppet, std::vector<Pose> targets);

    /// Call before each step, with where the bodies should be after it.
    void pull(const Puppet& puppet, std::vector<Pose> targets, const Effort& effort,
              const MuscleTuning& tuning, float dt);

    /// Changes the velocity of all the bodies and their targets alike, with no limit of strength.
    void carry(const Puppet& puppet, vec3 change);

    /// The targets have jumped, and did not travel here.
    void restart(std::vector<Pose> targets, vec3 velocity);

    std::span<const Pose> targets() const { return targets_; }

    void hash(Hasher& hasher) const;

private:
    struct Muscle {
        PathDrive place;
        PathDrive turn;    ///< Relative to the parent; the root's is in the world.
        float moment = 0;  ///< The mass that the joint carries, times how far out that is, in kg·m.
    };

    std::vector<Muscle> muscles_;
    std::vector<Pose> targets_;
    MotorId root_motor_;
};

}  // namespace fulcrum
