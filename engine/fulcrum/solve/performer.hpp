#pragma once

#include <fulcrum/props/player.hpp>
#include <fulcrum/run/recorder.hpp>
#include <fulcrum/solve/rehearsal.hpp>
#include <fulcrum/solve/way.hpp>

namespace fulcrum::solving {

/// Plays the first player in the full simulation, and keeps what it played.
class Performer {
public:
    /// Starts from where the past ends.
    Performer(const Level& level, const Kinds& kinds, int rate, const Way& past, Watch& watch);

    const Simulation& sim() const { return *sim_; }
    EntityId id() const { return id_; }
    const Player& player() const { return *sim_->prop_as<Player>(id_); }
    vec3 feet() const { return player().state().feet; }
    bool is_supported() const { return Phantom{player().state()}.is_supported(); }

    Watch& watch() const { return watch_; }

    /// What has been played since the past, or since this was last called, and where it led.
    Way take_played() { return std::exchange(played_, {}); }
    bool has_died() const { return player().deaths() > 0; }
    /// The goal that was reached, if one was.
    EntityId goal() const { return goal_; }
    bool is_over() const { return goal_ || has_died(); }

    /// All that it has played, expecting the goal that it has reached and no death.
    Run run() const;

    /// These do nothing once it is over.
    void step(const Input& input);
    void hold(const Input& input, float seconds);

    /// How many footsteps went as forecast. It stops after the first that did not.
    std::size_t follow(const Way& way);

    /// Ends the performance.
    std::unique_ptr<Simulation> give_up_simulation() && { return std::move(sim_); }

private:
    std::unique_ptr<Simulation> sim_;
    EntityId id_;
    Watch& watch_;
    Recorder recorder_;
    Way played_;
    EntityId goal_;
};

}  // namespace fulcrum::solving
