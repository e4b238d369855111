#pragma once

#include <fulcrum/sim/input.hpp>
#include <fulcrum/view/bindings.hpp>

#include <array>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace fulcrum {

/// What one player's keyboard, mouse and gamepad ask for.
class Controls {
public:
    explicit Controls(Bindings bindings);

    /// It releases everything.
    void set_bindings(Bindings bindings);

    /// Returns the action that the event begins, if any.
    std::optional<Action> handle(const WindowEvent& event);

    /// Forgets what is down and what is waiting.
    void release_all();

    /// Forgets the presses and releases that no step has seen, and keeps what is down now.
    void drop_waiting();

    /// For one step, with no `aim`, and with `move` to the right and up the screen. Every press and release
    /// shows for at least one step, however briefly it lasted.
    Input take_input();

    /// Whether `orbit` is down, for one step, in the same way.
    bool take_orbit() { return take(Action::orbit); }

    bool is_held(Action action) const;
    /// -1, 0 or 1.
    float between(Action negative, Action positive) const;

    /// While this is so, the D-pad does not move the player.
    void lend_hat(bool lent) { hat_is_lent_ = lent; }
    vec2 hat() const;

    vec2 cursor() const { return cursor_; }
    /// Where the cursor was when `grab` last went down.
    vec2 cursor_at_grab() const { return cursor_at_grab_; }
    vec2 right_stick() const;

    /// Whether a pad was touched more lately than the keyboard and the mouse.
    bool prefers_pad() const { return prefers_pad_; }
    void prefer_pad() { prefers_pad_ = true; }

private:
    /// An action as the simulation sees it, which trails the devices by the changes that it has yet to see.
    struct Latch {
        bool down = false;
        int changes = 0;
    };

    std::optional<Action> set(Control control, bool down);
    std::optional<Action> move_axis(PadAxis axis, float value);
    bool take(Action action);
    std::uint32_t take_game_actions();
    vec2 stick(PadAxis x, PadAxis y) const;

    Bindings bindings_;
    std::set<Control> down_;
    std::map<Action, Latch> latches_;
    std::array<float, static_cast<std::size_t>(PadAxis::hat_y) + 1> axes_{};
    vec2 cursor_{0};
    vec2 cursor_at_grab_{0};
    bool prefers_pad_ = false;
    bool hat_is_lent_ = false;
};

}  // namespace fulcrum
