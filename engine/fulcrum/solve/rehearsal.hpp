#pragma once

#include <fulcrum/solve/forecast.hpp>

namespace fulcrum::solving {

/// A copy of the player, at some tick of a forecast.
struct Phantom {
    CharacterState state;
    std::optional<Ladder> ladder;  ///< Within its grasp.
    std::int64_t tick = 0;
    std::array<BodyId, 2> flattened;  ///< The foes that it stomped last, which the forecast still has.

    /// It could stay where it is.
    bool is_supported() const { return state.ground || state.cling || state.climbing; }
};

/// What a phantom met in one step.
struct Incident {
    bool died = false;
    bool finished = false;
    bool jumped = false;
    bool flung = false;
    bool bumped = false;   ///< Into anything but its ground.
    bool at_wall = false;  ///< One that could be jumped from.
    bool struck = false;   ///< By a loose body on the move, or a foe that it grazed. What follows is unsure.
    BodyId shoved;         ///< A body that would really have given way.
    FixedVector<EntityId, 4> prizes;  ///< That it touched, and foes that it stomped.
};

/// Steps phantoms with the real controller, as the simulation would step the player.
class Rehearsal {
public:
    /// `pace` is the share of its speed that the player's load leaves it.
    Rehearsal(Forecast& forecast, const CharacterTuning& tuning, const QueryFilter& filter, float pace);

    Incident step(Phantom& phantom, const Input& input);

    /// Where one who had been running like this all along would have been some ticks before. None if there is
    /// no ground there.
    std::optional<Phantom> run_back(Phantom phantom, int ticks);

    Forecast& forecast() const { return forecast_; }
    const CharacterTuning& tuning() const { return tuning_; }
    const QueryFilter& filter() const { return filter_; }
    bool is_flat() const { return forecast_.space() == Space::two_d; }
    float speed() const { return tuning_.run_speed * pace_; }
    float dt() const { return dt_; }
    int ticks_in(float seconds) const { return std::max(static_cast<int>(std::lround(seconds / dt_)), 1); }

    /// All the steps so far: the measure of work, which unlike time is the same on every machine.
    std::int64_t steps() const { return steps_; }

private:
    bool is_lost(const CharacterState& state) const;
    void feel(const Forecast::Active& active, const UprightCapsule& before, const StepReport& report,
              Phantom& phantom, Incident& incident) const;

    void meet(EntityId entity, const Foe& foe, const StepReport& report, Phantom& phantom,
              Incident& incident) const;

    Forecast& forecast_;
    CharacterTuning tuning_;
    QueryFilter filter_;
    float pace_;
    float dt_;
    float gravity_;
    float fall_limit_;
    CharacterController controller_;
    std::int64_t steps_ = 0;
};

}  // namespace fulcrum::solving
