#pragma once

#include <fulcrum/character/tuning.hpp>

#include <cstdint>
#include <optional>

namespace fulcrum {

/// What is behind a character's time in the air.
enum class Flight : std::uint8_t {
    free,  ///< A fall or a launch.
    held,  ///< A jump whose button is still down.
    cut,   ///< A jump whose button was let go.
};

/// A character's vertical motion in the air.
struct Fall {
    float speed = 0;  ///< Upward, as its integrator holds it.
    /// Each Euler errs by half a step of gravity. A jump makes up for that in its speed, and again whenever
    /// gravity changes; this is the gravity that it has made up for. A plain fall has none.
    std::optional<float> corrected_for;
};

/// The speeds and gravities that make a jump reach its height in its time, hang included.
class JumpArc {
public:
    /// Borrows the tuning.
    explicit JumpArc(const CharacterTuning& tuning);

    float takeoff_speed() const { return speed_; }

    /// The launch speed that rises this far in free flight.
    float speed_to_rise(float height) const;

    /// Takes one step with the tuning's integrator, and returns the height gained. Gravity stops at
    /// `top_speed`, but does not slow what was thrown down faster.
    float advance(Fall& fall, Flight flight, float top_speed, float dt) const;

private:
    /// Of speed, over one step, wherever in the step a phase of the jump ends.
    float loss(float speed, Flight flight, float dt) const;

    const CharacterTuning& tuning_;
    float speed_;
    float gravity_;  ///< On the way up, outside the hang.
};

}  // namespace fulcrum
