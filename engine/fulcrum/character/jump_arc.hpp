#pragma once

#include <fulcrum/character/tuning.hpp>

#include <cstdint>

namespace fulcrum {

/// What is behind a character's time in the air.
enum class Flight : std::uint8_t {
    free,  ///< A fall or a launch.
    held,  ///< A jump whose button is still down.
    cut,   ///< A jump whose button was let go.
};

/// The speeds and gravities that make a jump reach its height in its time, hang included, for one integrator
/// and one step length.
class JumpArc {
public:
    JumpArc(const CharacterTuning& tuning, float dt);

    /// On the way up, outside the hang.
    float gravity() const { return gravity_; }

    float takeoff_speed() const { return speed_ + lead_; }

    /// The launch speed that rises this far in free flight.
    float speed_to_rise(float height) const;

    /// The mean gravity over the next step, so that it is right wherever in the step a phase ends.
    float gravity_over_step(float vertical_speed, Flight flight) const;

private:
    const CharacterTuning& tuning_;
    float dt_;
    float speed_;
    float gravity_;
    float lead_;  ///< What the integrator's velocity has over the true one.
};

}  // namespace fulcrum
