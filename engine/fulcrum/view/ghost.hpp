#pragma once

#include <fulcrum/base/background.hpp>
#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/run/run.hpp>

namespace fulcrum {

class Kinds;

/// The first player of a run that reached a goal, to race against. The run is played once, on a thread and in
/// a simulation of its own; after that a frame only copies a picture.
class Ghost {
public:
    /// A longer run has a picture for every few ticks. Its position is still each tick's own.
    static constexpr std::int64_t most_pictures = 7200;

    /// `kinds` must outlive it. The run's `level` is not opened.
    Ghost(Run run, const Level& level, const Kinds& kinds);

    /// When it reaches the goal. Nothing if on this level it does not do so at the run's last tick, as it did
    /// when it was recorded; it is then never drawn. This waits for the thread.
    std::optional<double> time();

    /// Draws nothing until the thread has finished, after the run's end, or where it would fill the view from
    /// `eye`.
    void draw(DrawList& list, double time, vec3 eye);

private:
    struct Reel {
        int rate = 60;
        std::vector<vec3> places;  ///< One for each tick. Empty if the run does not stand.
        std::size_t stride = 1;    ///< Ticks to a picture.
        std::vector<DrawList> pictures;
    };

    static Reel shoot(const Run& run, const Level& level, const Kinds& kinds, const Headway& headway);

    Reel reel_;
    Background<Reel> shooting_;
};

}  // namespace fulcrum
