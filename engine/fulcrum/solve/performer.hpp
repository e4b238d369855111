#pragma once

#include <fulcrum/props/player.hpp>
#include <fulcrum/solve/search.hpp>
#include <fulcrum/solve/watch.hpp>

namespace fulcrum::solving {

/// The input of each tick.
using Tape = std::vector<Input>;

/// Plays the first player in the full simulation, and keeps what it played.
class Performer {
public:
    /// Starts from where the tape ends.
    Performer(const Level& level, const Kinds& kinds, int rate, const Tape& tape, Watch& watch);

    const Simulation& sim() const { return *sim_; }
    EntityId id() const { return id_; }
    const Player& player() const { return *sim_->prop_as<Player>(id_); }
    vec3 feet() const { return player().state().feet; }
    bool is_supported() const { return Phantom{player().state()}.is_supported(); }

    /// What has been played since the tape.
    const Tape& played() const { return played_; }
    bool has_died() const { return player().deaths() > 0; }
    /// The goal that was reached, if one was.
    EntityId goal() const { return goal_; }
    bool is_over() const { return goal_ || has_died(); }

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
    Tape played_;
    EntityId goal_;
};

}  // namespace fulcrum::solving
