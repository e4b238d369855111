#pragma once

#include "desk.hpp"

#include <thread>

namespace fulcrum::test {

/// Frames of the editor in which no step is due, until nothing is left to do in the background.
inline void settle(Desk& desk) {
    do {
        if (desk.trying.session() != nullptr) {
            desk.trying.advance(desk.trying.session()->paused() ? 0.1 : 0);
        }
        desk.trying.update();
        std::this_thread::yield();
    } while (desk.trying.is_busy() || !desk.trying.has_caught_up());
}

/// Holds a key down for some frames.
inline void hold(Desk& desk, Key key, int frames) {
    desk.trying.session()->handle(KeyEvent{key, true});
    desk.wait(frames);
    desk.trying.session()->handle(KeyEvent{key, false});
}

/// The key that takes the hero along +x.
inline Key onward(const Stage& stage) {
    return stage.flat() ? Key::d : Key::w;
}

}  // namespace fulcrum::test
