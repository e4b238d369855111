#pragma once

#include <fulcrum/solve/rehearsal.hpp>

namespace fulcrum::solving {

/// A point that a move steers at, and stops over.
struct Mark {
    vec3 point{0};  ///< In the body's frame, if there is one.
    BodyId body;
    bool is_footing = false;  ///< It is on fixed ground, and of no interest once that has been stood on.
};

/// One thing that a player might do, from where it is until it can next stay somewhere. Times are in ticks.
struct Move {
    vec2 heading{0};
    int wait = 0;    ///< With no input, first.
    int run_up = 0;  ///< Along the heading, before the jump or the dash.
    int jump = 0;    ///< How long the button is held.
    bool dash = false;
    bool crouch = false;
    std::optional<Mark> mark;  ///< It takes the heading's place.

    bool is_walk() const { return jump == 0 && !dash; }
};

/// Turns a move into the input for each of its steps.
class Pilot {
public:
    Pilot(const Move& move, const Phantom& start, Rehearsal& rehearsal);

    Input next(const Phantom& phantom);

    /// Counted from the end of the wait, and so below zero during it.
    int ticks_under_way() const { return ticks_ - move_.wait; }
    /// Whether all of its buttons have been pressed.
    bool has_acted() const { return ticks_ > press_tick_; }

    /// Passes over some of the wait.
    void skip(int ticks) { ticks_ += ticks; }

private:
    vec2 toward_mark(const Phantom& phantom);

    Move move_;
    Rehearsal& rehearsal_;
    int press_tick_;
    int ticks_ = 0;
    vec2 course_{0};
};

/// Of a direction in the world, as a run writes it: to a hundredth, and no longer than 1.
vec2 stick_toward(vec3 direction, bool flat);

}  // namespace fulcrum::solving
