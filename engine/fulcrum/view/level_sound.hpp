#pragma once

#include <fulcrum/hearing/hearing.hpp>

namespace fulcrum {

class Mixer;
class Speaker;

/// Plays what there is to hear of a level, through one attempt after another.
class LevelSound {
public:
    /// `schema` and `mixer` must outlive it. With no mixer it has one of its own, and a speaker.
    LevelSound(const Schema& schema, Mixer* mixer);
    LevelSound(const LevelSound&) = delete;
    LevelSound& operator=(const LevelSound&) = delete;
    /// The music is left playing.
    ~LevelSound();

    /// For a simulation that does not follow on from the last step. Loops end, and the music carries on.
    void start_over(const Simulation& sim);
    /// After each step.
    void listen(const Simulation& sim, std::span<const Ear> ears);

    Mixer& mixer() const { return mixer_; }

private:
    const Schema& schema_;
    std::unique_ptr<Mixer> own_mixer_;
    Mixer& mixer_;
    std::unique_ptr<Speaker> speaker_;
    std::optional<Hearing> hearing_;
};

}  // namespace fulcrum
