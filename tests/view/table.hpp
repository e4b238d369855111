#pragma once

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <fulcrum/view/play_session.hpp>
#include <support/check.hpp>

namespace fulcrum::test {

inline constexpr PixelRect play_area{{200, 50}, {1000, 600}};
inline constexpr double frame = 1.0 / 60;

/// The player faces +x, toward the goal.
inline Level level_with(const Kinds& kinds, Space space, const std::string& extra) {
    const std::string flat = R"(space: 2d
entities:
  floor: {kind: block, at: [0, -0.5], size: [60, 1]}
  hero: {kind: player, at: [0, 0]}
  exit: {kind: goal, at: [6, 1], size: [1, 2]}
)";
    const std::string deep = R"(space: 3d
entities:
  floor: {kind: block, at: [0, -0.5, 0], size: [60, 1, 60]}
  hero: {kind: player, at: [0, 0, 0]}
  exit: {kind: goal, at: [6, 1, 0], size: [1, 2, 20]}
)";
    const std::string text = "fulcrum: 1\n" + (space == Space::two_d ? flat : deep) + "  " + extra + "\n";
    return parse_level(text, "level.yaml", kinds).level;
}

/// A session with no window, and hands to play it with.
struct Table {
    explicit Table(Space space, const std::string& extra = "")
        : level{level_with(kinds, space, extra)}, session{level, kinds, {.record = true, .sound = false}} {
        session.set_area(play_area);
        wait(0.5);
    }

    void wait(double seconds) {
        for (long left = std::lround(seconds / frame); left > 0; --left) {
            session.advance(frame);
        }
    }

    vec2 pixel_of(vec3 point) const { return session.camera().pixel_of(point, play_area).value_or(vec2{0}); }

    void press_at(vec2 pixel) {
        cursor = pixel;
        session.handle(MouseButtonEvent{MouseButton::left, true, pixel});
    }

    void drag_to(vec2 pixel) {
        constexpr int frames = 30;
        const vec2 motion = (pixel - cursor) / float{frames};
        for (int count = 0; count < frames; ++count) {
            cursor += motion;
            session.handle(MouseMoveEvent{cursor, motion});
            session.advance(frame);
        }
        wait(1.5);
    }

    void tap(Key key) {
        session.handle(KeyEvent{key, true});
        session.handle(KeyEvent{key, false});
    }

    void tap(PadButton button) {
        session.handle(PadButtonEvent{0, button, true});
        session.handle(PadButtonEvent{0, button, false});
    }

    /// Holds an axis over for a while.
    void lean(PadAxis axis, float by, double seconds) {
        session.handle(PadAxisEvent{0, axis, by});
        wait(seconds);
        session.handle(PadAxisEvent{0, axis, 0});
    }

    const Simulation& sim() const { return session.simulation(); }
    PlayerView hero() const { return sim().view_of(sim().find("hero"), 1); }
    vec3 hand() const { return hero().hand.value_or(vec3{1000}); }
    double value(const char* signal) const { return sim().value(sim().signal(signal)); }

    Kinds kinds = builtin_kinds();
    Level level;
    PlaySession session;
    vec2 cursor{0};
};

inline const std::string flat_crate = "box: {kind: crate, at: [1.5, 0.4], size: [0.8, 0.8], grip: palm}";
inline const std::string deep_crate =
    "box: {kind: crate, at: [1.5, 0.4, 1], size: [0.8, 0.8, 0.8], grip: palm}";

}  // namespace fulcrum::test
